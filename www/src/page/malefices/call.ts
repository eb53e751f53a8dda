// The order-only way: a name, what it is called for, and who comes after.

import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { type Asking, pickers, type Question, reply, shortcut, targetButtons, wayButton } from "./question.js";

function meleeDraw(ask: Asking): Question {
  const { words, view, answer, note } = ask;
  const among = view.present.filter((id) => (answer.picked ?? view.lastDraw).includes(id));
  return {
    title: words.malefices.whoIsInMelee,
    body: html`${pickers(ask, view.present, among)}
      <div class="answers">${button(words.malefices.back, () => note({ turned: false }), "quiet")}${button(words.malefices.drawNow, () => ask.send({ type: "drawAmong", among }), "primary", among.length < 2)}</div>`,
  };
}

/** Going straight to a name takes two taps, which is no quicker for the next two. */
const NEAR_NAMES = 2;

/** Special actions are rare: the GM names who has one, and all who come before have none. */
function laterAnnouncer(ask: Asking): Question {
  const { words, view, note } = ask;
  const goTo = (id: string): unknown =>
    ask.send(...view.queue.slice(0, view.queue.indexOf(id)).map(() => ({ type: "next" as const })));
  return {
    title: words.malefices.whoHasSpecial,
    body: html`${targetButtons(ask, view.queue.slice(1), goTo)}${button(words.malefices.back, () => note({ turned: false }), "quiet")}`,
  };
}

function answers(ask: Asking, cue: T.Cue): TemplateResult {
  const { words, view, note } = ask;
  const announce = (label: string, kind: T.SpecialKind): TemplateResult =>
    reply(ask, label, { type: "announce", special: { kind } });
  if (cue.task === "announce")
    return html`<div class="answers three">${announce(words.malefices.specials.prepareShot, "prepareShot")}${announce(words.malefices.otherSpecial, "other")}${reply(ask, words.malefices.pass, { type: "next" }, "next-name")}</div>`;
  const other =
    view.phase === "actions"
      ? button(words.malefices.shotIntoMelee, () => note({ turned: true }))
      : cue.optional
        ? reply(ask, words.malefices.drop, { type: "drop" }, "quiet")
        : nothing;
  return html`<div class="answers">${other}${reply(ask, words.malefices.nextName, { type: "next" }, "next-name")}</div>`;
}

export function callQuestion(ask: Asking, cue: T.Cue, { special }: T.RoleView): Question {
  const { words, tell, view, answer } = ask;
  const { phase } = view;
  const isAnnouncing = cue.task === "announce";
  if (answer.turned) return isAnnouncing ? laterAnnouncer(ask) : meleeDraw(ask);
  const name = tell.name(cue.id);
  const { calls, callHints } = words.malefices;
  const moment = cue.prepared ? "preparedShot" : phase === "setup" ? "declarations" : phase;
  const hint = moment === "specials" && special?.kind === "prepareShot" ? callHints.preparing : callHints[moment];
  const after = view.queue.slice(1).map((id, index, later) => {
    // Whoever has a shot prepared is in the queue twice, and fires it the first time.
    const fires = later.includes(id, index + 1);
    return fires ? words.malefices.withPreparedShot(tell.name(id)) : tell.name(id);
  });
  return {
    title: calls[moment](name),
    aside:
      isAnnouncing && after.length > NEAR_NAMES
        ? button(words.malefices.someoneElse, () => ask.note({ turned: true }), "quiet")
        : wayButton(ask),
    // A line never breaks between a name and its number.
    body: html`<p class="hint">${hint}</p>
      <p class="after">${after.length > 0 ? words.malefices.after(after.join(", ").replace(/ (?=\d)/g, "\u00a0")) : words.malefices.lastCalled}</p>${answers(ask, cue)}`,
    shortcut: shortcut(ask, phase === "extraMoves" ? words.malefices.nextSequence : words.malefices.nextPhase, {
      type: "nextPhase",
    }),
  };
}
