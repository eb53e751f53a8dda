// All that the GM can change about one character, at any time.

import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../../generated/types.js";
import { button, stepper, toggle } from "../../ui/controls.js";
import { number } from "../../words/phrases.js";
import type { Panel } from "../game/game-screen.js";
import { declared } from "./board.js";
import { amountField, type Asking, asking, sendAmount } from "./question.js";
import { keysOf, roleOf, type Scene } from "./scene.js";
import { dropTyped, hasTyped, sheet } from "./sheet.js";

/** A sheet made in a hurry has no Constitution, and the first wound is when the GM misses it. */
function firstConstitution(ask: Asking, { id, character }: T.RoleView): unknown {
  const { words, view, entries } = ask;
  if (view.way !== "full" || view.phase === "setup") return nothing;
  const submit = (event: Event): void => {
    event.preventDefault();
    const points = ask.answer.text ?? "";
    const isDone = sendAmount(ask, () => ({ type: "edit", id, character: { ...character, constitution: points } }));
    // Or saving a sheet that is half edited would take it away again.
    const form = entries.get("forms", id);
    if (isDone && form) entries.set("forms", id, { ...form, constitution: points });
  };
  return html`<form class="amount" @submit=${submit}>${amountField(ask, "malefices-wound", words.malefices.toCountWounds)}<button>${words.malefices.countWounds}</button></form>`;
}

function constitution(ask: Asking, { id, character }: T.RoleView, left: number): TemplateResult {
  const { words, run } = ask;
  const set = (value: number): boolean => value !== left && run({ type: "damage", id, amount: left - value });
  const max = Number(character.constitution);
  const apply = (type: "wound" | "heal"): boolean => sendAmount(ask, (amount) => ({ type, id, amount }));
  const submit = (event: Event): void => {
    event.preventDefault();
    apply("wound");
  };
  const label = words.malefices.fields.constitution;
  return html`<div class="row">${stepper(words, { label, value: left, set, min: left - 1, max, show: (value) => `${number(value)} / ${max}` })}</div>
    <form class="amount" @submit=${submit}>${amountField(ask, "malefices-wound", words.malefices.points)}<button>${words.malefices.wound}</button>${button(words.malefices.heal, () => apply("heal"))}</form>`;
}

function engagements({ words, tell, view, game, run }: Scene, { id, engaged }: T.RoleView): unknown {
  const others = view.way === "full" && view.present.includes(id) ? game.plan(id).targets : [];
  if (others.length === 0) return nothing;
  const link = (other: string): TemplateResult =>
    toggle(tell.name(other), engaged.includes(other), (on) => run({ type: on ? "engage" : "disengage", id, other }));
  return html`<fieldset><legend>${words.malefices.engagedWith}</legend><div class="row">${others.map(link)}</div></fieldset>`;
}

function person(ask: Asking, role: T.RoleView, close: () => void): TemplateResult {
  const { words, tell, view, run } = ask;
  const { id } = role;
  const state = (name: T.Plight): TemplateResult => {
    const time = words.malefices.shotTimes[name];
    const label = html`${words.malefices.states[name]}${time ? html` <small>${time}</small>` : nothing}`;
    return toggle(label, role.states.includes(name), (on) => ask.setState(id, name, on));
  };
  const ahead = view.cast[view.cast.indexOf(role) - 1];
  const promote = (): unknown => run({ type: "promote", id }) && close();
  return html`<p>${declared(ask, role)}</p>${role.constitution === null ? firstConstitution(ask, role) : constitution(ask, role, role.constitution)}
    <fieldset><legend>${words.malefices.statesTitle}</legend><div class="answers plights">${keysOf(words.malefices.states).map(state)}</div></fieldset>
    ${engagements(ask, role)}
    ${role.promotable && ahead ? button(words.malefices.promote(tell.name(ahead.id)), promote) : nothing}
    <details ?open=${view.phase === "setup" || ask.entries.get("forms", id) !== undefined}><summary>${words.malefices.sheet}</summary>${sheet(ask, role, close)}</details>
    ${button(words.malefices.remove, () => run({ type: "remove", id }) && close(), "quiet")}`;
}

export function personPanel(current: () => Scene, id: string, close: () => void): Panel {
  const key = `person ${id}`;
  const role = (): T.RoleView | undefined => roleOf(current(), id);
  return {
    name: "person",
    subject: id,
    title: () => current().tell.name(id),
    content() {
      const shown = role();
      return shown && person(asking(current(), key), shown, close);
    },
    isCurrent: () => role() !== undefined,
    hasEntries: () =>
      role() !== undefined && (hasTyped(current(), role()) || Boolean(asking(current(), key).answer.text?.trim())),
    dropEntries() {
      current().entries.set("forms", id, undefined);
      current().entries.set("answers", key, undefined);
    },
  };
}

export function addPanel(current: () => Scene, close: () => void): Panel {
  return {
    name: "add",
    title: () => current().words.malefices.add,
    content: () => sheet(current(), undefined, close),
    isUnfinished: () => true,
    hasEntries: () => hasTyped(current()),
    dropEntries: () => dropTyped(current()),
  };
}
