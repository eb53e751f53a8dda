// Everyone at a glance, and what the one who acts may do besides picking a target.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Action, CombatantView, Side } from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { OPENINGS } from "../../ui/exchange.js";
import { number, signed } from "../../words/phrases.js";
import { reasonsText, statusWords } from "../../words/sentences.js";
import type { Scene } from "./scene.js";
import { standUp } from "./standing.js";

function card(scene: Scene, combatant: CombatantView, tap: (id: string) => void): TemplateResult {
  const { id, cma, cmd, hp, initiative, status, hadTurn, states } = combatant;
  const { words, view } = scene;
  const classes = [id === scene.actor?.id && "acting", hadTurn && "done", states.includes("down") && "down"];
  const conditions = statusWords(words, status, (other) => scene.name(other));
  return html`<li><button type="button" class=${classes.filter(Boolean).join(" ")} data-id=${id} aria-current=${id === view.active} @click=${() => tap(id)}>
    <span class="line"><b>${scene.name(id)}</b> <small>${hp === null ? "" : `${number(hp)} ${words.fight.hp}`}</small></span>
    <span class="line"><span>CMA <b>${cma ? signed(cma.total) : "—"}</b> CMD <b>${cmd ? number(cmd.total) : "—"}</b></span>
      ${initiative === null ? nothing : html`<small class="initiative"><span class="unseen">${words.fight.initiative} </span>${number(initiative)}</small>`}</span>
    <span class="states">${conditions.join(", ")}</span>
  </button></li>`;
}

export function combatantCards(scene: Scene, tap: (id: string) => void): TemplateResult {
  const column = (side: Side): unknown => {
    const members = scene.view.combatants.filter((combatant) => combatant.side === side);
    if (members.length === 0) return nothing;
    return html`<ol class=${side} aria-label=${scene.words.fight.sides[side]}>${repeat(
      members,
      ({ id }) => id,
      (member) => card(scene, member, tap),
    )}</ol>`;
  };
  return html`<div class="sides">${column("party")}${column("foes")}</div>`;
}

/** The core's actions that need no target: those of a hold, and standing up. */
export function ownActions(scene: Scene, id: string): Action[] {
  // Naming oneself as the opponent leaves out the manoeuvres against everyone else.
  return scene.fight.actions(id, id).filter(({ command }) => {
    if (command.type === "attempt") return !OPENINGS.includes(command.manoeuvre);
    return command.type !== "choose";
  });
}

function actionLabel({ words }: Scene, { command }: Action): string {
  if (command.type === "attempt") return command.skill ? words.terms.escapeArtist : words.manoeuvres[command.manoeuvre];
  return command.type === "release" ? words.release : command.type === "tie" ? words.fight.tie : words.fight.standUp;
}

/** A button for each legal action. With `explain`, also why the others are not. */
export function actionButtons(scene: Scene, id: string, explain: boolean): TemplateResult[] {
  const { words } = scene.table;
  return ownActions(scene, id).flatMap((action) => {
    const { command, reasons } = action;
    const label = actionLabel(scene, action);
    if (reasons.length > 0) {
      const opponent = command.type === "attempt" ? scene.name(command.opponent) : "";
      const why = reasonsText(words, reasons, { actor: scene.name(id), opponent });
      // A missing figure is no rule of the game: it must never hide an action without a word.
      const shown = explain || reasons.some(({ code }) => code === "incomplete");
      return shown ? [html`<p class="hint wide">${label}${words.colon}${why}.</p>`] : [];
    }
    if (command.type === "attempt") {
      const { chance } = scene.fight.preview(command).odds;
      return [button(`${label} ${words.percent(chance ?? 0)}`, () => scene.roll(command), "suggested")];
    }
    return [
      button(label, () =>
        command.type === "standUp" ? standUp(scene, id) : scene.run(command) && scene.show(undefined),
      ),
    ];
  });
}
