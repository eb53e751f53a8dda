import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../ui/controls.js";
import { onBackGesture, stayAwake } from "../browser.js";
import { copyButton } from "../copy-button.js";
import { Screen } from "../screen.js";
import type { AnyGame, GameKind, Keeper } from "../storage/keeper.js";
import { filesPanel } from "./files.js";

const LOG_STEPS = 100;
const ASIDE_STEPS = 30;

/** Covers the board on a phone, and sits beside it on a desktop. Both parts are drawn anew at each change. */
export interface Panel {
  name: string;
  title: () => unknown;
  content: () => unknown;
  /** For a panel that corrects its commands by undoing them: false once others have followed. */
  isCurrent?: () => boolean;
  /** True while it holds entries that moving on would drop. */
  isUnfinished?: () => boolean;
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

/** What the screens of both games share: undo and redo, panels, the log, files, keys and the wake lock. */
export abstract class GameScreen<G extends AnyGame> extends Screen {
  protected abstract readonly kind: GameKind<G>;
  protected panel?: Panel;
  private attached?: AbortController;
  private drawnGame?: G;
  private next?: Layout["next"];
  private opener?: HTMLElement | null;
  private backGesture?: { destroy(): void };
  private justUndone = false;

  protected abstract layout(): Layout;

  /** The log from the command at index `from`: the sentences of each command. */
  protected abstract sentences(from: number): string[][];

  protected abstract newGameWords(): { label: string; hint: string };

  /** The game moved under the screen, by undo, redo, a file or another tab. Drop what depended on it. */
  protected reset(): void {
    if (this.panel?.name !== "log") this.closePanel();
  }

  protected get keeper(): Keeper<G> {
    return this.table.keeper(this.kind);
  }

  protected get game(): G {
    return this.keeper.game;
  }

  protected openPanel(panel: Panel): void {
    if (!this.panel || !this.querySelector(".panel:focus-within"))
      this.opener = document.activeElement as HTMLElement | null;
    this.panel = panel;
    this.backGesture ??= onBackGesture(() => this.closePanel());
    this.requestUpdate();
    this.focusSoon(() => this.querySelector<HTMLElement>(".panel h2"));
  }

  protected closePanel(): void {
    if (!this.panel) return;
    const hadFocus = this.querySelector(".panel:focus-within") !== null;
    this.panel = undefined;
    this.backGesture?.destroy();
    this.backGesture = undefined;
    this.requestUpdate();
    if (hadFocus) this.focusSoon(() => (this.opener?.isConnected ? this.opener : this.querySelector(".bar .primary")));
  }

  private focusSoon(find: () => HTMLElement | null | undefined): void {
    void this.updateComplete.then(() => requestAnimationFrame(() => find()?.focus()));
  }

  /** A button in the top line that opens and closes a panel. */
  protected tool(label: string, panel: Panel): TemplateResult {
    const open = this.panel?.name === panel.name;
    return html`<button type="button" class="quiet" aria-expanded=${open} @click=${() => (open ? this.closePanel() : this.openPanel(panel))}>${label}</button>`;
  }

  private step(direction: "undo" | "redo"): void {
    if (!this.game[direction]()) return;
    this.table.failure = undefined;
    this.justUndone = direction === "undo";
    this.reset();
  }

  private onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (key === "escape") return this.closePanel();
    if (event.altKey || (event.target as Element).matches("input, select, textarea")) return;
    const chord = event.ctrlKey || event.metaKey;
    if (key === "z" || key === "y") this.step(key === "y" || event.shiftKey ? "redo" : "undo");
    else if (key === "n" && !chord && !event.repeat) this.next?.act();
    else return;
    event.preventDefault();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.attached = new AbortController());
    addEventListener("keydown", (event) => this.onKey(event), { signal });
    stayAwake(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attached?.abort();
    this.closePanel();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const replaced = this.drawnGame !== this.game;
    this.drawnGame = this.game;
    if (replaced || this.panel?.isCurrent?.() === false) this.reset();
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
        <button type="button" class="quiet" aria-label=${words.page.close} @click=${this.closePanel}>×</button></header>
      ${panel.content()}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { words } = this.table;
    const { title, tools, board, ...layout } = this.layout();
    const next = this.panel?.isUnfinished?.() ? undefined : layout.next;
    const { done, undone } = this.game.history();
    const recent = this.recent(this.panel ? 1 : ASIDE_STEPS);
    const latest = recent.at(-1)?.join(" ") ?? "";
    // A panel announces its own results.
    const announced =
      this.panel?.name === "exchange" ? "" : `${this.justUndone ? `${words.page.undone} ` : ""}${latest}`;
    [this.next, this.justUndone] = [next, false];
    return html`<div class="game ${this.panel ? "covered" : ""}">
      <div class="row tools"><h2>${title}</h2>${tools}${this.tool(words.page.log, this.logPanel)}${this.tool(words.page.file, this.filesPanel)}</div>
      <div class="play">
        <div class="stack board">${board}<p class="latest" aria-hidden="true">${latest}</p></div>
        ${this.side(recent)}
      </div>
      <p class="unseen" role="status">${announced}</p>
      <div class="bar">
        ${button(html`↶ ${words.page.undo}`, () => this.step("undo"), "undo", done === 0)}
        <button type="button" class="redo" aria-label=${words.page.redo} title=${words.page.redo} ?disabled=${undone === 0} @click=${() => this.step("redo")}>↷</button>
        ${next ? button(next.label, next.act, "primary next") : nothing}
        <p class="hint shortcuts">${words.page.shortcuts}</p>
      </div>
    </div>`;
  }
}
