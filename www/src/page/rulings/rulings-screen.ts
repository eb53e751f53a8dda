import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../../core/errors.js";
import type { RulingChanges, Rulings } from "../../generated/types.js";
import { button, segments, textField, toggle } from "../../ui/controls.js";
import { define } from "../../ui/part.js";
import { problemText } from "../../words/sentences.js";
import { FIGHT } from "../games.js";
import { Screen } from "../screen.js";
import { pasteBox, shareBox } from "../sharing.js";

type Key = keyof Rulings;

const MANOEUVRES_SOURCE = "https://derenworld.eu.org/dwblog/manoeuvres-de-combat";
const MALEFICES_SOURCE = "https://belleepoque-ttrpg.blogspot.com/p/regle-maison-n2-le-combat.html";

class RulingsScreen extends Screen {
  /** What is being typed in a field, and why it is not in force if it is not. */
  private readonly drafts = new Map<string, { text: string; error?: string }>();

  private apply(changes: RulingChanges): void {
    this.drafts.clear();
    this.table.attempt(() => this.table.setRulings(changes));
  }

  private figure(id: string, label: string, value: number, changes: (text: string) => object): TemplateResult {
    const set = (text: string): void => {
      try {
        this.table.setRulings(changes(text));
        this.drafts.set(id, { text });
      } catch (error) {
        if (!isBoutoirError(error)) throw error;
        this.drafts.set(id, { text, error: problemText(this.words, error) });
      }
      this.requestUpdate();
    };
    const draft = this.drafts.get(id);
    // Once the field is left, it shows the value in force, which another tab or a code may change.
    const shown = draft && (draft.error || document.activeElement?.id === id) ? draft.text : value;
    return textField({ id, label, value: shown, error: draft?.error, set });
  }

  private figures(key: Key, values: Record<string, number> | number[], labels: string[]): TemplateResult {
    const fields = Object.entries(values).map(([at, value], index) =>
      this.figure(`${key}-${at}`, labels[index] ?? at, value, (text) => ({
        [key]: Object.assign(structuredClone(values), { [at]: text }),
      })),
    );
    return html`<details><summary>${this.words.rulings.figures}</summary><div class="fields ${key === "abilityBonuses" ? "figures" : ""}">${fields}</div></details>`;
  }

  private presets(rulings: Rulings, name: "d20Abilities" | "pathfinderSizes"): TemplateResult {
    const preset = this.core.presets()[name];
    const keys = Object.keys(preset) as Key[];
    const choice = (label: string, source: RulingChanges): TemplateResult => {
      const inForce = keys.every((key) => JSON.stringify(source[key]) === JSON.stringify(rulings[key]));
      return toggle(label, inForce, () => this.apply(Object.fromEntries(keys.map((key) => [key, source[key]]))));
    };
    return html`<div class="row">${choice(this.words.rulings.defaults, this.core.rulings())}${choice(this.words.rulings[name], preset)}</div>`;
  }

  private control(key: Key, rulings: Rulings): unknown {
    const { title, options } = this.words.rulings.each[key];
    switch (key) {
      case "abilityBonuses": {
        const scores = rulings[key].map((_, index) => String(index + 1));
        return [this.presets(rulings, "d20Abilities"), this.figures(key, rulings[key], scores)];
      }
      case "sizeValues":
        return [
          this.presets(rulings, "pathfinderSizes"),
          this.figures(key, rulings[key], Object.values(this.words.sizes)),
        ];
      case "defenceShifts":
        return this.figures(key, rulings[key], Object.values(this.words.rulings.levels));
      case "flankBonus":
      case "sizeLimit":
        return html`<div class="fields">${this.figure(key, title, rulings[key], (text) => ({ [key]: text }))}</div>`;
      default: {
        const pick = (word: string): void =>
          this.apply({ [key]: typeof rulings[key] === "boolean" ? word === "true" : word });
        return segments<string>(title, options ?? {}, String(rulings[key]), pick);
      }
    }
  }

  private ruling(key: Key, rulings: Rulings): TemplateResult {
    const { words } = this;
    const { title, author, ours } = words.rulings.each[key];
    return html`<div class="stack ruling" data-ruling=${key}>
      <h3>${title}</h3>
      <p><b>${words.rulings.author}${words.colon}</b>${author}</p>
      <p><b>${words.rulings.ours}${words.colon}</b>${ours}</p>
      ${this.control(key, rulings)}
    </div>`;
  }

  private tableCard(rulings: Rulings): TemplateResult {
    const { words, table } = this;
    return html`<section class="card stack">
      <h2>${words.rulings.table}</h2>
      <p class="links"><a href="guide.html" hreflang="fr">${words.rulings.guide}</a> <a href="#summary">${table.words.page.screens.summary}</a> <a href="sheet.html">${words.rulings.sheet}</a></p>
      ${segments(words.rulings.theme, words.rulings.themes, table.settings.theme ?? "auto", (theme) => table.set({ theme }))}
      ${pasteBox(table)}
      <details><summary>${words.rulings.shareRulings}</summary>${shareBox(table, { rulings })}</details>
      <p class="hint">${words.rulings.credits} <a href=${MANOEUVRES_SOURCE} rel="noreferrer">${words.rulings.manoeuvresSource}</a>${this.words.semicolon}<a href=${MALEFICES_SOURCE} rel="noreferrer">${words.rulings.maleficesSource}</a>.</p>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const { rulings } = this.table;
    const keys = Object.keys(words.rulings.each) as Key[];
    const group = (title: string, ofFight: boolean): TemplateResult =>
      html`<section class="card stack"><h2>${title}</h2>${ofFight ? html`<p class="hint">${words.rulings.intro}</p>` : nothing}
        ${keys.filter((key) => this.table.rulingsOf(FIGHT).includes(key) === ofFight).map((key) => this.ruling(key, rulings))}</section>`;
    return html`${this.tableCard(rulings)}
      <div class="stack">${group(words.rulings.manoeuvres, true)}${group(words.rulings.malefices, false)}
        <div class="row">${button(words.rulings.reset, () => this.apply(this.core.rulings()))}</div></div>`;
  }
}

define("boutoir-rulings-screen", RulingsScreen);
