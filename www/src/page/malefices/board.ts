// Where the sequence stands, and what everyone has declared.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type * as T from "../../generated/types.js";
import { number } from "../../words/phrases.js";
import { keysOf, type Scene } from "./scene.js";

/** The house rule's four phases. The core splits the second in two. */
const NUMERALS = { declarations: "I", specials: "II", actions: "III", extraMoves: "IV" };

export function phaseStrip({ say, view }: Scene): TemplateResult {
  const now = view.phase === "announcements" ? "specials" : view.phase;
  const steps = keysOf(NUMERALS).map(
    (phase) =>
      html`<li aria-current=${phase === now ? "step" : nothing}><b>${NUMERALS[phase]}</b> <span>${say.phases[phase]}</span></li>`,
  );
  return html`<ol class="phases" aria-label=${say.phase}>${steps}</ol>`;
}

/** Stands in for the cast while there is none. */
function overview({ say }: Scene): TemplateResult {
  const steps = keysOf(NUMERALS).map(
    (phase) => html`<dt>${NUMERALS[phase]}. ${say.phases[phase]}</dt><dd>${say.overview[phase]}</dd>`,
  );
  return html`<dl class="cast overview">${steps}</dl>`;
}

function declared({ say, tell }: Scene, role: T.RoleView): TemplateResult[] {
  const chip = (text: string, progress: T.Progress): TemplateResult =>
    html`<span class="deed ${progress}">${text}<span class="unseen"> (${say.progress[progress]})</span></span> `;
  const chips = role.actions.map((action) => chip(tell.deeds([action]), action.progress));
  if (role.special) chips.unshift(chip(tell.special(role.special), role.specialProgress));
  if (role.declared && chips.length === 0) chips.push(html`<span class="hint">${say.declareNothing}</span>`);
  return [...chips, ...role.forces.map((id) => chip(say.willMove(tell.name(id)), "pending"))];
}

function row(scene: Scene, role: T.RoleView, open: (id: string) => void): TemplateResult {
  const { say, tell, view } = scene;
  const melee = view.melees.findIndex((members) => members.includes(role.id)) + 1;
  const notes = [
    view.phase === "setup" ? `${say.sides[role.side]} · ${say.actionCount(role.budget)}` : "",
    ...role.states.map((state) => say.states[state]),
    melee > 0 ? say.melee(melee) : "",
    role.constitution === null ? "" : say.constitution(role.constitution),
  ];
  return html`<li><button type="button" class="role ${role.side} ${view.present.includes(role.id) ? "" : "out"}"
    aria-current=${view.cue?.id === role.id} @click=${() => open(role.id)}>
    <span class="initiative"><span class="unseen">${say.fields.initiative} </span>${number(role.initiative)}</span>
    <span><b>${tell.name(role.id)}</b> <small>${notes.filter(Boolean).join(" · ")}</small></span>
    <span>${declared(scene, role)}</span>
  </button></li>`;
}

/** Everyone, in the order in which they speak or act. A tap on someone calls `open`. */
export function board(scene: Scene, open: (id: string) => void): TemplateResult {
  const { view } = scene;
  if (view.cast.length === 0) return overview(scene);
  const cast = view.rising ? view.cast.toReversed() : view.cast;
  return html`<ol class="cast" aria-label=${scene.say.cast}>${repeat(
    cast,
    (role) => role.id,
    (role) => row(scene, role, open),
  )}</ol>`;
}
