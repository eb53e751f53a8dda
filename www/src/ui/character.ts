import { html, nothing, type TemplateResult } from "lit";
import type { CharacterForm } from "../core/api.js";
import type { Character, Feat, Inspection, Rulings, Weapon } from "../generated/types.js";
import { problemText, wordFor } from "../words/sentences.js";
import { selectField, textField, toggle } from "./controls.js";
import { define, Part, properties } from "./part.js";
import { scoreTiles } from "./sums.js";

type Key = keyof Character;

const TRIO = ["level", "str", "dex"];
const UNSIGNED: Key[] = ["str", "dex", "cmd", "legs", "freeHands", "thac0", "hp"];

let forms = 0;

/** A character's form, with live scores. Fires `edited` with the whole form at each keystroke. */
export class CharacterFields extends Part {
  static override properties = properties("value", "rulings", "featured", "omitted", "extra");
  declare value: CharacterForm;
  declare rulings: Rulings;
  /** Rarely used fields to show unfolded. */
  featured: Key[] = [];
  omitted: Key[] = [];
  /** More to draw at the end of the fold. */
  declare extra?: () => unknown;
  private readonly idPrefix = `character${++forms}-`;
  declare private inspection: Inspection;
  /** The fold holds most of the fields, so it is not drawn until it is needed. */
  private foldDrawn = false;

  private set(key: Key, value: unknown): void {
    const form = { ...this.value, [key]: value };
    if (value === "" || value === undefined) delete form[key];
    this.emit("edited", form);
  }

  /** Three fields share a line, and their messages a wider one below it, so those name their field. */
  private error(path: string): string | undefined {
    const text = this.fault(path);
    return text && TRIO.includes(path) ? `${wordFor(this.words, path)}${this.words.colon}${text}` : text;
  }

  private fault(path: string): string | undefined {
    const problem = this.inspection.problems.find((candidate) => candidate.path === path);
    if (path === "class" && problem?.code === "unknownWord") return this.words.unknownClass(problem.value);
    if (problem) return problemText(this.words, problem);
    // A form that has not been started is not wrong yet.
    const started = Object.keys(this.value).some((key) => key === "class" || TRIO.includes(key));
    return started && this.inspection.missing.includes(path) ? String(this.words.faults.missing) : undefined;
  }

  private field(key: Key, className = ""): Parameters<typeof selectField>[0] {
    const { words, value } = this;
    const set = (text: string): void => this.set(key, text);
    return {
      id: this.idPrefix + key,
      label: words.fields[key],
      value: value[key],
      set,
      error: this.error(key),
      className,
    };
  }

  private text(key: Key): TemplateResult {
    const placeholder = key === "legs" || key === "freeHands" ? "2" : undefined;
    return textField({ ...this.field(key), digits: UNSIGNED.includes(key), placeholder });
  }

  /** Hit dice and several levels need more than digits. */
  private level(): TemplateResult {
    const field = this.field("level");
    const isMonster = /^\s*mons/i.test(String(this.value.class));
    const digits = !isMonster && !/[/,+-]/.test(String(this.value.class));
    return textField({ ...field, digits, label: isMonster ? this.words.hitDice : field.label });
  }

  private weapon(): TemplateResult {
    const { words } = this;
    const weapon = this.value.weapon as Weapon | undefined;
    const setKind = (kind: string): void => this.set("weapon", kind && { ...weapon, kind });
    const reach = textField({
      id: `${this.idPrefix}reach`,
      label: words.fields.reach,
      value: weapon?.reach,
      digits: true,
      error: this.error("weapon.reach"),
      set: (text) => this.set("weapon", { ...weapon, reach: text || undefined }),
    });
    return html`${selectField({ ...this.field("weapon", "half"), value: weapon?.kind, set: setKind }, { "": words.none, ...words.weapons })}${weapon ? reach : nothing}`;
  }

  private switches(): TemplateResult {
    const { words, value } = this;
    const feats = (value.feats ?? []) as Feat[];
    const feat = (name: Feat): TemplateResult =>
      toggle(words.feats[name], feats.includes(name), (on) =>
        this.set("feats", on ? [...feats, name] : feats.filter((other) => other !== name)),
      );
    const prone = toggle(words.fields.prone, value.prone === true, (on) => this.set("prone", on || undefined));
    return html`<div class="row">
      ${this.omitted.includes("prone") ? nothing : prone}
      ${toggle(words.fields.humanoid, value.humanoid !== false, (on) => this.set("humanoid", on ? undefined : false))}
      ${feat("grapple")}${feat("trip")}
    </div>`;
  }

  private folded(): TemplateResult {
    const { words, value } = this;
    // The other AC order's field shows only if it holds something.
    const attack = (["thac0", "attackBonus"] as const).filter(
      (key) => key in value || (key === "thac0") === (this.rulings.ac === "descending"),
    );
    const figures: Key[] = ["hp", ...attack, "ac", "dexAcBonus", "escapeArtist", "acrobatics", "legs", "freeHands"];
    const outright: Key[] = ["cma", "cmd", "strBonus", "dexBonus", "cmaBonus", "cmdBonus"];
    const texts = (keys: Key[]): TemplateResult[] =>
      keys.filter((key) => !this.featured.includes(key) && !this.omitted.includes(key)).map((key) => this.text(key));
    return html`<div class="stack">
      ${this.switches()}
      <div class="fields">
        ${selectField({ ...this.field("shield", "half"), value: value.shield ?? "none" }, words.shields)}${this.weapon()}${texts(figures)}
      </div>
      <p class="hint">${words.moreHint}</p>
      <div class="fields">${texts(outright)}</div>
      ${this.extra?.()}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { words, value } = this;
    this.inspection = this.core.inspect(value, this.rulings);
    this.foldDrawn ||= this.inspection.problems.length > 0;
    const list = `${this.idPrefix}classes`;
    return html`${scoreTiles(words, this.inspection)}
      <div class="fields">
        ${textField(this.field("name", "wide"))}
        ${textField({ ...this.field("class", "half"), list })}
        ${selectField({ ...this.field("size", "half"), value: value.size ?? "medium" }, words.sizes)}
        <div class="trio wide">${this.level()}${this.text("str")}${this.text("dex")}</div>
        ${this.featured.map((key) => this.text(key))}
      </div>
      <datalist id=${list}>${words.classes.split(" ").map((name) => html`<option value=${name}></option>`)}</datalist>
      <details @toggle=${this.drawFold}><summary @click=${this.drawFold}>${words.more}</summary>${this.foldDrawn ? this.folded() : nothing}</details>`;
  }

  private drawFold(): void {
    if (!this.foldDrawn) this.requestUpdate();
    this.foldDrawn = true;
  }

  /** A message must not stay hidden in the fold. */
  protected override updated(): void {
    this.querySelector("details [aria-invalid=true]")?.closest("details")?.setAttribute("open", "");
  }
}

define("boutoir-character", CharacterFields);
