import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Confrontation } from "../../core/malefices.js";
import type * as T from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { define } from "../../ui/part.js";
import { GameScreen, type Layout, type Panel } from "../game/game-screen.js";
import { CONFRONTATION } from "../games.js";
import { newsNotice } from "../notice.js";
import { board, phaseStrip, showCurrent } from "./board.js";
import { Entries } from "./entries.js";
import { addPanel, personPanel } from "./person.js";
import type { Scene } from "./scene.js";
import { wayChooser } from "./set-up.js";
import { stage, type Stage, takeBack } from "./stage.js";
import { stepSentences, teller } from "./teller.js";

/** A confrontation: the cast with what each has declared, and one question at a time. */
class MaleficesScreen extends GameScreen<Confrontation> {
  protected readonly kind = CONFRONTATION;
  declare private scene: Scene;
  declare private stage: Stage;
  private entries?: Entries;
  private deeds?: T.DeedTraits[];
  /** Those who were removed are still named in the log, and as targets. */
  private readonly removed = new Map<string, string | undefined>();
  private asked?: string;
  private wasCovered = false;
  private stageHadFocus = false;

  private run(commands: T.ConfrontationCommand[]): boolean {
    return this.table.attempt(() => this.game.do({ type: "batch", commands, skipMoot: true }));
  }

  private lastStep(): T.ConfrontationFact[] {
    return this.game.log(Math.max(0, this.game.history().done - 1)).flat();
  }

  /** Switching a state straight off again takes back all that it caused, a lost turn included. */
  private setState(id: string, state: T.Plight, on: boolean): void {
    const [last] = this.lastStep();
    const isSlip = last?.type === "stateSet" && last.id === id && last.state === state && last.on && !on;
    if (isSlip) this.table.attempt(() => this.game.amend(1, []));
    else this.run([{ type: "setState", id, state, on }]);
  }

  private removedName(id: string): string | undefined {
    if (!this.removed.has(id)) {
      for (const fact of this.game.log().flat()) if (fact.type === "left") this.removed.set(fact.id, fact.name);
    }
    return this.removed.get(id);
  }

  private setScene(): void {
    const { table, game } = this;
    const { core, words } = table;
    const view = game.view();
    const names = new Map(view.cast.map(({ id, name }) => [id, name]));
    this.entries ??= new Entries(table.drafts, () => this.requestUpdate());
    this.entries.follow(this.keeper.id, view.sequence);
    this.scene = {
      table,
      words,
      tell: teller(
        words,
        (id) => (names.has(id) ? names.get(id) : this.removedName(id)),
        (this.deeds ??= core.malefices.inspect().deeds),
      ),
      view,
      game,
      deeds: this.deeds,
      entries: this.entries,
      run: (...commands) => this.run(commands),
      setState: (id, state, on) => this.setState(id, state, on),
    };
  }

  protected override reset(): void {
    this.removed.clear();
    this.setScene();
    super.reset();
  }

  protected override willUpdate(): void {
    this.setScene();
    super.willUpdate();
    this.stage = stage(this.scene);
  }

  protected override takeBackEntry(): boolean {
    return takeBack(this.stage.ask);
  }

  protected sentences(from: number): string[][] {
    return this.game.log(from).map((facts) => stepSentences(this.scene.words, this.scene.tell, facts));
  }

  protected newGameWords(): { label: string; hint: string } {
    return this.scene.words.malefices.newGame;
  }

  private readonly current = (): Scene => this.scene;
  private readonly close = (): void => this.closePanel();
  private readonly addPanel = addPanel(this.current, this.close);

  protected override reopen(name: string, subject: unknown): Panel | undefined {
    if (name === "add") return this.scene.view.phase === "setup" ? undefined : this.addPanel;
    return name === "person" ? personPanel(this.current, String(subject), this.close) : undefined;
  }

  private outcome(): unknown {
    const { words, view } = this.scene;
    const told =
      view.sideOut &&
      html`<p>${words.malefices.sideOut[view.sideOut]}</p>${button(words.malefices.newGame.label, this.startNew)}`;
    return html`<div class="note outcome" role="status">${told}</div>`;
  }

  private question(): TemplateResult {
    const { title, aside, body } = this.stage;
    const hasDrawn = this.lastStep().some((fact) => fact.type === "drawn");
    return html`<section class="card stack stage ${this.scene.view.way} ${hasDrawn ? "drawn" : ""}"><header><h3 tabindex="-1" aria-live="polite">${title}</h3>${aside}</header>${body}</section>`;
  }

  protected layout(): Layout {
    const { scene, panel } = this;
    const { words, view } = scene;
    const open = (id: string): void => this.leavePanel(() => this.openPanel(personPanel(this.current, id, this.close)));
    const started = view.phase !== "setup";
    return {
      title: started ? words.malefices.sequence(view.sequence) : words.malefices.cast,
      tools: started ? this.tool(words.malefices.addNow, this.addPanel) : nothing,
      board: html`${started ? phaseStrip(scene) : wayChooser(scene)}${newsNotice(this.table)}${board(scene, open)}${this.outcome()}${this.question()}`,
      // Play must not go on behind someone's sheet.
      next: panel?.name === "person" ? undefined : this.stage.shortcut,
    };
  }

  protected override update(changed: PropertyValues): void {
    this.stageHadFocus = this.querySelector(".stage:focus-within, .bar .primary:focus") !== null;
    super.update(changed);
  }

  /** The control just used may be gone, or belong to another question by now: focus then goes to the title. */
  protected override updated(): void {
    const isNew = this.asked !== this.stage.key;
    this.asked = this.stage.key;
    const focused = this.querySelector(":focus:not(:disabled)");
    if (this.stageHadFocus && (!focused || (isNew && focused.matches(".stage :not(.next-name)"))))
      this.querySelector<HTMLElement>(".stage h3")?.focus({ preventScroll: true });
    if (isNew || this.wasCovered) requestAnimationFrame(() => showCurrent(this));
    this.wasCovered = this.panel !== undefined;
  }
}

define("boutoir-malefices-screen", MaleficesScreen);
