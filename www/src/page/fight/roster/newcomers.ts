import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Muster, Rulings, Side } from "../../../generated/types.js";
import { button, segments, textField } from "../../../ui/controls.js";
import { define, properties } from "../../../ui/part.js";
import "../../../ui/paste-box.js";
import type { Pasted } from "../../../ui/pasted.js";
import { isolated, signed } from "../../../words/phrases.js";
import { joinParty } from "../../newcomer.js";
import { receive } from "../../sharing.js";
import { type Band, bandOfCreature, bandOfMuster, checked } from "./band.js";
import "./band-card.js";
import "./encounter-list.js";
import { arrival, type Encounter, encounters, freeName, MAX_NAME, replaceEncounter } from "./encounters.js";
import { reserve } from "./reserve.js";
import { ScenePart } from "./scene-part.js";

export const ADD_DRAFT = "fight:add";

type Tab = Side | "encounters";

interface Draft {
  tab: Tab;
  /** What is in the paste box. */
  text: string;
  isCode?: boolean;
  /** None until something is typed or pasted. */
  bands: Band[];
  /** The index of the band whose form shows. One that was typed into the blank form stays open. */
  open?: number | "alone";
  /** Set while the bands are being kept as an encounter. `was` names the one that they came from, and `asOpened` is its JSON. */
  keeping?: { name: string; was?: string; asOpened?: string };
  /** Who joined last, when the form stayed open for the next member. */
  joined?: string;
}

export function hasEntries(draft: Draft | undefined): boolean {
  if (!draft) return false;
  const { bands, text, keeping } = draft;
  // An encounter that was only looked over has nothing to lose.
  const isAsKept = keeping?.name === keeping?.was && keeping?.asOpened === JSON.stringify(bands);
  return (bands.length > 0 && !isAsKept) || text.trim() !== "";
}

/** The list of encounters is no form: there is nothing there to cancel. */
export function isForm(draft: Draft | undefined): boolean {
  return draft?.tab !== "encounters";
}

/** Those who are about to join the fight or an encounter: pasted, typed, or both. */
class Newcomers extends ScenePart {
  static override properties = { ...ScenePart.properties, ...properties("side") };
  /** The side to start on. */
  declare side: Side;
  declare private rulings: Rulings;

  private get draft(): Draft {
    return this.table.drafts.get<Draft>(ADD_DRAFT) ?? { tab: this.side, text: "", bands: [] };
  }

  private change(changes: Partial<Draft>): void {
    this.keepDraft(ADD_DRAFT, { ...this.draft, ...changes });
    // The bar under the panel depends on the tab.
    if (changes.tab) this.table.changed();
  }

  private restart(draft: Pick<Draft, "tab" | "joined">): void {
    this.keepDraft(ADD_DRAFT, { ...draft, text: "", bands: [] });
  }

  private blank(): Band {
    const form = this.draft.tab === "party" ? {} : { class: this.words.groups.monster, level: "1" };
    return { form, count: "", hitPoints: "", doubts: [] };
  }

  /** The blank form counts as a band, so that a nameless monster is one tap away. */
  private get bands(): Band[] {
    const { bands, text } = this.draft;
    return bands.length > 0 || text.trim() ? bands : [this.blank()];
  }

  /** Unless a band is not fit to join. */
  private get musters(): Muster[] | undefined {
    const musters = this.bands.flatMap((band) => checked(this.core, band, this.rulings).muster ?? []);
    return musters.length > 0 && musters.length === this.bands.length ? musters : undefined;
  }

  private pasted({ text, creatures, codes }: Pasted & { text: string }): void {
    if (codes.some(({ rulings }) => rulings)) {
      receive(this.table, text);
      return this.change({ text: "", bands: this.draft.bands.filter(({ isPasted }) => !isPasted) });
    }
    const bands = [...this.draft.bands.filter(({ isPasted }) => !isPasted), ...creatures.map(bandOfCreature)];
    this.change({ text, bands, isCode: codes.length > 0, open: undefined, joined: undefined });
  }

