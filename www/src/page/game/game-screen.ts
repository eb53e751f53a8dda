import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button, finishTyping } from "../../ui/controls.js";
import { isNarrow, stayAwake } from "../browser.js";
import { copyButton } from "../copy-button.js";
import { newsNotice } from "../notice.js";
import { rulingsApart } from "../rulings/apart.js";
import { Screen } from "../screen.js";
import type { AnyGame, GameKind, Keeper } from "../storage/keeper.js";
import { holdBack, onBack } from "./back.js";
import { filesPanel } from "./files.js";
import { openSequel } from "./opening.js";

const LOG_STEPS = 100;
const ASIDE_STEPS = 30;

/** Covers the board on a phone, and sits beside it on a desktop. Both parts are drawn anew at each change. */
export interface Panel {
  name: string;
  /** Whom or what it is about, as JSON data: all that `reopen` needs to make it again. */
  subject?: unknown;
  title: () => unknown;
  content: () => unknown;
  /** False once it makes no sense: its subject has left, or other commands have followed those that it corrects. */
  isCurrent?: () => boolean;
  /** True for a form, to submit or cancel before play goes on. The bar then offers nothing but Cancel. */
  isUnfinished?: () => boolean;
  /** True while it holds something entered and not applied. The user is asked before that is dropped. */
  hasEntries?: () => boolean;
  /** It shows a roll: it reads its own results aloud, and stays open to correction over a look at another screen. */
  isRoll?: boolean;
  /** Forgets its drafts. Called when it closes or gives way to another, and never for a reload. */
  dropEntries?: () => void;
}

/** What a game's screen draws. */
export interface Layout {
  title: string;
  /** Buttons beside Log and File: see `tool`. */
  tools: unknown;
  board: unknown;
  /** The main button under the thumb, and the N key. */
  next?: { label: unknown; act: () => void };
}

function identity(panel: Panel | undefined): string {
  return JSON.stringify([panel?.name, panel?.subject]);
}

/** What the screens of both games share: undo and redo, panels, the log, files, keys and the wake lock. */
export abstract class GameScreen<G extends AnyGame> extends Screen {
  protected abstract readonly kind: GameKind<G>;
  protected panel?: Panel;
  private attached?: AbortController;
  private drawnGame?: G;
  private next?: Layout["next"];
  private opener?: HTMLElement | null;
  private justStepped = false;

  protected abstract layout(): Layout;

  /** The log from the command at index `from`: the sentences of each command. */
  protected abstract sentences(from: number): string[][];

  protected abstract newGameWords(): { label: string; hint: string };

  /** Makes a panel again from its name and subject: after a reload, or once another tab has played. */
  protected reopen(_name: string, _subject: unknown): Panel | undefined {
    return undefined;
  }

  /** Takes back the last thing half entered on the board. False if there is none, and Undo then undoes a step. */
  protected takeBackEntry(): boolean {
    return false;
  }

  /** The game moved under the screen, by undo, redo, a file or another tab. Drop what depended on it. */
  protected reset(): void {
    const { panel } = this;
    if (!panel || panel.name === "log") return;
    if (!panel.isUnfinished?.() && !panel.hasEntries?.()) return this.closePanel();
    // One that checks its own commands may hold the game that was replaced.
    const again = this.reopen(panel.name, panel.subject) ?? (panel.isCurrent ? undefined : panel);
    if (again && again.isCurrent?.() !== false) this.panel = again;
    else {
      if (panel.hasEntries?.()) this.table.fail((words) => words.page.entries.overtaken);
      this.closePanel();
    }
  }

  protected get keeper(): Keeper<G> {
    return this.table.keeper(this.kind);
  }

  protected get game(): G {
    return this.keeper.game;
  }

  private get panelDraft(): string {
    return `${this.kind.name}:panel`;
  }

  private setPanel(panel: Panel | undefined): void {
    if (identity(panel) !== identity(this.panel)) this.panel?.dropEntries?.();
    this.panel = panel;
    this.table.drafts.set(this.panelDraft, panel && { name: panel.name, subject: panel.subject });
    this.requestUpdate();
  }

