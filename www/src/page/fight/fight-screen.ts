import { html, nothing, type TemplateResult } from "lit";
import type { Fight } from "../../core/fight.js";
import type { CombatantView, FightCommand, FightView, Side } from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { attempt, type MoveCommand, startingWith } from "../../ui/exchange.js";
import { define } from "../../ui/part.js";
import { exampleFight } from "../examples.js";
import { GameScreen, type Layout, type Panel } from "../game/game-screen.js";
import { FIGHT } from "../games.js";
import { actorOf, type Picked, turnKey } from "./actor.js";
import { combatantCards } from "./cards.js";
import { exchangePanel, reopenedExchange, shownEntries } from "./exchange-panel.js";
import { initiativePanel, rollInitiative } from "./initiative.js";
import { fightSentences } from "./log.js";
import { displayName } from "./names.js";
import { combatantPanel, holdWarningPanel } from "./panels.js";
import { addPanel, editPanel } from "./roster.js";
import type { Scene } from "./scene.js";
import { turnLine } from "./turn-line.js";
import { entersInitiative } from "./ways.js";

const PICKED = "fight:actor";

class FightScreen extends GameScreen<Fight> implements Scene {
  protected readonly kind = FIGHT;
  private seen?: { fight: Fight; changes: number; view: FightView; byId: Map<string, CombatantView> };

  get fight(): Fight {
    return this.game;
  }

  /** Read from the core once for each change. */
  private get snapshot(): NonNullable<FightScreen["seen"]> {
    const { game: fight, changes } = this.keeper;
    if (this.seen?.fight !== fight || this.seen.changes !== changes) {
      if (this.seen && this.seen.fight !== fight) this.table.drafts.set(PICKED, undefined);
      const view = fight.view();
      this.seen = { fight, changes, view, byId: new Map(view.combatants.map((one) => [one.id, one])) };
    }
    return this.seen;
  }

  get view(): FightView {
    return this.snapshot.view;
  }

  get actor(): CombatantView | undefined {
    return actorOf(this.view, this.table.drafts.get(PICKED));
  }

  combatant(id: string): CombatantView | undefined {
    return this.snapshot.byId.get(id);
  }

  readonly name = (id: string): string => displayName(this.words, id, this.combatant(id)?.character);

  run(command: FightCommand): boolean {
    const { id, other } = command as { id?: string; other?: string };
    const names = id === undefined ? undefined : { actor: this.name(id), opponent: this.name(other ?? id) };
    return this.table.attempt(() => this.fight.do(command), names);
  }

  roll(command: MoveCommand): void {
    this.leavePanel(() => this.table.attempt(() => this.openPanel(exchangePanel(this, startingWith(command)))));
  }

  actAs(id: string | undefined): void {
    this.pick(id);
    this.show(undefined);
  }

  private pick(id: string | undefined): void {
    const { view } = this;
    const untilSpent = id !== undefined && view.acting.includes(id) && Boolean(this.combatant(id)?.attacksLeft);
    this.table.drafts.set(PICKED, id && ({ id, turn: turnKey(view), untilSpent } satisfies Picked));
    this.requestUpdate();
  }

  show(panel: Panel | undefined): void {
    if (panel) this.openPanel(panel);
    else this.closePanel();
  }

  /** Whoever gets an attack back by an undo is the one to act. */
  protected override reset(): void {
    const before = this.seen?.fight === this.fight ? this.seen.byId : undefined;
    const { combatants, acting, sides } = this.view;
    const [only, second] = combatants.filter(
      ({ id, attacksLeft }) => acting.includes(id) && attacksLeft > (before?.get(id)?.attacksLeft ?? attacksLeft),
    );
    if (sides && only && !second) this.pick(only.id);
    super.reset();
  }

  protected override reopen(name: string, subject: unknown): Panel | undefined {
    const combatant = this.combatant(String(subject));
    switch (name) {
      case "exchange":
        return reopenedExchange(this, subject);
      case "combatant":
        return combatant && combatantPanel(this, combatant.id);
      case "initiative":
        return initiativePanel(this);
      case "add":
        return addPanel(this, subject as Side);
      case "edit":
        return combatant && editPanel(this, combatant);
      default:
        return undefined;
    }
  }

  protected sentences(from: number): string[][] {
    return fightSentences(this, from);
  }

  protected newGameWords(): { label: string; hint: string } {
    return { label: this.words.fight.newFight, hint: this.words.fight.newFightHint };
  }

  private readonly openOffer = (): void => {
    const { offer } = this.view;
    if (offer) this.show(exchangePanel(this, { ...offer, moves: [], offer: offer.choices }));
  };

