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

/** A test that the sequence waits for. */
export interface Trial {
  command: Extract<T.ConfrontationCommand["type"], "attack" | "parry" | "dodge" | "perform">;
  /** Who rolls. */
  id: string;
  /** What is tested, so that a typed threshold comes back for the same test. */
  kind?: T.DeedKind;
  /** On their sheet. */
  threshold: number | null;
  circumstances?: Pick<T.Test, "defence" | "undeclaredDefence">;
}

/** Takes a test as a rolled die, a real die, or a level from the book. */
export class Tester extends Part {
  static override properties = properties("scene", "trial", "typed", "bonus");
  declare scene: Scene;
  declare trial: Trial;
  declare private typed?: string;
  declare private bonus?: number;

  private get key(): string {
    return `${this.trial.kind} ${this.trial.id}`;
  }

  private type(threshold: string): void {
    this.typed = threshold;
    if (this.trial.kind) this.scene.typedThresholds.set(this.key, threshold);
  }

  private dice(threshold: string, verdicts: Required<T.Verdict>[]): TemplateResult {
    const { scene, trial, bonus } = this;
    const faces = verdicts.map(({ level }) => ({ outcome: OUTCOMES[level] }) as T.Face);
    const set = (d20: number): boolean => scene.run({ type: trial.command, d20, threshold, bonus });
    const caption = verdicts[0] && html`<b>${scene.words.malefices.needs(verdicts[0].threshold)}</b>`;
    return die(scene, { sides: 20, value: undefined, set, faces, caption, outcomes: scene.words.malefices.outcomes });
  }

  protected override render(): TemplateResult {
    const { scene, trial, bonus = 0 } = this;
    const { core, words, tell, rulings } = scene;
    const threshold = this.typed ?? String(trial.threshold ?? scene.typedThresholds.get(this.key) ?? "");
    let verdicts: Required<T.Verdict>[] = [];
    let error: string | undefined;
    try {
      const { defenceShifts } = rulings;
      const test = (d20: number): Required<T.Verdict> =>
        core.malefices.test({ ...trial.circumstances, threshold, bonus, d20 }, { defenceShifts });
      if (threshold.trim()) verdicts = Array.from({ length: 20 }, (_, index) => test(index + 1));
    } catch (thrown) {
      if (!isBoutoirError(thrown)) throw thrown;
      error = problemText(words, thrown);
    }
    const deed = {
      attack: words.malefices.attack,
      parry: words.malefices.deeds.parry,
      dodge: words.malefices.deeds.dodge,
      perform: words.malefices.special,
    }[trial.command];
    const levels = keysOf(words.malefices.levels).map((level) =>
      button(words.malefices.levels[level], () => scene.run({ type: trial.command, level }), OUTCOMES[level]),
    );
    return html`<div class="threshold"><b>${words.malefices.rollOf(deed, tell.name(trial.id))}</b>
        ${textField({ id: "malefices-threshold", label: words.malefices.threshold, value: threshold, set: (text) => this.type(text), error, digits: true })}
        ${stepper(words, { label: words.circumstances.bonus, value: bonus, set: (value) => (this.bonus = value), min: -20, max: 20, show: signed })}
      </div>
      ${verdicts[0] ? this.dice(threshold, verdicts) : nothing}
      <p class="hint">${verdicts[0] ? "" : words.malefices.needsThreshold} ${words.malefices.unchecked}</p>
      <fieldset><legend>${words.malefices.fromBook}</legend><div class="levels">${levels}</div></fieldset>`;
  }
}

define("malefices-tester", Tester);