  private restorePanel(): void {
    const { name = "", subject } = this.table.drafts.get<Partial<Panel>>(this.panelDraft) ?? {};
    const panel = [this.logPanel, this.filesPanel].find((own) => own.name === name) ?? this.reopen(name, subject);
    if (panel?.isCurrent?.() !== false) this.panel = panel;
  }

  /** Runs `act`, once the user has agreed to drop what the open panel holds, if it holds anything. */
  protected leavePanel(act: () => void, label: "drop" | "dropAndGoOn" = "dropAndGoOn"): void {
    finishTyping(this);
    if (!this.panel?.hasEntries?.()) return act();
    const drop = (): void => {
      this.closePanel();
      act();
    };
    this.table.ask(({ page: { entries } }) => ({
      text: entries.question,
      answers: [[entries[label], drop]],
      cancel: entries.keep,
    }));
  }

  /** Opens a panel in place of the present one. For a tap outside that one, go through `leavePanel`. */
  protected openPanel(panel: Panel): void {
    if (!this.panel || !this.querySelector(".panel:focus-within"))
      this.opener = document.activeElement as HTMLElement | null;
    // Before the board is covered, so that Back returns to the same place on it.
    holdBack();
    this.setPanel(panel);
    this.focusSoon(() => this.querySelector<HTMLElement>(".panel h2"));
  }

  /** Closes the panel without asking, as when its work is done. */
  protected closePanel(): void {
    if (!this.panel) return;
    const hadFocus = this.querySelector(".panel:focus-within") !== null;
    this.setPanel(undefined);
    if (hadFocus) this.focusSoon(() => (this.opener?.isConnected ? this.opener : this.querySelector(".bar .primary")));
  }

  /** Moves on to a new game with the people that the table keeps. */
  protected readonly startNew = (): void =>
    this.leavePanel(() => this.table.attempt(() => void openSequel(this.table, this.keeper)));

  private dismissPanel(): void {
    this.leavePanel(() => this.closePanel(), "drop");
  }

  private focusSoon(find: () => HTMLElement | null | undefined): void {
    void this.updateComplete.then(() => requestAnimationFrame(() => find()?.focus()));
  }

  /** A button in the top line that opens and closes a panel. */
  protected tool(label: string, panel: Panel): TemplateResult {
    const open = this.panel?.name === panel.name;
    return html`<button type="button" class="quiet" aria-expanded=${open} @click=${() => (open ? this.dismissPanel() : this.leavePanel(() => this.openPanel(panel)))}>${label}</button>`;
  }

  private step(direction: "undo" | "redo"): void {
    const { table, game, panel } = this;
    // One tap takes back one thing, and what is half entered came last.
    if (panel?.isUnfinished?.() || panel?.hasEntries?.()) return this.dismissPanel();
    if (direction === "undo" && !panel && this.takeBackEntry())
      return table.tell((words) => words.page.entries.takenBack);
    const last = (): string => this.recent(1).flat().join(" ");
    const undone = last();
    if (!game[direction]()) return;
    table.failure = undefined;
    this.justStepped = true;
    this.reset();
    // A screen's sentences may rest on what it last drew.
    if (direction === "redo") this.performUpdate();
    const [verb, told] = direction === "undo" ? (["undone", undone] as const) : (["redone", last()] as const);
    this.justStepped = true;
    table.tell((words) => `${words.page[verb]}${words.colon}${told || words.page.lastStep}`);
  }

  private goOn(): void {
    if (this.next) this.leavePanel(() => this.next?.act());
  }

  private onBack(): boolean {
    if (!this.panel) return false;
    if (this.table.question) this.table.attempt(() => (this.table.question = undefined));
    else this.dismissPanel();
    return true;
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (this.table.question) return;
    if (key === "escape") {
      // Or the same key would close the question that it raises.
      event.preventDefault();
      return this.dismissPanel();
    }
    if (event.altKey || (event.target as Element).matches("input, select, textarea")) return;
    const chord = event.ctrlKey || event.metaKey;
    if (key === "z" || key === "y") this.step(key === "y" || event.shiftKey ? "redo" : "undo");
    else if (key === "n" && !chord && !event.repeat) this.goOn();
    else return;
    event.preventDefault();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.attached = new AbortController());
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    isNarrow.addEventListener("change", () => this.requestUpdate(), { signal });
    onBack(() => this.onBack(), signal);
    stayAwake(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attached?.abort();
    const { panel } = this;
    if (!panel?.isRoll && !panel?.isUnfinished?.() && !panel?.hasEntries?.()) this.closePanel();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const replaced = this.hasUpdated && this.drawnGame !== this.game;
    this.drawnGame = this.game;
    if (replaced || this.panel?.isCurrent?.() === false) this.reset();
  }

