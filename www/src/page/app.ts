import { html, LitElement, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { finishTyping } from "../ui/controls.js";
import { ignoreDoubleTaps } from "../ui/double-tap.js";
import { define } from "../ui/part.js";
import { failureNotice, newsNotice, questionDialog } from "./notice.js";
import { isScreen, type ScreenName, SCREENS, TABS, WITH_BAR } from "./screens.js";
import { receive, receivedCard } from "./sharing.js";
import { keepControlsSteady } from "./steady.js";
import { StorageNotices } from "./storage/notices.js";
import type { Table } from "./table.js";

const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The shell: the header, the notices, and the screen that the address names. */
export class App extends LitElement {
  private screen: ScreenName = "duel";
  private readonly storageNotices: StorageNotices;

  constructor(private readonly table: Table) {
    super();
    table.changed = () => this.requestUpdate();
    prefersDark.addEventListener("change", table.changed);
    ignoreDoubleTaps(window);
    keepControlsSteady(this);
    for (const type of ["click", "keydown"]) addEventListener(type, () => table.news && table.tell(undefined), true);
    addEventListener("hashchange", () => this.route());
    // A phone that closed the tab comes back to the game in progress.
    if (isScreen(table.settings.screen) && table.storage.midGame) this.screen = table.settings.screen;
    // Or Back would return to an address that names no screen, and change nothing.
    if (!location.hash) history.replaceState(history.state, "", `#${this.screen}`);
    this.route();
    this.storageNotices = new StorageNotices(table);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private route(): void {
    const { table } = this;
    const fragment = location.hash.slice(1);
    finishTyping(this);
    table.failure = table.question = undefined;
    if (isScreen(fragment)) {
      this.screen = fragment;
      if (table.settings.screen !== fragment) table.set({ screen: fragment });
      scrollTo(0, 0);
    } else if (/^boutoir/i.test(fragment)) {
      receive(table, fragment);
      history.replaceState(null, "", `#${this.screen}`);
    }
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { table, screen } = this;
    const { words, language } = table;
    const other = language === "fr" ? "en" : "fr";
    const tab = (name: ScreenName): TemplateResult =>
      html`<a href="#${name}" aria-current=${name === screen ? "page" : nothing}>${words.page.screens[name]}</a>`;
    return html`<header class="top">
        <img src=${icon} alt="" width="32" height="32" /><h1>Boutoir</h1>
        <nav aria-label=${words.page.navigation}>${TABS.map(tab)}</nav>
        <button type="button" class="quiet" lang=${other} title=${words.page.otherLanguage} aria-label="${other.toUpperCase()}, ${words.page.otherLanguage}"
          @click=${() => table.set({ language: other })}>${other.toUpperCase()}</button>
      </header>
      <main><div class="notices" role="alert">${this.storageNotices.render()}</div>
        ${failureNotice(table)}${questionDialog(table)}${receivedCard(table)}${cache(SCREENS[screen](table))}</main>
      ${WITH_BAR.includes(screen) ? nothing : newsNotice(table)}<p class="unseen" role="status">${table.news?.(words)}</p>`;
  }

  protected override willUpdate(): void {
    const { settings, language, words } = this.table;
    const root = document.documentElement;
    const dark = settings.theme === "dark" || (settings.theme !== "light" && prefersDark.matches);
    const theme = dark ? "dark" : "light";
    const title = `${words.page.screens[this.screen]} · Boutoir`;
    // Setting these again, even to the same value, would restyle the whole page at each keystroke.
    if (root.lang !== language) root.lang = language;
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    if (document.title !== title) document.title = title;
  }
}

define("boutoir-app", App);
