// The panels in which someone acts: against a target, in a hold, or on a choice left open.

import { html, nothing, type TemplateResult } from "lit";
import type { Offer, RulingChanges } from "../../generated/types.js";
import { holdChart } from "../../ui/advice.js";
import { button } from "../../ui/controls.js";
import { Exchange } from "../../ui/exchange.js";
import "../../ui/exchange-view.js";
import type { Panel } from "../game/game-screen.js";
import { actionButtons } from "./board.js";
import { combatantControls } from "./combatant.js";
import { helperPicker } from "./helpers.js";
import type { Scene } from "./scene.js";

/** Gives the function that draws the exchange. */
function exchangeView(scene: Scene, exchange: Exchange): () => TemplateResult {
  const { table, fight, name } = scene;
  const ruled = ({ detail }: CustomEvent<RulingChanges>): unknown =>
    exchange.replay(() => table.attempt(() => table.setRulings(detail)));
  const names = { actor: name(exchange.actor), opponent: name(exchange.opponent) };
  const allies = helperPicker(scene, exchange);
  return () => html`<boutoir-exchange .core=${table.core} .words=${table.words} .rulings=${fight.rulings()} .exchange=${exchange} .names=${names}
    .committing=${true} .allies=${allies} @revised=${() => table.changed()} @ruled=${ruled}></boutoir-exchange>`;
}

/** The chart of the hold that `id` is in, if any. */
function chart(scene: Scene, id: string): unknown {
  const [hold] = (scene.combatant(id)?.status.conditions ?? []).flatMap((condition) => {
    if (condition.type === "held") return [{ holder: condition.by, held: id }];
    return condition.type === "holding" ? [{ holder: id, held: condition.target }] : [];
  });
  return hold ? holdChart(scene.table.words, scene.fight, hold.holder, hold.held, scene.name(hold.held)) : undefined;
}

function title({ table, name }: Scene, { actor, opponent, steps }: Exchange): string {
  const command = steps[0]?.command;
  const manoeuvre =
    command?.type === "attempt" ? `${table.words.colon}${table.words.manoeuvres[command.manoeuvre]}` : "";
  return `${name(actor)} → ${name(opponent)}${manoeuvre}`;
}

export function exchangePanel(scene: Scene, exchange: Exchange): Panel {
  const view = exchangeView(scene, exchange);
  return {
    name: "exchange",
    title: () => title(scene, exchange),
    isCurrent: () => exchange.isCurrent,
    isUnfinished: () => exchange.isUnfinished,
    content: () => html`${view()}${chart(scene, exchange.actor)}`,
  };
}

export function offerPanel(scene: Scene, { actor, opponent, choices }: Offer): Panel {
  return exchangePanel(scene, new Exchange(scene.fight, actor, opponent, choices));
}

/** What tapping someone opens: what the actor may do to them, then the GM's controls. */
export function targetPanel(scene: Scene, id: string): Panel {
  const actor = scene.actor?.id ?? id;
  const exchange = actor === id ? undefined : new Exchange(scene.fight, actor, id);
  const draw = exchange && exchangeView(scene, exchange);
  let seen = scene.view;
  const manoeuvres = (inHold: boolean): unknown => {
    if (!exchange) return nothing;
    // The GM's controls below may have changed the odds.
    if (exchange.steps.length === 0 && seen !== scene.view) exchange.moveTo(scene.fight);
    seen = scene.view;
    const view = draw?.();
    return inHold ? html`<details><summary>${scene.words.fight.otherManoeuvres}</summary>${view}</details>` : view;
  };
  return {
    name: "exchange",
    title: () => (exchange ? title(scene, exchange) : scene.name(id)),
    isCurrent: () => exchange?.isCurrent ?? true,
    isUnfinished: () => exchange?.isUnfinished ?? false,
    content: () => {
      const combatant = scene.combatant(id);
      const picked = exchange !== undefined && exchange.steps.length > 0;
      const hold = chart(scene, actor);
      const own = !picked && (hold !== undefined || !exchange);
      return html`${own ? html`<div class="row">${actionButtons(scene, actor, true)}</div>${hold}` : nothing}
        ${manoeuvres(own)}${picked ? hold : combatant && combatantControls(scene, combatant)}`;
    },
  };
}

/** Asked before a turn ends and drops a hold. */
export function holdWarningPanel(scene: Scene, holder: string, held: string, endTurn: () => void): Panel {
  return {
    name: "holdWarning",
    title: () => scene.table.words.holds(scene.name(holder), scene.name(held)),
    content: () => html`<p class="warning">${scene.words.fight.holdWarning(scene.name(holder), scene.name(held))}</p>
      <div class="row">${button(scene.table.words.manoeuvres.maintain, () => scene.roll({ type: "attempt", manoeuvre: "maintain", actor: holder, opponent: held }), "primary")}
        ${button(scene.words.fight.endTurnAnyway, endTurn)}</div>`,
  };
}
