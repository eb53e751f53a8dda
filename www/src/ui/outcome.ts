// What came of a step, or what the GM must be asked for it.

import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../generated/types.js";
import type { Words } from "../words/index.js";
import { type Names, number } from "../words/phrases.js";
import { attemptSentence, blindSentence, choiceSentence, outSentences } from "../words/sentences.js";
import { segments } from "./controls.js";
import type { Step } from "./exchange.js";
import { rollText } from "./sums.js";

export function resolution({ reply }: Step): T.Resolution | undefined {
  return reply && "success" in reply ? reply : undefined;
}

export function manoeuvreOf({ move: { command } }: Step): T.Manoeuvre | undefined {
  if (command.type === "attempt") return command.manoeuvre;
  return command.type === "choose" && command.choice === "reverse" ? "reverse" : undefined;
}

/** What to read aloud once a step is played. */
export function stepSentence(words: Words, step: Step, names: Names, name: (id: string) => string): string {
  const {
    move: { command },
    reply,
    fell,
  } = step;
  const [manoeuvre, result] = [manoeuvreOf(step), resolution(step)];
  const told =
    manoeuvre && result
      ? attemptSentence(words, manoeuvre, result, names)
      : reply && command.type === "choose" && choiceSentence(words, command.choice, reply.effects, names);
  return [told, ...outSentences(words, fell.map(name))].filter(Boolean).join(" ");
}

/** The opportunity attack's own sum, which is all there is when it stops the attempt. */
function struck(words: Words, { opportunity }: T.Resolution): unknown {
  const { d20 = null, total = null, target = null } = opportunity ?? {};
  if (d20 === null || total === null || target === null) return nothing;
  return html`<p class="struck">${words.opportunity}${words.colon}d20 ${d20} → ${number(total)} ${words.against} ${number(target)}</p>`;
}

/** The sentence, with its sum and its rule folded under it. */
export function resultBox(
  words: Words,
  step: Step,
  sentence: string,
  rulings: T.Rulings,
  rule: (changes: T.RulingChanges) => void,
): TemplateResult {
  const [manoeuvre, result] = [manoeuvreOf(step), resolution(step)];
  const texts = manoeuvre
    ? [words.rules[manoeuvre](rulings), step.prompt?.attackRoll ? "" : words.checkRule(rulings)]
    : [];
  const sum = result && !result.stopped ? html`<p class="sum">${rollText(words, result)}</p>` : nothing;
  // The result may cover the die, so it repeats the face, and says if that was corrected.
  const faces = result?.d20 && !result.stopped ? [...(step.move.replaced ?? []), result.d20] : [];
  const thrown = faces.length > 0 ? html`<b>d20${words.colon}${faces.slice(-3).join(" → ")}</b> · ` : nothing;
  const why =
    result &&
    html`<details><summary>${thrown}${words.why}</summary><div class="stack">${struck(words, result)}${sum}<p class="hint">${texts.join(" ")}</p></div></details>`;
  const push =
    step.reply?.effects.some((effect) => effect.type === "push") &&
    html`<div class="push"><p class="hint">${words.pushRuling}</p>
      ${segments(words.pushDistance, words.pushDistances, rulings.pushDistance, (pushDistance) => rule({ pushDistance }))}</div>`;
  return html`<div class="result ${result?.success ? "won" : ""}" part="result"><p class="verdict">${sentence}</p>${why}${push || nothing}</div>`;
}

/** For an unknown target: the sentence to read to the GM, and the answers that the GM may give. */
export function askingBox(
  words: Words,
  { move, prompt }: Step,
  rulings: T.Rulings,
  tell: (outcome: T.FaceOutcome) => void,
  /** What the target's states do to the AC that was hit, which the GM must not count again. */
  acChange: number,
): unknown {
  if (!prompt || (!prompt.blind && prompt.words.length === 0)) return nothing;
  const { blind, attackRoll } = prompt;
  const label = (outcome: T.FaceOutcome): string =>
    attackRoll ? words[outcome === "success" ? "hit" : "miss"] : words.gmSays[outcome];
  const answers = Object.fromEntries(prompt.words.map((outcome) => [outcome, label(outcome)]));
  const told = segments<string>(words.gmAnswer, answers, move.told, (outcome) => tell(outcome as T.FaceOutcome));
  if (!blind) return told;
  return html`<div class="result blind" part="result blind"><p class="verdict">${blindSentence(words, blind, attackRoll, rulings)}</p>
    ${acChange ? html`<p>${words.counted}${words.colon}${words.acChange(acChange)}.</p>` : nothing}
    ${prompt.words.length > 0 ? html`<p class="hint">${words.askGm(attackRoll)}</p>${told}` : nothing}</div>`;
}