  /** Once corrected, the bands no longer follow the text, and the box is free for more. */
  private setBands(bands: Band[], open: Draft["open"]): void {
    const own = bands.map((band) => (band.isPasted ? { ...band, isPasted: false } : band));
    this.change({ bands: own, text: "", open });
  }

  private join(musters: Muster[]): void {
    const { table, scene, draft } = this;
    const side = draft.tab === "party" ? "party" : "foes";
    const [first] = musters;
    const isMember = side === "party" && musters.length === 1 && first?.count === 1;
    const hp = Number(first?.hitPoints);
    // A player's code may be a newer sheet of someone who is here.
    if (isMember && draft.isCode && (first.hitPoints === undefined || Number.isInteger(hp))) {
      const character = { ...first.character, ...(first.hitPoints !== undefined && { hp }) };
      table.attempt(() => joinParty(table, character, () => this.restart({ tab: side, joined: character.name })));
    } else if (!scene.run(arrival(musters, side))) return;
    else if (!isMember) scene.show(undefined);
    else {
      // The party comes one by one: the cursor goes back to where the last one was entered.
      const start = draft.text ? "textarea" : "boutoir-character input";
      this.restart({ tab: side, joined: first.character.name });
      void this.updateComplete.then(() => requestAnimationFrame(() => this.querySelector<HTMLElement>(start)?.focus()));
    }
  }

  private keep(bands: Muster[], { name, was }: NonNullable<Draft["keeping"]>): void {
    const { table } = this;
    const others = encounters(table).filter((other) => other.name !== was);
    const kept = freeName(others, (name.trim() || this.defaultName(bands)).slice(0, MAX_NAME));
    const keep = (): void => {
      // A trial, so that an encounter too large for a fight is refused now.
      this.core.fight().do(arrival(bands, "foes"));
      replaceEncounter(table, was, { name: kept, ac: this.rulings.ac, bands });
      this.restart({ tab: "encounters" });
    };
    if (table.attempt(keep)) table.tell(({ roster }) => roster.kept(isolated(kept)));
  }

  private defaultName(bands: Muster[]): string {
    return bands.map(({ character }) => character.name).join(", ");
  }

  private openEncounter({ name, ac, bands }: Encounter): void {
    const doubtful = (band: Band): Band =>
      ac === this.rulings.ac || band.form.ac === undefined
        ? band
        : {
            ...band,
            doubts: [{ field: "ac", code: "ambiguous", text: `${band.form.ac}, ${this.words.roster.counted[ac]}` }],
          };
    const opened = bands.map(bandOfMuster).map(doubtful);
    const open = (): void =>
      this.change({
        tab: "foes",
        text: "",
        open: undefined,
        bands: opened,
        keeping: { name, was: name, asOpened: JSON.stringify(opened) },
      });
    if (!hasEntries(this.draft)) return open();
    this.table.ask(({ page: { entries } }) => ({
      text: entries.question,
      answers: [[entries.dropAndGoOn, open]],
      cancel: entries.keep,
    }));
  }

  private cards(): TemplateResult[] {
    const { core, words, rulings, bands, draft } = this;
    const alone = draft.bands.length === 0 || draft.open === "alone";
    return bands.map((band, index) => {
      const open = alone || draft.open === index;
      const changed = ({ detail }: CustomEvent<Band>): void =>
        this.setBands(bands.with(index, detail), alone ? "alone" : index);
      return html`<boutoir-band .core=${core} .words=${words} .rulings=${rulings} .band=${band} .open=${open} .alone=${alone} .isMember=${draft.tab === "party"}
        @changed=${changed} @toggled=${() => this.change({ open: open ? undefined : index })}
        @removed=${() => this.setBands(bands.toSpliced(index, 1), undefined)}></boutoir-band>`;
    });
  }

