// The panel in which someone acts: against a target, in a hold, standing up, or on a choice left open.

import { html, nothing, type TemplateResult } from "lit";
import type { CombatantView, RulingChanges } from "../../generated/types.js";
import { holdChart } from "../../ui/advice.js";
import { button } from "../../ui/controls.js";
import { attempt, type Entries, Exchange } from "../../ui/exchange.js";
import "../../ui/exchange-view.js";
import { define, properties } from "../../ui/part.js";
import { isNarrow } from "../browser.js";
import type { Panel } from "../game/game-screen.js";
import { combatantDraft } from "./combatant.js";
import { actionButtons } from "./own-actions.js";
import { type Scene, ScenePart } from "./scene.js";
import "./standing.js";

const ENTRIES = "fight:exchange";

/** The chart of the hold that `id` is in, if any. */
export function chart(scene: Scene, id: string): unknown {
  const [hold] = (scene.combatant(id)?.status.conditions ?? []).flatMap((condition) => {
    if (condition.type === "held") return [{ holder: condition.by, held: id }];
    return condition.type === "holding" ? [{ holder: id, held: condition.target }] : [];
  });
  return hold ? holdChart(scene.words, scene.fight, hold, scene.name(hold.held)) : nothing;
}

class ExchangePanel extends ScenePart {
  static override properties = { ...ScenePart.properties, ...properties("exchange", "showsSheet") };
  declare exchange: Exchange;
  /** On a phone the target's sheet lies under the die, and is drawn when it is asked for. */
  declare private showsSheet?: boolean;
  private seen?: unknown;

  protected override willUpdate(): void {
    super.willUpdate();
    const { scene, exchange } = this;
    // The GM's controls below may have changed the odds.
    if (this.seen && this.seen !== scene.view && !exchange.isPlayed) exchange.replay();
    this.seen = scene.view;
  }

  private revised(): void {
    this.scene.table.drafts.set(ENTRIES, this.exchange.entries);
    this.scene.table.changed();
  }

  private ruled({ detail: rulings }: CustomEvent<RulingChanges>): void {
    const { table } = this.scene;
    table.attempt(() => {
      this.exchange.precede({ type: "setRulings", rulings });
      table.setRulings(rulings);
    });
    this.revised();
  }

  private showSheet(): void {
    this.showsSheet = true;
    requestAnimationFrame(() => this.querySelector(".manage")?.scrollIntoView({ block: "start" }));
  }

  /** A creature with several attacks goes on with the next. */
  private nextAttack(target: CombatantView | undefined): unknown {
    const { scene, exchange, words } = this;
    const { actor, opponent } = exchange.entries;
    const [made, all] = exchange.steps[0]?.prompt?.attack ?? [];
    if (!made || !all || !exchange.isPlayed || !scene.combatant(actor)?.attacksLeft || target?.states.includes("down"))
      return nothing;
    return button(
      words.fight.nextAttack(made + 1, all),
      () => scene.roll(attempt("attack", actor, opponent)),
      "suggested",
    );
  }

  protected override render(): TemplateResult {
    const { scene, exchange, words, core } = this;
    const { actor, opponent, moves } = exchange.entries;
    if (moves[0]?.command.type === "standUp")
      return html`<fight-standing class="stack" .scene=${scene} .exchange=${exchange} @revised=${this.revised}></fight-standing>`;
    const target = scene.combatant(opponent);
    const opens = exchange.openings.length > 0;
    const manages = opens && !exchange.isPlayed;
    const hasSheet = (this.showsSheet ||=
      !isNarrow.matches || combatantDraft(scene.table.drafts, opponent).hasEntries());
    return html`${manages ? button(words.fight.manage, () => this.showSheet(), "quiet to-manage") : nothing}
      <boutoir-exchange .core=${core} .words=${words} .rulings=${scene.fight.rulings()} .exchange=${exchange} .name=${scene.name}
        .inFight=${true} @revised=${this.revised} @ruled=${this.ruled}></boutoir-exchange>
      ${this.nextAttack(target)}
      ${manages ? html`<div class="row">${actionButtons(scene, actor, false)}</div>` : chart(scene, actor)}
      ${manages && hasSheet && target ? html`<fight-combatant class="stack manage" .scene=${scene} .combatant=${target}></fight-combatant>` : nothing}`;
  }
}

define("fight-exchange", ExchangePanel);

function title({ words, name }: Scene, { entries: { actor, opponent, moves }, steps, openings }: Exchange): string {
  const command = moves[0]?.command;
  if (command?.type === "standUp") return words.standsUp(name(actor));
  const [made, all] = steps[0]?.prompt?.attack ?? [];
  const move =
    command?.type === "attempt" && openings.length === 0
      ? words.manoeuvres[command.manoeuvre]
      : made && `${made}/${all}`;
  return `${name(actor)} → ${name(opponent)}${move ? words.colon + move : ""}`;
}

/** Whether it could still be played, or corrected. */
function fits(scene: Scene, entries: Entries): boolean {
  const { actor, opponent, offer, written } = entries;
  const isThere = [actor, opponent].every((id) => id === "" || scene.combatant(id));
  return (
    isThere && Exchange.fits(scene.fight, entries) && (!offer || written !== undefined || scene.view.offer !== null)
  );
}

let opened = 0;

/** `subject` tells one opening of the panel from the next. */
export function exchangePanel(scene: Scene, entries: Entries, subject: unknown = `${Date.now()}.${++opened}`): Panel {
  const exchange = new Exchange(scene.fight, entries);
  const { drafts } = scene.table;
  const typed = combatantDraft(drafts, entries.opponent);
  drafts.set(ENTRIES, entries);
  return {
    name: "exchange",
    isRoll: true,
    subject,
    title: () => title(scene, exchange),
    isCurrent: () => exchange.fight === scene.fight && fits(scene, entries),
    hasEntries: () => exchange.hasEntries || (!exchange.isPlayed && typed.hasEntries()),
    dropEntries: typed.drop,
    content: () => html`<fight-exchange class="stack" .scene=${scene} .exchange=${exchange}></fight-exchange>`,
  };
}

export function shownEntries({ table }: Scene): Entries | undefined {
  return table.drafts.get(ENTRIES);
}

/** After a reload, or another tab's step. What was played can be corrected only if it is still the fight's last. */
export function reopenedExchange(scene: Scene, subject: unknown): Panel | undefined {
  const entries = shownEntries(scene);
  return entries && fits(scene, entries) ? exchangePanel(scene, entries, subject) : undefined;
}
