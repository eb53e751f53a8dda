// Everyone at a glance, from arm's length.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { CombatantView, Side } from "../../generated/types.js";
import { number, signed } from "../../words/phrases.js";
import { statusWords, wordFor } from "../../words/sentences.js";
import type { Scene } from "./scene.js";

/** A long name is cut before its number, which is what tells one orc from the next. */
function nameLine(name: string): TemplateResult {
  const [, stem = name, rank = ""] = /^(.*\S)( \d+)$/s.exec(name) ?? [];
  return html`<b><span>${stem}</span>${rank ? html`<span>${rank}</span>` : nothing}</b>`;
}

function figures(
  { words }: Scene,
  { character, sheetAc, currentAc, hp, cma, cmd, status }: CombatantView,
): TemplateResult {
  const usual = status.ac && sheetAc !== null ? html` <small>(${number(sheetAc)})</small>` : nothing;
  const ac =
    currentAc !== null &&
    html`<span class="ac ${status.ac < 0 ? "worse" : ""}"><small>${words.fields.ac}</small> <b>${number(currentAc)}</b>${usual}</span>`;
  const points =
    hp !== null && html`<span class="hp"><b>${number(hp)}</b>/${character.hp} <small>${words.fight.hp}</small></span>`;
  const scores = html`<span class="card-scores ${ac ? "spare" : ""}">CMA <b>${cma ? signed(cma.total) : "—"}</b> CMD <b>${cmd ? number(cmd.total) : "—"}</b></span>`;
  return html`<span class="line figures">${ac || nothing} ${points || nothing} ${scores}</span>`;
}

function card(
  scene: Scene,
  combatant: CombatantView,
  needs: number | undefined,
  tap: (id: string) => void,
): TemplateResult {
  const { id, initiative, status, hadTurn, canAct, attacksLeft, currentAc, hp, character } = combatant;
  const { words, view } = scene;
  const isActing = id === scene.actor?.id;
  const isDone = hadTurn || (view.sides !== null && attacksLeft === 0);
  const classes = [
    isActing && "acting",
    isDone && "done",
    !canAct && "down",
    id === view.next && !view.sides && "up-next",
  ];
  const toHit =
    needs !== undefined &&
    html`<span class="to-hit"><span class="unseen">${words.fight.toHit} </span>${needs}${needs < 20 ? "+" : ""}</span>`;
  const rank =
    !view.sides &&
    initiative !== null &&
    html`<small class="initiative"><span class="unseen">${words.fight.initiative} </span>${number(initiative)}</small>`;
  const doubts = combatant.problems.map(({ path }) => words.fight.check(wordFor(words, path)));
  const states = [...statusWords(words, status, scene.name, currentAc !== null), ...doubts].join(", ");
  const isBoon =
    doubts.length === 0 &&
    Math.min(status.ac, status.d20, status.toHit) >= 0 &&
    Math.max(status.ac, status.toHit) > 0 &&
    status.conditions.every(({ type }) => type === "note");
  const left = hp === null ? 0 : Math.max(0, Math.min(1, hp / Number(character.hp)));
  const content = canAct
    ? html`<span class="line">${nameLine(scene.name(id))} ${rank || nothing} ${toHit || nothing}</span>
        ${figures(scene, combatant)} <span class="states ${isBoon ? "boon" : ""}">${states}</span>
        ${left > 0 && left < 1 ? html`<i class="gauge" .style=${`width:${left * 100}%`}></i>` : nothing}`
    : html`<span class="line">${nameLine(scene.name(id))} <span class="states">${words.fight.out}</span></span>`;
  return html`<li><button type="button" class=${classes.filter(Boolean).join(" ")} data-id=${id}
    aria-current=${view.sides ? isActing : id === view.active} @click=${() => tap(id)}>${content}</button></li>`;
}

export function combatantCards(scene: Scene, tap: (id: string) => void): TemplateResult {
  const { actor, view, fight, words } = scene;
  const needs = new Map((actor ? fight.toHit(actor.id) : []).map((target) => [target.id, target.needs]));
  const column = (side: Side): unknown => {
    const members = view.combatants.filter((combatant) => combatant.side === side);
    if (members.length === 0) return nothing;
    return html`<ol class="${side} ${view.sides?.active === side ? "playing" : ""}" aria-label=${words.fight.sides[side]}>${repeat(
      members,
      ({ id }) => id,
      (member) => card(scene, member, side === actor?.side ? undefined : needs.get(member.id), tap),
    )}</ol>`;
  };
  return html`<div class="sides">${column("party")}${column("foes")}</div>`;
}