  /** One tap for all those whose form is folded away. */
  private dexterityOffer(): unknown {
    const { bands, open } = this.draft;
    const worth = (band: Band): number | null =>
      band.form.dexAcBonus === undefined ? checked(this.core, band, this.rulings).inspection.dexAc : null;
    const figures = bands.flatMap((band) =>
      worth(band) === null ? [] : `${isolated(String(band.form.name ?? "?"))}\u00a0${signed(worth(band) ?? 0)}`,
    );
    if (figures.length === 0 || open !== undefined) return nothing;
    const accepted = (band: Band): Band => ({ ...band, form: { dexAcBonus: worth(band) ?? undefined, ...band.form } });
    return button(
      this.words.acceptDexAc(figures.join(", ")),
      () => this.setBands(bands.map(accepted), undefined),
      "offer",
    );
  }

  private submitBar(musters: Muster[] | undefined): TemplateResult {
    const { roster } = this.words;
    const { keeping, tab } = this.draft;
    const count = this.bands.reduce((sum, band) => sum + checked(this.core, band, this.rulings).count, 0);
    const [join, unfit] = [roster.addCount(Math.max(1, count)), !musters];
    if (keeping)
      return html`<div class="submit">${button(join, () => musters && this.join(musters), "", unfit)}<button class="primary" ?disabled=${unfit}>${roster.keep}</button></div>`;
    const prepare = (): void => {
      this.change({ keeping: { name: "" } });
      void this.updateComplete.then(() => this.querySelector<HTMLElement>("#encounter-name")?.focus());
    };
    return html`<div class="submit"><button class="primary" ?disabled=${unfit}>${join}</button>${tab === "foes" ? button(roster.forLater, prepare, "", unfit) : nothing}</div>`;
  }

  private form(): TemplateResult {
    const { core, words, rulings, musters, bands } = this;
    const { roster } = words;
    const { text, tab, keeping, joined } = this.draft;
    const submit = (event: Event): void => {
      event.preventDefault();
      if (musters) return keeping ? this.keep(musters, keeping) : this.join(musters);
    };
    const another = (): void => this.setBands([...bands, this.blank()], bands.length);
    const name =
      keeping &&
      textField({
        id: "encounter-name",
        label: roster.encounterName,
        value: keeping.name,
        placeholder: musters && this.defaultName(musters),
        set: (typed) => this.change({ keeping: { ...keeping, name: typed } }),
      });
    const lacksFigures = bands.some((band) => checked(core, band, rulings).inspection.missing.includes("class"));
    return html`${joined ? html`<div class="notice row"><p>${roster.joined(isolated(joined))}</p>${button(roster.done, () => this.scene.show(undefined))}</div>` : nothing}
      ${tab === "party" || !(keeping || hasEntries(this.draft)) ? reserve(this.scene) : nothing}
      <form class="stack" @submit=${submit}>
        ${name}<boutoir-paste-box .core=${core} .words=${words} .rulings=${rulings} .listed=${false} .text=${text}
          .example=${tab === "party" ? roster.partyExample : undefined} .label=${tab === "party" ? roster.partyLabel : undefined}
          @pasted=${({ detail }: CustomEvent<Pasted & { text: string }>) => this.pasted(detail)}></boutoir-paste-box>
        ${keyed(joined, this.cards())}${this.dexterityOffer()}
        ${this.draft.bands.length > 0 ? html`<div class="row">${button(roster.another[tab === "party" ? "party" : "foes"], another, "quiet")}</div>` : nothing}
        ${lacksFigures ? html`<p class="hint">${roster.needsFigures}</p>` : nothing}
        ${this.submitBar(musters)}
      </form>`;
  }

  protected override render(): TemplateResult {
    const { table, scene, words } = this;
    const { tab, keeping } = this.draft;
    this.rulings = scene.fight.rulings();
    const tabs = { ...words.fight.sides, encounters: words.roster.encounters(encounters(table).length) };
    const pick = (picked: Tab): void => this.change({ tab: picked, keeping: picked === "party" ? undefined : keeping });
    return html`${segments(words.roster.side, tabs, tab, pick)}
      ${
        tab === "encounters"
          ? html`<boutoir-encounters .table=${table} .scene=${scene} @opened=${({ detail }: CustomEvent<Encounter>) => this.openEncounter(detail)}></boutoir-encounters>`
          : this.form()
      }`;
  }
}

define("boutoir-newcomers", Newcomers);