  /** Runs `act`, unless a choice must be made first, or would be lost by it. */
  private pastOffer(act: () => void): void {
    const { offer, awaitsAnswer, offerAtRisk } = this.view;
    const choose = (): unknown => this.panel?.name === "exchange" || this.openOffer();
    if (!offer || !(awaitsAnswer || offerAtRisk)) return act();
    if (awaitsAnswer) {
      this.table.tell((words) => `${words.mustChoose(this.name(offer.opponent))}.`);
      return void choose();
    }
    const giveUp = (): unknown => this.run({ type: "batch", commands: [] }) && act();
    this.table.ask(({ fight }) => ({
      text: fight.unusedChoice(this.name(offer.actor)),
      answers: [
        [fight.chooseNow, choose],
        [fight.giveUpChoice, giveUp],
      ],
    }));
  }

  private tap(id: string): void {
    const { actor, view } = this;
    const tapped = this.combatant(id);
    const isFoe = actor && tapped?.side !== actor.side && !tapped?.states.includes("down");
    if (isFoe) {
      // The next member is offered from this one on.
      if (view.sides && view.acting.includes(actor.id) && actor.attacksLeft > 0) this.pick(actor.id);
      this.roll(attempt("attack", actor.id, id));
    } else if (view.sides && view.acting.includes(id) && id !== actor?.id && tapped?.canAct) this.actAs(id);
    else this.show(combatantPanel(this, id));
  }

  /** A table that lets Boutoir roll gets the next round's initiative with the same tap. */
  private readonly endTurn = (): void => {
    const isDue = this.view.endsRound && this.fight.rulings().initiativeRolled === "everyRound";
    const rolls = isDue && !entersInitiative(this.table);
    const end: FightCommand = { type: "nextTurn" };
    if (!this.run(rolls ? { type: "batch", commands: [end, { type: "rollInitiative" }] } : end)) return;
    this.pick(undefined);
    this.show(this.view.awaitsInitiative ? initiativePanel(this) : undefined);
  };

  private nextStep(): Layout["next"] {
    const { view, actor } = this;
    const { fight: words } = this.words;
    if (view.awaitsInitiative) return { label: words.rollInitiative, act: () => rollInitiative(this) };
    if (view.acting.length === 0) return undefined;
    // A thumb that leaves a sheet must not end the turns of a whole side.
    if (view.sides && this.panel?.name === "combatant")
      return { label: words.backToBoard, act: () => this.show(undefined) };
    // Back to the board, where the side's next member waits.
    const shown = view.sides && this.panel?.name === "exchange" ? shownEntries(this) : undefined;
    if (shown && (actor || !shown.written)) {
      const label =
        actor && shown.written && actor.id !== shown.actor ? words.goOnWith(this.name(actor.id)) : words.backToBoard;
      return { label, act: () => this.pastOffer(() => this.show(undefined)) };
    }
    const nextSide = this.combatant(view.next ?? "")?.side;
    const label = !view.sides ? words.nextTurn : view.endsRound || !nextSide ? words.nextRound : words.passTo[nextSide];
    const end = (): void =>
      view.holdsAtRisk.length > 0 ? this.show(holdWarningPanel(this, this.endTurn)) : this.endTurn();
    return { label, act: () => this.pastOffer(end) };
  }

  private welcome(): TemplateResult {
    const { words, table } = this;
    const isEmpty = this.view.combatants.length === 0;
    return html`<div class="stack welcome">
      ${isEmpty ? html`<p>${words.fight.welcome}</p>` : nothing}
      ${button(words.fight.addParty, () => this.show(addPanel(this, "party")), isEmpty ? "primary" : "")}
      ${button(words.fight.addFoes, () => this.show(addPanel(this, "foes")))}
      ${isEmpty ? button(words.fight.example, () => this.run({ type: "batch", commands: exampleFight(table) }), "quiet") : nothing}
    </div>`;
  }

  protected layout(): Layout {
    const { words, view } = this;
    const sides = new Set(view.combatants.map(({ side }) => side));
    const settingUp = sides.size < 2 && !view.started;
    const tap = (id: string): void => this.leavePanel(() => this.pastOffer(() => this.tap(id)));
    return {
      title: words.fight.round(view.round),
      tools: [
        this.tool(words.fight.add, addPanel(this, sides.has("party") ? "foes" : "party")),
        sides.size > 0 ? this.tool(words.fight.initiative, initiativePanel(this)) : nothing,
      ],
      board: [
        settingUp ? nothing : turnLine(this, this.openOffer, this.startNew),
        combatantCards(this, tap),
        settingUp || sides.size === 0 ? this.welcome() : nothing,
      ],
      next: this.nextStep(),
    };
  }
}

define("boutoir-fight-screen", FightScreen);
