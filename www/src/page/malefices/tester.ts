import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../../core/errors.js";
import type * as T from "../../generated/types.js";
import { button, stepper, textField } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { define, Part, properties } from "../../ui/part.js";
import { signed } from "../../words/phrases.js";
import { problemText } from "../../words/sentences.js";
import { keysOf, type Scene } from "./scene.js";

const OUTCOMES: Record<T.Level, T.FaceOutcome> = {
  critical: "knockDown",
  special: "knockDown",
  normal: "success",
  failure: "failure",
  fumble: "backfire",
};

/** The command that a test goes in. */
export type Tested = Extract<T.ConfrontationCommand["type"], "attack" | "parry" | "dodge" | "perform">;

/** Takes a test as a rolled die, a real die, or a level from the book. */
export class Tester extends Part {
  static override properties = properties("scene", "tested", "typed", "bonus");
  declare scene: Scene;
  declare tested: Tested;
  declare private typed?: string;
  declare private bonus?: number;

  private dice(threshold: string, { faces: levels, needs }: T.TrialPreview): TemplateResult {
    const { scene, tested, bonus } = this;
    const faces = levels.map((level) => ({ outcome: OUTCOMES[level], feet: null }));
    const set = (d20: number): boolean => scene.run({ type: tested, d20, threshold, bonus });
    const caption = html`<b>${scene.words.malefices.needs(needs ?? 0)}</b>`;
    return die(scene, { sides: 20, value: undefined, set, faces, caption, outcomes: scene.words.malefices.outcomes });
  }

  protected override render(): TemplateResult {
    const { scene, tested, bonus = 0 } = this;
    const { game, words, tell, typedThresholds } = scene;
    const defence = tested === "parry" || tested === "dodge" ? tested : undefined;
    const offered = game.preview({ defence });
    const key = `${offered.kind} ${offered.id}`;
    const threshold = this.typed ?? String(offered.threshold ?? typedThresholds.get(key) ?? "");
    const type = (text: string): void => {
      this.typed = text;
      if (offered.kind) typedThresholds.set(key, text);
    };
    let preview: T.TrialPreview | undefined;
    let error: string | undefined;
    try {
      if (threshold.trim()) preview = game.preview({ defence, threshold, bonus });
    } catch (thrown) {
      if (!isBoutoirError(thrown)) throw thrown;
      error = problemText(words, thrown);
    }
    const deed = defence ? words.malefices.deeds[defence] : words.malefices[tested === "attack" ? "attack" : "special"];
    const levels = keysOf(words.malefices.levels).map((level) =>
      button(words.malefices.levels[level], () => scene.run({ type: tested, level }), OUTCOMES[level]),
    );
    return html`<div class="threshold"><b>${words.malefices.rollOf(deed, tell.name(offered.id))}</b>
        ${textField({ id: "malefices-threshold", label: words.malefices.threshold, value: threshold, set: type, error, digits: true })}
        ${stepper(words, { label: words.circumstances.bonus, value: bonus, set: (value) => (this.bonus = value), min: -20, max: 20, show: signed })}
      </div>
      ${preview ? this.dice(threshold, preview) : nothing}
      <p class="hint">${preview ? "" : words.malefices.needsThreshold} ${words.malefices.unchecked}</p>
      <fieldset><legend>${words.malefices.fromBook}</legend><div class="levels">${levels}</div></fieldset>`;
  }
}

define("malefices-tester", Tester);