  /** Runs after a screen's own `willUpdate`, which `reopen` may rest on. */
  protected override update(changed: PropertyValues): void {
    if (!this.hasUpdated) this.restorePanel();
    if (this.panel && this.isConnected) holdBack();
    super.update(changed);
  }

  private recent(steps: number): string[][] {
    return this.sentences(Math.max(0, this.game.history().done - steps));
  }

  private logList(steps: string[][]): TemplateResult {
    const lines = steps.map((step) => step.join(" ")).filter(Boolean);
    if (lines.length === 0) return html`<p class="hint">${this.table.words.page.emptyLog}</p>`;
    return html`<ol class="log" reversed>${lines.toReversed().map((line) => html`<li>${line}</li>`)}</ol>`;
  }

  private readonly logPanel: Panel = {
    name: "log",
    title: () => this.table.words.page.log,
    content: () => {
      const { words } = this.table;
      return html`<div class="row">${copyButton(words, words.page.copyLog, () => this.sentences(0).flat().join("\n"))}</div>
        ${this.logList(this.recent(LOG_STEPS))}
        ${this.game.history().done > LOG_STEPS ? html`<p class="hint">${words.page.olderInCopy}</p>` : nothing}`;
    },
  };

  private readonly filesPanel: Panel = {
    name: "file",
    title: () => this.table.words.page.file,
    content: () => {
      const { label, hint } = this.newGameWords();
      return filesPanel(this.table, this.keeper, label, hint, () => this.closePanel());
    },
  };

  private side(recent: string[][]): TemplateResult {
    const { panel } = this;
    const { words } = this.table;
    if (!panel)
      return html`<section class="card stack aside"><h2>${words.page.log}</h2>${this.logList(recent)}</section>`;
    return html`<section class="card stack panel" aria-labelledby="panel-title">
      <header><h2 id="panel-title" tabindex="-1">${panel.title()}</h2>
        <button type="button" class="quiet" aria-label=${words.page.close} @click=${this.dismissPanel}>×</button></header>
      ${keyed(identity(panel), panel.content())}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { words } = this.table;
    const { title, tools, board, ...layout } = this.layout();
    const inForm = this.panel?.isUnfinished?.() ?? false;
    const next = inForm ? undefined : layout.next;
    const { done, undone } = this.game.history();
    const recent = this.recent(this.panel || isNarrow.matches ? 1 : ASIDE_STEPS);
    const latest = recent.at(-1)?.join(" ") ?? "";
    // A panel announces its own results, and the shell what was undone.
    const announced = this.panel?.isRoll || this.justStepped ? "" : latest;
    [this.next, this.justStepped] = [next, false];
    return html`<div class="game ${this.panel ? "covered" : ""}">
      <div class="row tools"><h2>${title}</h2>${tools}${this.tool(words.page.log, this.logPanel)}${this.tool(words.page.file, this.filesPanel)}</div>
      <div class="play">
        <div class="stack board">${rulingsApart(this.table, this.kind)}${board}<p class="latest" aria-hidden="true">${latest}</p></div>
        ${this.side(recent)}
      </div>
      <p class="unseen" role="status">${announced}</p>
      <div class="bar">
        ${newsNotice(this.table)}
        ${button(inForm ? words.page.cancel : html`↶ ${words.page.undo}`, () => this.step("undo"), "undo", done === 0 && !inForm)}
        <button type="button" class="redo" aria-label=${words.page.redo} title=${words.page.redo} ?hidden=${inForm} ?disabled=${undone === 0} @click=${() => this.step("redo")}>↷</button>
        ${next ? button(next.label, () => this.goOn(), "primary next") : nothing}
        <p class="hint shortcuts">${words.page.shortcuts}</p>
      </div>
    </div>`;
  }
}
