import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Confrontation } from "../../core/malefices.js";
import type * as T from "../../generated/types.js";
import { define } from "../../ui/part.js";
import { GameScreen, type Layout, type Panel } from "../game/game-screen.js";
import { CONFRONTATION } from "../games.js";
import { board, phaseStrip } from "./board.js";
import { damageQuestion } from "./damage.js";
import { person } from "./person.js";
import "./prompt.js";
import { roleOf, type Scene } from "./scene.js";
import "./sheet.js";
import { stepSentences, teller } from "./teller.js";

/** A confrontation: the core's cue as a question, and the cast with what each has declared. */
class MaleficesScreen extends GameScreen<Confrontation> {
  protected readonly kind = CONFRONTATION;
  declare private scene: Scene;
  /** Those who were removed are still named in the log, and as targets. */
  private readonly removed = new Map<string, string>();
  private readonly typedThresholds = new Map<string, string>();
  private deeds?: T.DeedTraits[];
  private resets = 0;
  private asked = "";

  private run(command: T.ConfrontationCommand): boolean {
    return this.table.attempt(() => this.game.do(command));
  }

  private removedName(id: string): string {
    if (!this.removed.has(id)) {
      for (const fact of this.game.log().flat())
        if (fact.type === "left") this.removed.set(fact.id, fact.name ?? fact.id);
    }
    return this.removed.get(id) ?? id;
  }

  protected override reset(): void {
    super.reset();
    this.removed.clear();
    this.resets++;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { core, words, game } = this;
    const view = game.view();
    const names = new Map(view.cast.map(({ id, character }) => [id, character.name ?? id]));
    const tell = teller(words, (id) => names.get(id) ?? this.removedName(id));
    const run = (command: T.ConfrontationCommand): boolean => this.run(command);
    this.scene = {
      core,
      words,
      tell,
      view,
      game,
      deeds: (this.deeds ??= core.malefices.inspect().deeds),
      run,
      typedThresholds: this.typedThresholds,
    };
  }

  protected sentences(from: number): string[][] {
    return this.game.log(from).map((facts) => stepSentences(this.words, this.scene.tell, facts));
  }

  protected newGameWords(): { label: string; hint: string } {
    return this.scene.words.malefices.newGame;
  }

  private readonly addPanel: Panel = {
    name: "add",
    isUnfinished: () => true,
    title: () => this.scene.words.malefices.add,
    content: () => html`<malefices-sheet .scene=${this.scene} @saved=${this.closePanel}></malefices-sheet>`,
  };

  private personPanel(id: string): Panel {
    const content = (): unknown => {
      const role = roleOf(this.scene, id);
      return (
        role &&
        keyed(
          id,
          person(this.scene, role, () => this.closePanel()),
        )
      );
    };
    return { name: "person", title: () => this.scene.tell.name(id), content };
  }

  /** Changes with the question, and not when the GM edits something else in the meantime. */
  private get question(): string {
    const { sequence, cue } = this.scene.view;
    const owed = cue && roleOf(this.scene, cue.id)?.forces.length;
    return JSON.stringify([this.resets, sequence, cue?.task, cue?.id, cue?.action, cue?.target, cue?.defence, owed]);
  }

  private stage(): TemplateResult {
    const { scene } = this;
    const { words, view } = scene;
    if (view.phase === "setup") {
      return html`<section class="card stack stage"><h3>${words.malefices.add}</h3>
        ${view.cast.length === 0 ? html`<p class="hint">${words.malefices.intro}</p>` : nothing}
        <malefices-sheet .scene=${scene}></malefices-sheet></section>`;
    }
    if (!view.cue) return html`<p class="card stage">${words.malefices.nobodyLeft}</p>`;
    return html`${keyed(this.question, html`<malefices-prompt class="card stack stage" .scene=${scene} .cue=${view.cue}></malefices-prompt>`)}`;
  }

  /** The answer that settles the most at once. */
  private shortcut(): Layout["next"] {
    const { words, view } = this.scene;
    const { cue } = view;
    const answer = (label: string, type: "begin" | "repeat" | "noSpecials"): Layout["next"] => ({
      label,
      act: () => this.run({ type }),
    });
    if (!cue) return view.present.length > 0 ? answer(words.malefices.begin, "begin") : undefined;
    if (cue.task === "declare" && cue.reasons.length === 0) return answer(words.malefices.repeat, "repeat");
    if (cue.task !== "announce") return undefined;
    return answer(
      view.cast.some((role) => role.special) ? words.malefices.noMoreSpecials : words.malefices.noSpecials,
      "noSpecials",
    );
  }

  protected layout(): Layout {
    const { scene } = this;
    const { words, view } = scene;
    const cast = board(scene, (id) => this.openPanel(this.personPanel(id)));
    const lastStep = this.game.log(Math.max(0, this.game.history().done - 1)).flat();
    const started = view.phase !== "setup";
    return {
      title: started ? words.malefices.sequence(view.sequence) : words.malefices.cast,
      tools: started ? this.tool(words.malefices.addNow, this.addPanel) : nothing,
      board: html`${started ? phaseStrip(scene) : nothing}${damageQuestion(scene, lastStep)}${this.stage()}${cast}`,
      next: this.shortcut(),
    };
  }

  /** A new question replaces the button that was pressed: focus goes to it, which also reads it out. */
  protected override updated(): void {
    const isNew = this.asked !== "" && this.asked !== this.question;
    this.asked = this.question;
    if (!isNew || this.panel) return;
    scrollTo(0, 0);
    if (document.activeElement !== document.body) return;
    const prompt = this.querySelector<HTMLElement & { updateComplete: Promise<boolean> }>("malefices-prompt");
    void prompt?.updateComplete.then(() => prompt.querySelector("h3")?.focus({ preventScroll: true }));
  }
}

define("boutoir-malefices-screen", MaleficesScreen);
