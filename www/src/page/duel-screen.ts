import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CharacterForm } from "../core/api.js";
import type { Character, Inspection, RulingChanges } from "../generated/types.js";
import "../ui/character.js";
import { button } from "../ui/controls.js";
import type { DuelMemory } from "../ui/duel-play.js";
import "../ui/duel.js";
import type { Duel } from "../ui/duel.js";
import "../ui/paste-box.js";
import { define, properties } from "../ui/part.js";
import { scoreTiles } from "../ui/sums.js";
import { problemText } from "../words/sentences.js";
import { replaceSeat, type Seat, seat, seatPicker } from "./duellists.js";
import { duelForms } from "./examples.js";
import { joinParty } from "./newcomer.js";
import { Screen } from "./screen.js";
import { shareBox } from "./sharing.js";

const MEMORY = "duel";

/** Wide enough for the forms to stand beside the manoeuvres: see duel.css. */
const isWide = matchMedia("(min-width: 1000px)");

/** Two characters, and any manoeuvre of the first against the second. */
class DuelScreen extends Screen {
  static override properties = { ...Screen.properties, ...properties("unfolded") };
  /** On a phone, the forms fold away once a character has been entered. */
  declare private unfolded: boolean;
  private readonly redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    isWide.addEventListener("change", this.redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    isWide.removeEventListener("change", this.redraw);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { table, core } = this;
    const isEntered = (): boolean => core.inspect(duelForms(table)[0], table.rulings).cma !== null;
    this.unfolded ??= !table.settings.duel || !isEntered();
  }

  private restart(): void {
    this.querySelector<Duel>("boutoir-duel")?.restart();
  }

  private swap(): void {
    const [attacker, defender] = duelForms(this.table);
    this.restart();
    this.table.set({ duel: [defender, attacker] });
  }

  private passOn(character: Character | null): unknown {
    const { table } = this;
    if (!character) return nothing;
    const join = button(table.words.page.joinParty, () => table.attempt(() => joinParty(table, character)));
    return html`<h3>${table.words.page.share}</h3>${shareBox(table, { character })}${join}`;
  }

  private pasteBox(): TemplateResult {
    const { table, core, words } = this;
    const picked = ({ detail }: CustomEvent<Character>): void => {
      this.restart();
      replaceSeat(table, 1, detail);
    };
    return html`<details class="duel-paste"><summary>${words.duel.paste}</summary>
      <boutoir-paste-box .core=${core} .words=${words} .rulings=${table.rulings} @picked=${picked}></boutoir-paste-box></details>`;
  }

  private cmdField(form: CharacterForm): TemplateResult {
    const set = ({ target }: Event): void => {
      const { cmd: _cmd, ...rest } = form;
      const cmd = (target as HTMLInputElement).value.slice(0, 20).trim();
      seat(this.table, 1, cmd ? { ...rest, cmd } : rest);
    };
    return html`<input class="typed-score" aria-label=${this.words.duel.typeCmd} inputmode="numeric" autocomplete="off"
      .value=${live(String(form.cmd ?? ""))} @input=${set} @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />`;
  }

  private side(index: Seat, form: CharacterForm, inspection: Inspection): TemplateResult {
    const { table, core, words } = this;
    const title = index === 0 ? words.attacker : words.defender;
    const isOpen = this.unfolded || isWide.matches;
    const edited = ({ detail }: CustomEvent<CharacterForm>): void => seat(table, index, detail);
    const [problem] = inspection.problems;
    const content = isOpen
      ? html`<boutoir-character .core=${core} .words=${words} .rulings=${table.rulings} .value=${form} .scoreless=${true} .seat=${index === 0 ? "actor" : "opponent"}
          .extra=${() => this.passOn(inspection.character)} @edited=${edited}></boutoir-character>${index === 1 ? this.pasteBox() : nothing}`
      : problem && html`<p class="error">${problemText(words, problem)}</p>`;
    return html`<section class="card duellist ${isOpen ? "" : "folded"}" aria-labelledby="duellist-${index}">
      <h2 id="duellist-${index}" class=${isOpen ? "" : "unseen"}>${title}</h2>
      ${seatPicker(table, index, () => this.restart())}
      ${scoreTiles(words, inspection, index === 1 ? this.cmdField(form) : undefined)}${content}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { table, core, words, unfolded } = this;
    const { rulings } = table;
    const [attacker, defender] = duelForms(table);
    const [actor, opponent] = [core.inspect(attacker, rulings), core.inspect(defender, rulings)];
    return html`<div class="duellists ${unfolded ? "unfolded" : ""}">
        ${this.side(0, attacker, actor)}
        <div class="between">
          <button type="button" class="swap" aria-label=${words.page.swap} title=${words.page.swap} @click=${this.swap}>⇄</button>
          <button type="button" class="fold" aria-expanded=${unfolded} aria-label=${words.duel.forms} title=${words.duel.forms} @click=${() => (this.unfolded = !unfolded)}>${unfolded ? "▴" : "✎"}</button>
        </div>
        ${this.side(1, defender, opponent)}
      </div>
      <section class="card stack arena" aria-labelledby="duel-manoeuvre">
        <h2 id="duel-manoeuvre">${words.manoeuvre}</h2>
        <boutoir-duel .core=${core} .words=${words} .rulings=${rulings} .actor=${actor.usable} .opponent=${opponent.usable}
          .memory=${table.drafts.get(MEMORY)} @remembered=${({ detail }: CustomEvent<DuelMemory>) => table.drafts.set(MEMORY, detail)}
          @ruled=${({ detail }: CustomEvent<RulingChanges>) => table.attempt(() => table.setRulings(detail))}></boutoir-duel>
      </section>`;
  }
}

define("boutoir-duel-screen", DuelScreen);
