import { html, type TemplateResult } from "lit";
import type { Character, Manoeuvre, Rulings } from "../../generated/types.js";
import { button } from "../../ui/controls.js";
import { define } from "../../ui/part.js";
import { scoreTiles } from "../../ui/sums.js";
import { signed } from "../../words/phrases.js";
import { FIGHT } from "../games.js";
import { Screen } from "../screen.js";
import { rulingText } from "./describe.js";

/** Neighbouring scores with the same bonus share a column: "8–11". */
function abilityColumns(bonuses: number[]): [string, number][] {
  return bonuses.flatMap((bonus, index): [string, number][] => {
    if (bonuses[index - 1] === bonus) return [];
    const run = bonuses.slice(index).findIndex((other) => other !== bonus);
    const last = run < 0 ? bonuses.length : index + run;
    return [[last === index + 1 ? `${last}` : `${index + 1}–${last}`, bonus]];
  });
}

function strip(title: string, columns: [string, number][]): TemplateResult {
  return html`<h3>${title}</h3><dl class="strip">${columns.map(([label, value]) => html`<div><dt>${label}</dt><dd>${signed(value)}</dd></div>`)}</dl>`;
}

/** The rules on one page under the table's rulings, then the party's cards: made to be printed. */
class SummaryScreen extends Screen {
  private card(character: Character, rulings: Rulings): TemplateResult {
    const { words } = this;
    const sizes: Record<string, string> = words.sizes;
    const career = [character.class, character.level].filter((part) => part !== undefined).join(" ");
    return html`<div class="card stack"><h3><bdi>${character.name}</bdi></h3>
      <p class="hint">${career && `${career} · `}${words.fields.size}${words.colon}${sizes[character.size ?? "medium"]}</p>
      ${scoreTiles(words, this.core.inspect(character, rulings))}</div>`;
  }

  protected override render(): TemplateResult {
    const { table, words } = this;
    const fight = table.keeper(FIGHT).game;
    const { rulings } = table;
    const { combatants, reserve } = fight.view();
    const party = [...combatants.filter(({ side }) => side === "party"), ...reserve];
    const rule = (title: string, body: string): TemplateResult => html`<div><h3>${title}</h3><p>${body}</p></div>`;
    const manoeuvres = Object.keys(words.manoeuvres) as Manoeuvre[];
    const sizes = Object.values(words.sizes).map((size, index): [string, number] => [
      size,
      rulings.sizeValues[index] ?? 0,
    ]);
    const listed = table.rulingsOf(FIGHT).filter((key) => !Array.isArray(rulings[key]));
    return html`<section class="card stack summary">
        <div class="row"><h2>Boutoir · ${table.words.page.screens.summary}</h2>${button(words.rulings.print, () => print(), "primary")}</div>
        <div class="columns">
          ${rule(words.rulings.scores, words.rulings.scoresRule(rulings))}${rule(words.rulings.check, words.checkRule(rulings))}
          ${manoeuvres.map((manoeuvre) => rule(words.manoeuvres[manoeuvre], words.rules[manoeuvre](rulings)))}
        </div>
        ${strip(words.rulings.each.abilityBonuses.title, abilityColumns(rulings.abilityBonuses))}
        ${strip(words.rulings.each.sizeValues.title, sizes)}
        <h3>${words.rulings.manoeuvres}</h3>
        <ul class="columns">${listed.map((key) => html`<li>${rulingText(table, key, rulings[key])}</li>`)}</ul>
        <p class="hint">${words.rulings.manoeuvresSource}.</p>
      </section>
      <section class="stack party-cards ${party.length === 0 ? "empty" : ""}">
        <h2>${words.rulings.party}</h2>
        ${party.length === 0 ? html`<p class="hint">${words.rulings.noParty}</p>` : html`<div class="cards">${party.map(({ character }) => this.card(character, rulings))}</div>`}
      </section>`;
  }
}

define("boutoir-summary-screen", SummaryScreen);
