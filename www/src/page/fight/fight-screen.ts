import { html, nothing, type TemplateResult } from "lit";
import type { Fight, RollCommand } from "../../core/fight.js";
import type { CombatantView, FightCommand, FightView } from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { Exchange } from "../../ui/exchange.js";
import { define } from "../../ui/part.js";
import { isolated } from "../../words/phrases.js";
import { exampleFight } from "../examples.js";
import { GameScreen, type Layout, type Panel } from "../game/game-screen.js";
import { FIGHT } from "../games.js";
import { actionButtons, combatantCards } from "./board.js";
import { exchangePanel, holdWarningPanel, offerPanel, targetPanel } from "./exchanges.js";
import { initiativePanel } from "./initiative.js";
import { fightSentences } from "./log.js";
import { addPanel } from "./roster.js";
import type { Scene } from "./scene.js";

class FightScreen extends GameScreen<Fight> implements Scene {
  protected readonly kind = FIGHT;
  private seen?: { fight: Fight; changes: number; view: FightView; byId: Map<string, CombatantView> };
  private outOfTurn?: string;

  get fight(): Fight {
    return this.game;
  }

  /** Read from the core once for each change. */
  private get snapshot(): NonNullable<FightScreen["seen"]> {
    const { game: fight, changes } = this.keeper;
    if (this.seen?.fight !== fight || this.seen.changes !== changes) {
      const view = fight.view();
      this.seen = { fight, changes, view, byId: new Map(view.combatants.map((one) => [one.id, one])) };
    }
    return this.seen;
  }

  get view(): FightView {
    return this.snapshot.view;
  }

  get actor(): CombatantView | undefined {
    return this.combatant(this.outOfTurn ?? "") ?? this.combatant(this.view.active ?? "");
  }

  combatant(id: string): CombatantView | undefined {
    return this.snapshot.byId.get(id);
  }

  readonly name = (id: string): string => isolated(this.combatant(id)?.character.name ?? id);

  run(command: FightCommand): boolean {
    return this.table.attempt(() => this.fight.do(command));
  }

  roll(command: RollCommand & { type: "attempt" }): void {
    this.show(exchangePanel(this, new Exchange(this.fight, command.actor, command.opponent, command)));
  }

  actAs(id: string | undefined): void {
    this.outOfTurn = id;
    this.show(undefined);
    this.requestUpdate();
  }

  show(panel: Panel | undefined): void {
    if (panel) this.openPanel(panel);
    else this.closePanel();
  }

  protected sentences(from: number): string[][] {
    return fightSentences(this, from);
  }

  protected newGameWords(): { label: string; hint: string } {
    return { label: this.words.fight.newFight, hint: this.words.fight.newFightHint };
  }

  private tap(id: string): void {
    const { offer, awaitsAnswer } = this.view;
    this.show(offer && awaitsAnswer ? offerPanel(this, offer) : targetPanel(this, id));
  }

  private nextTurn(): void {
    const { active, holdAtRisk, offer, awaitsAnswer } = this.view;
    const endTurn = (): unknown => this.run({ type: "nextTurn" }) && this.actAs(undefined);
    if (offer && awaitsAnswer) this.show(offerPanel(this, offer));
    else if (active && holdAtRisk && this.panel?.name !== "holdWarning")
      this.show(holdWarningPanel(this, active, holdAtRisk, endTurn));
    else endTurn();
  }

  private welcome(): TemplateResult {
    const { words, table } = this;
    const sides = new Set(this.view.combatants.map(({ side }) => side));
    return html`<div class="stack welcome">
      ${sides.size === 0 ? html`<p>${words.fight.welcome}</p>` : nothing}
      ${button(words.fight.addParty, () => this.show(addPanel(this, "party")), sides.size === 0 ? "primary" : "")}
      ${button(words.fight.addFoes, () => this.show(addPanel(this, "foes")))}
      ${sides.size === 0 ? button(words.fight.example, () => exampleFight(table).every((command) => this.run(command)), "quiet") : nothing}
    </div>`;
  }

  /** Whose turn it is, and what they may do without picking a target. */
  private prompt({ id, states }: CombatantView): TemplateResult {
    const { words, view } = this;
    const { offer, active, holdAtRisk } = view;
    const chooser = offer?.choices[0] && this.name(offer[offer.choices[0].who]);
    const choose =
      offer &&
      chooser &&
      button(
        (view.awaitsAnswer ? words.mustChoose : words.chooses)(chooser),
        () => this.show(offerPanel(this, offer)),
        "suggested",
      );
    const buttons = [
      choose,
      id !== active && button(words.fight.backToTurn, () => this.actAs(undefined)),
      ...actionButtons(this, id, false),
    ].filter(Boolean);
    const who = (id === active ? words.fight.turnOf : words.fight.actsOutOfTurn)(this.name(id));
    const stuck = (["down", "roundLost", "tied"] as const).find((state) => states.includes(state));
    const atRisk = active && holdAtRisk && words.fight.holdWarning(this.name(active), this.name(holdAtRisk));
    return html`<div class="row prompt">
      <p><b>${who}</b>${buttons.length === 0 ? html`<span class="hint">${words.colon}${stuck ? words.fight.stateNames[stuck].toLowerCase() : words.fight.tapTarget}</span>` : nothing}</p>
      ${buttons}${atRisk ? html`<p class="error wide">${atRisk}</p>` : nothing}
    </div>`;
  }

  protected layout(): Layout {
    const { words, view, actor } = this;
    const sides = new Set(view.combatants.map(({ side }) => side));
    const settingUp = sides.size < 2 && !view.started;
    return {
      title: words.fight.round(view.round),
      tools: [
        this.tool(words.fight.add, addPanel(this, sides.has("party") ? "foes" : "party")),
        sides.size > 0 ? this.tool(words.fight.initiative, initiativePanel(this)) : nothing,
      ],
      board: [
        actor ? this.prompt(actor) : nothing,
        combatantCards(this, (id) => this.tap(id)),
        settingUp || sides.size === 0 ? this.welcome() : nothing,
      ],
      next: view.active === null ? undefined : { label: words.fight.nextTurn, act: () => this.nextTurn() },
    };
  }
}

define("boutoir-fight-screen", FightScreen);
