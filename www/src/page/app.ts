import { html, LitElement, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { button } from "../ui/controls.js";
import { define } from "../ui/part.js";
import { rescueButton } from "./game/files.js";
import { goOffline } from "./offline.js";
import { isScreen, type ScreenName, SCREENS, TABS } from "./screens.js";
import { receivedCard } from "./sharing.js";
import type { StorageEvent } from "./storage/keeper.js";
import type { Table } from "./table.js";

const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The shell: the header, the notices, and the screen that the address names. */
export class App extends LitElement {
  private screen: ScreenName = "duel";
  private adoptUpdate?: () => void;

  constructor(private readonly table: Table) {
    super();
    table.changed = () => this.requestUpdate();
    prefersDark.addEventListener("change", table.changed);
    addEventListener("hashchange", () => this.route());
    // Closing the tab is the one way to lose play that storage refused.
    addEventListener("beforeunload", (event) => table.unsaved && table.midGame && event.preventDefault());
    // A phone that closed the tab comes back to the game in progress.
    if (isScreen(table.settings.screen) && table.midGame) this.screen = table.settings.screen;
    this.route();
    goOffline({
      midGame: () => table.midGame,
      onUpdate: (adopt) => {
        this.adoptUpdate = adopt;
        this.requestUpdate();
      },
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private route(): void {
    const { table } = this;
    const fragment = location.hash.slice(1);
    table.failure = undefined;
    if (isScreen(fragment)) {
      this.screen = fragment;
      if (table.settings.screen !== fragment) table.set({ screen: fragment });
      scrollTo(0, 0);
    } else if (/^boutoir/i.test(fragment)) {
      table.attempt(() => (table.received = table.core.readShared(fragment)));
      history.replaceState(null, "", `#${this.screen}`);
    }
    this.requestUpdate();
  }

  private notice(text: string, ...actions: unknown[]): TemplateResult {
    return html`<div class="notice row"><p>${text}</p>${actions}</div>`;
  }

  private notices(): TemplateResult {
    const { table, adoptUpdate } = this;
    const { text } = table;
    const dismiss = (forget: () => unknown): TemplateResult =>
      button(text.dismiss, () => {
        forget();
        this.requestUpdate();
      });
    const event = (name: StorageEvent): TemplateResult =>
      this.notice(
        text.storage[name],
        name === "unreadable" ? rescueButton(table) : nothing,
        dismiss(() => table.events.delete(name)),
      );
    return html`<div class="notices" role="alert">
      ${table.unsaved ? this.notice(text.storage.unsaved) : nothing}${[...table.events].map(event)}
      ${
        table.failure
          ? this.notice(
              table.failure,
              dismiss(() => (table.failure = undefined)),
            )
          : nothing
      }
      ${adoptUpdate && !table.midGame ? this.notice(text.updateReady, button(text.update, adoptUpdate, "primary")) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { table, screen } = this;
    const { text, language } = table;
    const other = language === "fr" ? "en" : "fr";
    const tab = (name: ScreenName): TemplateResult =>
      html`<a href="#${name}" aria-current=${name === screen ? "page" : nothing}>${text.screens[name]}</a>`;
    return html`<header class="top">
        <img src=${icon} alt="" width="32" height="32" /><h1>Boutoir</h1>
        <nav aria-label=${text.navigation}>${TABS.map(tab)}</nav>
        <button type="button" class="quiet" lang=${other} title=${text.otherLanguage} aria-label="${other.toUpperCase()}, ${text.otherLanguage}"
          @click=${() => table.set({ language: other })}>${other.toUpperCase()}</button>
      </header>
      <main>${this.notices()}${receivedCard(table)}${cache(SCREENS[screen](table))}</main>`;
  }

  protected override willUpdate(): void {
    const { settings, language, text } = this.table;
    const root = document.documentElement;
    const dark = settings.theme === "dark" || (settings.theme !== "light" && prefersDark.matches);
    const theme = dark ? "dark" : "light";
    const title = `${text.screens[this.screen]} · Boutoir`;
    // Setting these again, even to the same value, would restyle the whole page at each keystroke.
    if (root.lang !== language) root.lang = language;
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    if (document.title !== title) document.title = title;
  }
}

define("boutoir-app", App);
