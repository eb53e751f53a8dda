// Where the sequence stands, and what everyone has declared.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type * as T from "../../generated/types.js";
import { number } from "../../words/phrases.js";
import { keysOf, type Scene } from "./scene.js";

/** The house rule's four phases. The core splits the second in two. */
const NUMERALS = { declarations: "I", specials: "II", actions: "III", extraMoves: "IV" };

/** A phone shows a larger cast in two columns. The full way's questions leave it less room. */
const LONGEST_COLUMN: Record<T.Way, number> = { full: 2, orderOnly: 5 };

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

export function declared({ words, tell, view }: Scene, role: T.RoleView): TemplateResult[] {
  const chip = (text: unknown, progress: T.Progress): TemplateResult =>
    html`<span class="deed ${progress}">${text}<span class="unseen"> (${words.malefices.progress[progress]})</span></span> `;
  const aim = (target: string): TemplateResult => html` <span class="target">→ ${tell.name(target)}</span>`;
  const chips = role.actions.map(({ kind, target, progress }) =>
    chip(html`${tell.deeds([{ kind }])}${target ? aim(target) : nothing}`, progress),
  );
  // The row names that state already.
  const isShownAsState =
    role.special?.kind === "prepareShot" && !role.special.text && role.states.includes("preparing");
  if (role.special && !isShownAsState) chips.unshift(chip(tell.special(role.special), role.specialProgress));
  if (role.declared && !role.sitsOut && chips.length === 0 && view.way === "full")
    chips.push(html`<span class="hint">${words.malefices.declareNothing}</span>`);
  return [...chips, ...role.forces.map((id) => chip(words.malefices.willMove(tell.name(id)), "pending"))];
}

function row(scene: Scene, role: T.RoleView, open: (id: string) => void): TemplateResult {
  const { words, tell, view } = scene;
  const melee = view.melees.findIndex((members) => members.includes(role.id)) + 1;
  const hasHadTurn = view.way === "orderOnly" && view.cue !== null && !view.queue.includes(role.id);
  const unhurt = role.wounds > 0 ? Number(role.character.constitution) : undefined;
  const notes = [
    role.constitution === null ? "" : words.malefices.constitution(role.constitution, unhurt),
    view.phase === "setup" ? words.malefices.sides[role.side] : "",
    view.phase === "setup" && role.character.actions === 3 ? words.malefices.actionCount(role.budget) : "",
    role.sitsOut ? words.malefices.sitsOut : "",
    ...role.states.map((state) => words.malefices.states[state]),
    melee > 0 && view.way === "full" ? words.malefices.melee(melee) : "",
  ];
  return html`<li><button type="button" class="role ${role.side} ${view.present.includes(role.id) ? "" : "out"} ${hasHadTurn ? "called" : ""}"
    aria-current=${role.id === (view.owed?.target ?? view.latecomers[0] ?? view.cue?.id)} @click=${() => open(role.id)}>
    <span class="initiative"><span class="unseen">${words.malefices.fields.initiative} </span>${number(role.initiative)}</span>
    <span><b>${tell.name(role.id)}</b> <small>${notes.filter(Boolean).join(" · ")}</small>
      <span class="declared">${declared(scene, role)}</span></span>
  </button></li>`;
}

/** Everyone, in the order in which they speak or act. A tap on someone calls `open`. */
export function board(scene: Scene, open: (id: string) => void): TemplateResult {
  const { view } = scene;
  if (view.cast.length === 0) return overview(scene);
  const cast = view.rising ? view.cast.toReversed() : view.cast;
  const isMany = cast.length > LONGEST_COLUMN[view.way];
  const isBusy = view.phase === "setup" || (view.way === "full" && view.phase === "actions");
  return html`<ol class="cast ${isMany ? "many" : ""} ${isMany && isBusy ? "brief" : ""}" aria-label=${scene.words.malefices.cast}>${repeat(
    cast,
    (role) => role.id,
    (role) => row(scene, role, open),
  )}</ol>`;
}

/** Where the cast scrolls by itself, brings the one who speaks or acts into view. Nothing else moves. */
export function showCurrent(screen: Element): void {
  const row = screen.querySelector<HTMLElement>(".role[aria-current=true]");
  const list = row?.closest<HTMLElement>(".cast");
  if (!row || !list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
