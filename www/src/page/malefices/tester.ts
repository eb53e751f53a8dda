// A test, as a rolled die, a real die, or a level from the book.

import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../../core/errors.js";
import type * as T from "../../generated/types.js";
import { button, stepper, textField } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { number, signed } from "../../words/phrases.js";
import { problemText } from "../../words/sentences.js";
import type { Tested, ThresholdChoice } from "./entries.js";
import type { Asking } from "./question.js";
import { keysOf } from "./scene.js";

const OUTCOMES: Record<T.Level, T.FaceOutcome> = {
  critical: "knockDown",
  special: "knockDown",
  normal: "success",
  failure: "failure",
  fumble: "backfire",
};

/** A phone has room for the die or for the book's levels, and a table keeps to one of them. */
const BY_BOOK = "maleficesByBook";

function tryPreview({ game, words }: Asking, trial: T.Trial): { preview?: T.TrialPreview; error?: string } {
  try {
    return String(trial.threshold).trim() ? { preview: game.preview(trial) } : {};
  } catch (error) {
    if (!isBoutoirError(error)) throw error;
    return { error: problemText(words, error) };
  }
}

/** Where a threshold comes from, unless it is on the sheet or was just typed. */
function origin({ words }: Asking, offered: T.TrialPreview, choice: ThresholdChoice | undefined): string {
  const { derived, woundPenalty, attributes } = offered;
  if (typeof choice === "object")
    return words.malefices.derived(choice.attribute === "skill" ? 0 : (attributes?.woundPenalty ?? 0));
  return choice === undefined && derived ? words.malefices.derived(woundPenalty) : "";
}

export function tester(ask: Asking, tested: Tested): TemplateResult {
  const { table, words, tell, game, entries, answer } = ask;
  const defence = tested === "parry" || tested === "dodge" ? tested : undefined;
  const offered = game.preview({ defence });
  const { attributes } = offered;
  const entered = answer.tests?.[tested] ?? {};
  const enter = (changes: typeof entered): void =>
    ask.note({ tests: { ...answer.tests, [tested]: { ...entered, ...changes } } });

  const isRemembered = offered.kind !== null && (offered.threshold === null || offered.derived);
  const habit = JSON.stringify([offered.kind, offered.id, tell.name(offered.id)]);
  // A table takes a defence from the same attribute for everyone, so it is asked once.
  const custom = defence && attributes ? entries.get("thresholds", defence) : undefined;
  const choice = entered.threshold ?? (isRemembered ? (entries.get("thresholds", habit) ?? custom) : undefined);
  const threshold = String(
    (typeof choice === "object" ? attributes?.[choice.attribute] : (choice ?? offered.threshold)) ?? "",
  );
  const { bonus } = entered;
  const { preview, error } = tryPreview(ask, { defence, threshold, bonus });
  const send = (roll: T.Roll): void => {
    if (!ask.send({ type: tested, ...roll }) || !isRemembered) return;
    const isCustom = defence && typeof choice === "object";
    if (isCustom) entries.set("thresholds", defence, choice);
    entries.set("thresholds", habit, preview && !isCustom ? choice : undefined);
  };

  const byBook = !preview || table.storage.kept(BY_BOOK) === true;
  const swap = (): unknown => table.attempt(() => table.storage.keep(BY_BOOK, !byBook));
  const bases =
    attributes && !preview
      ? keysOf(words.malefices.attributes).map((attribute) =>
          button(
            html`<b>${number(attributes[attribute])}</b> <small>${words.malefices.attributes[attribute]}</small>`,
            () => enter({ threshold: { attribute } }),
          ),
        )
      : undefined;
  const levels = keysOf(words.malefices.levels).map((level) =>
    button(words.malefices.levels[level], () => send({ level }), OUTCOMES[level]),
  );
  const faces = preview?.faces.map((level) => ({ outcome: OUTCOMES[level], feet: null }));
  const set = (d20: number): void => send({ d20, threshold, bonus });
  const name = tell.name(offered.id);
  return html`<div class="tester ${byBook ? "by-book" : "by-die"}">
    ${textField({ id: "malefices-threshold", label: words.malefices.threshold, value: threshold, set: (text) => enter({ threshold: text }), error, digits: true })}
    ${stepper(words, { label: words.circumstances.bonus, value: bonus ?? 0, set: (value) => enter({ bonus: value }), min: -20, max: 20, show: signed })}
    <p class="to-roll" ?hidden=${error !== undefined}>${preview ? html`<b>${words.malefices.needs(name, preview.needs ?? 0)}</b> ${origin(ask, offered, choice)}` : words.malefices.needsThreshold(name)}</p>
    ${faces ? die({ core: table.core, words }, { sides: 20, value: undefined, set, faces, caption: "", outcomes: words.malefices.outcomes }) : nothing}
    <div class="book">
      ${bases ? html`<div class="answers three" role="group" aria-label=${words.malefices.threshold}>${bases}</div>` : nothing}
      <div class="answers three levels" role="group" aria-label=${words.malefices.fromBook}>${levels}</div>
    </div>
    ${preview ? button(byBook ? words.malefices.byDie : words.malefices.byBook, swap, "quiet by-other") : nothing}
  </div>`;
}
