import { html, nothing, type TemplateResult } from "lit";
import type { CharacterForm } from "../core/api.js";
import type { Character, RulingChanges } from "../generated/types.js";
import "../ui/character.js";
import { button } from "../ui/controls.js";
import "../ui/duel.js";
import type { Duel } from "../ui/duel.js";
import { define } from "../ui/part.js";
import { duelForms } from "./examples.js";
import { FIGHT } from "./games.js";
import { Screen } from "./screen.js";
import { joinParty, shareBox } from "./sharing.js";

/** Two characters, and any manoeuvre of the first against the second. */
class DuelScreen extends Screen {
  private swap(): void {
    const [attacker, defender] = duelForms(this.table);
    this.querySelector<Duel>("boutoir-duel")?.restart();
    this.table.set({ duel: [defender, attacker] });
  }

  private passOn(character: Character | null): unknown {
    const { table } = this;
    if (!character) return nothing;
    const join = button(table.words.page.joinParty, () => table.attempt(() => joinParty(table, character)));
    return html`<h3>${table.words.page.share}</h3>${shareBox(table, { character })}${join}`;
  }

  protected override render(): TemplateResult {
    const { table, core, words } = this;
    const rulings = table.keeper(FIGHT).game.rulings();
    const forms = duelForms(table);
    const characters = forms.map((form) => core.inspect(form, rulings).character);
    const side = (index: 0 | 1, title: string): TemplateResult => {
      const edited = ({ detail }: CustomEvent<CharacterForm>): void =>
        table.set({ duel: index === 0 ? [detail, forms[1]] : [forms[0], detail] });
      return html`<section class="card duellist" aria-labelledby="duellist-${index}">
        <h2 id="duellist-${index}">${title}</h2>
        <boutoir-character .core=${core} .words=${words} .rulings=${rulings} .value=${forms[index]} .extra=${() => this.passOn(characters[index] ?? null)} @edited=${edited}></boutoir-character>
      </section>`;
    };
    return html`<div class="duellists">
        ${side(0, words.attacker)}
        <button type="button" class="swap" aria-label=${table.words.page.swap} title=${table.words.page.swap} @click=${this.swap}>⇄</button>
        ${side(1, words.defender)}
      </div>
      <section class="card stack arena" aria-labelledby="duel-manoeuvre">
        <h2 id="duel-manoeuvre">${words.manoeuvre}</h2>
        <boutoir-duel .core=${core} .words=${words} .rulings=${rulings} .actor=${characters[0]} .opponent=${characters[1]}
          @ruled=${({ detail }: CustomEvent<RulingChanges>) => table.attempt(() => table.setRulings(detail))}></boutoir-duel>
      </section>`;
  }
}

define("boutoir-duel-screen", DuelScreen);
