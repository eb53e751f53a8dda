// Where the sequence stands, and what everyone has declared.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type * as T from "../../generated/types.js";
import { number } from "../../words/phrases.js";
import { keysOf, type Scene } from "./scene.js";

/** The house rule's four phases. The core splits the second in two. */
const NUMERALS = { declarations: "I", specials: "II", actions: "III", extraMoves: "IV" };

export function phaseStrip({ words, view }: Scene): TemplateResult {
  const now = view.phase === "announcements" ? "specials" : view.phase;
  const steps = keysOf(NUMERALS).map(
    (phase) =>
      html`<li aria-current=${phase === now ? "step" : nothing}><b>${NUMERALS[phase]}</b> <span>${words.malefices.phases[phase]}</span></li>`,
  );
  return html`<ol class="phases" aria-label=${words.malefices.phase}>${steps}</ol>`;
}

/** Stands in for the cast while there is none. */
function overview({ words }: Scene): TemplateResult {
  const steps = keysOf(NUMERALS).map(
    (phase) =>
      html`<dt>${NUMERALS[phase]}. ${words.malefices.phases[phase]}</dt><dd>${words.malefices.overview[phase]}</dd>`,
  );
  return html`<dl class="cast overview">${steps}</dl>`;
}

function declared({ words, tell }: Scene, role: T.RoleView): TemplateResult[] {
  const chip = (text: string, progress: T.Progress): TemplateResult =>
    html`<span class="deed ${progress}">${text}<span class="unseen"> (${words.malefices.progress[progress]})</span></span> `;
  const chips = role.actions.map((action) => chip(tell.deeds([action]), action.progress));
  if (role.special) chips.unshift(chip(tell.special(role.special), role.specialProgress));
  if (role.declared && chips.length === 0)
    chips.push(html`<span class="hint">${words.malefices.declareNothing}</span>`);
  return [...chips, ...role.forces.map((id) => chip(words.malefices.willMove(tell.name(id)), "pending"))];
}

function row(scene: Scene, role: T.RoleView, open: (id: string) => void): TemplateResult {
  const { words, tell, view } = scene;
  const melee = view.melees.findIndex((members) => members.includes(role.id)) + 1;
  const notes = [
    view.phase === "setup" ? `${words.malefices.sides[role.side]} · ${words.malefices.actionCount(role.budget)}` : "",
    ...role.states.map((state) => words.malefices.states[state]),
    melee > 0 ? words.malefices.melee(melee) : "",
    role.constitution === null ? "" : words.malefices.constitution(role.constitution),
  ];
  return html`<li><button type="button" class="role ${role.side} ${view.present.includes(role.id) ? "" : "out"}"
    aria-current=${view.cue?.id === role.id} @click=${() => open(role.id)}>
    <span class="initiative"><span class="unseen">${words.malefices.fields.initiative} </span>${number(role.initiative)}</span>
    <span><b>${tell.name(role.id)}</b> <small>${notes.filter(Boolean).join(" · ")}</small></span>
    <span>${declared(scene, role)}</span>
  </button></li>`;
}

/** Everyone, in the order in which they speak or act. A tap on someone calls `open`. */
export function board(scene: Scene, open: (id: string) => void): TemplateResult {
  const { view } = scene;
  if (view.cast.length === 0) return overview(scene);
  const cast = view.rising ? view.cast.toReversed() : view.cast;
  return html`<ol class="cast" aria-label=${scene.words.malefices.cast}>${repeat(
    cast,
    (role) => role.id,
    (role) => row(scene, role, open),
  )}</ol>`;
}
