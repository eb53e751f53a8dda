// Where the sequence stands, and what everyone has declared.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type * as T from "../../generated/types.js";
import { number } from "../../words/phrases.js";
import type { Scene } from "./scene.js";

const NUMERALS: Record<T.Phase, string> = {
  setup: "",
  declarations: "I",
  announcements: "II",
  specials: "II",
  actions: "III",
  extraMoves: "IV",
};

export function phaseStrip({ say, view }: Scene): TemplateResult {
  const step = (numeral: string): TemplateResult =>
    numeral === NUMERALS[view.phase]
      ? html`<li aria-current="step"><b>${numeral}</b> ${say.phases[view.phase]}</li>`
      : html`<li>${numeral}</li>`;
  return html`<ol class="phases" aria-label=${say.phase}>${["I", "II", "III", "IV"].map(step)}</ol>`;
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

/** Everyone in falling order. A tap on someone calls `open`. */
export function board(scene: Scene, open: (id: string) => void): TemplateResult | typeof nothing {
  const { cast } = scene.view;
  if (cast.length === 0) return nothing;
  return html`<ol class="cast" aria-label=${scene.say.phases.setup}>${repeat(
    cast,
    (role) => role.id,
    (role) => row(scene, role, open),
  )}</ol>`;
}
