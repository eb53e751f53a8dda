// Set-up mode: the player points at what is missing, and the element keeps the way to it.

import { html, nothing, type TemplateResult } from "lit";
import type { Boutoir } from "../core/api.js";
import { button } from "../ui/controls.js";
import { problemText } from "../words/sentences.js";
import type { SheetWords } from "../words/sheet.js";
import { isControl, textOf } from "./controls.js";
import { attributeOf, type Field, isUsual, type Settings, TWIN, USUAL } from "./fields.js";
import { accepts, formOf, isBonus } from "./form.js";
import { inDoubt } from "./layers.js";
import type { Model } from "./model.js";
import { markup, pickFields, type Pointed, selectorFor } from "./picking.js";
import { wordsBefore } from "./pieces.js";
import { nameOf } from "./review.js";
import type { Row } from "./rows.js";

/** The ways to a field, as the ends of its attributes' names. */
type Way = { from?: string; label?: string; after?: string; combine?: string };
type Answer = (words: SheetWords) => string;

export class SetUp {
  /** The fields taken so far. */
  taken: Field[] = [];
  private steps: Field[] = [];
  /** A step is dropped once an earlier answer has settled it. */
  private wantedOnly = false;
  /** The picks join the class and level that are already known. */
  private adding = false;
  /** Why the last click could not be used. */
  private refusal?: Answer;
  /** The way to a small number, while the player says what it is. */
  private small?: Way;
  private picking?: AbortController;

  /** `changed` is told the selector of what should have the focus, if it should move. */
  constructor(
    private readonly model: Model,
    private readonly core: () => Boutoir,
    private readonly changed: (focus?: string) => void,
  ) {}

  get active(): boolean {
    return this.steps.length > 0;
  }

  stop(): void {
    this.steps = [];
    this.picking?.abort();
  }

  /** With no `steps`, asks for what is missing or in doubt; if nothing is, for all the usual fields. */
  start(steps?: Field[], adding = false): void {
    const wanted = USUAL.filter((field) => this.isWanted(field));
    this.stop();
    this.steps = steps ?? (wanted.length ? wanted : [...USUAL]);
    this.wantedOnly = !steps && wanted.length > 0;
    this.adding = adding;
    this.taken = [];
    this.refusal = this.small = undefined;
    this.picking = new AbortController();
    pickFields(this.picking.signal, {
      picked: (pointed) => this.picked(pointed),
      cancelled: () => this.advance(Infinity),
      isValue: (text) => accepts(this.core(), this.steps[0]!, text),
    });
    this.changed(".prompt p");
  }

  private rowOf(field: Field): Row | undefined {
    const rows = this.model.reading?.rows ?? [];
    return (
      rows.find((row) => row.field === field && row.source !== "none") ?? rows.find((row) => row.field === TWIN[field])
    );
  }

  private isWanted(field: Field): boolean {
    const { missing = [], problems = [] } = this.model.reading ?? {};
    const row = this.rowOf(field);
    return Boolean(
      missing.includes(field) || row?.missing || row?.doubt || problems.some(({ path }) => path === field),
    );
  }

  private advance(by = 1): void {
    this.model.read(this.core());
    this.steps = this.steps.slice(by).filter((field) => !this.wantedOnly || this.isWanted(field));
    this.refusal = this.small = undefined;
    if (!this.active) this.stop();
    this.changed(this.active ? (by ? undefined : ".prompt p") : ".set-up button");
  }

  private picked({ element, caret }: Pointed): void {
    const [core, step] = [this.core(), this.steps[0]!];
    if (this.small) return;
    const from = selectorFor(element, this.model.host.roots);
    const text = textOf(element);
    const isWhole = isControl(element) || (text && (accepts(core, step, text) || isBonus(core, step, text)));
    const after = !isWhole && !this.adding && caret && wordsBefore(element, ...caret);
    if (!isWhole && !after) return this.refuse((words) => words.sheet.noValue);
    if (!this.adding) return this.take({ from, after: after || undefined });
    this.take({ from: `${this.selectorsOf(step)}, ${from}`, combine: "list" });
  }

  private selectorsOf(field: Field): string {
    const { host, settings } = this.model;
    const [places] = host.placesOf(field);
    return settings[`${field}-from`] || places.map((place) => selectorFor(place as Element, host.roots)).join(", ");
  }

  private refuse(answer: Answer): void {
    this.refusal = answer;
    this.changed();
  }

  /** Tries a way on the page itself, and keeps it only if it leads to a value. */
  private take(way: Way): void {
    const { model } = this;
    const step = this.steps[0]!;
    const before = [model.recalled("picks"), model.recalled("typed")] as const;
    this.save(step, way);
    const row = this.rowOf(step);
    const refusal = this.faultIn(row, way);
    if (refusal) {
      model.keep("picks", before[0]);
      model.keep("typed", before[1]);
      return this.refuse(refusal);
    }
    if (row!.doubt === "small") {
      this.small = way;
      this.refusal = undefined;
      return this.changed(".prompt p");
    }
    if (row!.doubt === "signed") this.save(TWIN[step]!, way);
    this.took();
  }

  private faultIn(row: Row | undefined, { label }: Way): Answer | undefined {
    if (!row || row.gap === "notFound") return (words) => (label ? words.sheet.noCaption(label) : words.sheet.noValue);
    // A blank sheet can be set up before it is filled in.
    if (row.gap === "empty") return undefined;
    const [problem] = this.core().inspect(formOf({ [row.field]: (row.text || row.held).slice(0, 200) })).problems;
    return problem && ((words) => problemText(words, problem));
  }

  private save(field: Field, way: Way): void {
    const { model } = this;
    const names = [field, TWIN[field] ?? field].map(attributeOf).join("|");
    // An empty setting switches off the attribute of the same name.
    const replaced = Object.keys(model.settings).filter((name) =>
      RegExp(`^(${names})-(from|label|after|combine)`).test(name),
    );
    const picks: Settings = { ...model.recalled("picks"), ...Object.fromEntries(replaced.map((name) => [name, ""])) };
    for (const [end, value] of Object.entries(way)) if (value) picks[`${attributeOf(field)}-${end}`] = value;
    model.keep("picks", picks);
    model.forget(field);
    model.read(this.core());
  }

  private took(): void {
    this.taken.push(this.steps[0]!);
    this.advance();
  }

  private settle(asBonus: boolean): void {
    const step = this.steps[0]!;
    if (asBonus) this.save(TWIN[step]!, this.small!);
    else this.model.confirm(step, inDoubt(this.rowOf(step)!));
    this.took();
    if (this.active) this.changed(".prompt p");
  }

  private callMonster(): void {
    this.model.keep("picks", { ...this.model.recalled("picks"), "character-class": "monster" });
    this.taken.push("class");
    this.advance(0);
  }

  private forget(): void {
    this.model.keep("picks", {});
    this.changed(".set-up button");
  }

  /** Stays in sight while the player scrolls through the sheet. */
  prompt(words: SheetWords): TemplateResult | typeof nothing {
    const [step] = this.steps;
    if (!step) return nothing;
    const { reading } = this.model;
    const taken = this.taken
      .flatMap((field) => this.rowOf(field) ?? [])
      .map(({ field, text }) => `✓ ${nameOf(words, field, reading)}${words.colon}${text || words.sheet.empty}`);
    const name = html`<b>${nameOf(words, step, reading)}</b>`;
    const question = this.small
      ? html`${name} ${words.sheet.scoreOrBonus(this.rowOf(step)?.text ?? "")}`
      : html`${name}${step === "size" ? ` (${words.sheet.sizeHint})` : ""}${words.colon}${words.sheet.pick}`;
    return html`<div class="prompt card row" part="prompt">
      <p role="status" tabindex="-1"><span class="taken">${taken.join(" ")}</span>${question}<span class="error">${this.refusal?.(words)}</span></p>
      ${this.answers(words, step)}${button(words.sheet.stop, () => this.advance(Infinity))}
    </div>`;
  }

  private answers(words: SheetWords, step: Field): unknown[] {
    if (this.small)
      return [false, true].map((is) =>
        button(is ? words.sheet.bonus : words.sheet.score, () => this.settle(is), "primary"),
      );
    const byCaption = ({ key, target }: KeyboardEvent & { target: HTMLInputElement }): void => {
      if (key !== "Enter" || !target.value.trim()) return;
      this.take({ label: target.value.trim() });
      if (!this.refusal) target.value = "";
    };
    const mayBeMonster =
      this.wantedOnly && isUsual(step) && this.rowOf("class") === undefined && this.isWanted("class");
    return [
      this.adding
        ? nothing
        : html`<input aria-label=${words.sheet.caption} placeholder=${words.sheet.caption} @keydown=${byCaption} />`,
      mayBeMonster ? button(words.sheet.monster, () => this.callMonster()) : nothing,
      button(words.sheet.skip, () => this.advance()),
    ];
  }

  render(words: SheetWords): TemplateResult {
    const { settings, reading } = this.model;
    const picked = Object.keys(this.model.recalled("picks")).length > 0;
    const isListed = (field: Field) => {
      const [places] = this.model.host.placesOf(field);
      return places.length > 0 && places.every((place) => place instanceof Element);
    };
    const mayAdd =
      (picked || this.rowOf("level")?.doubt === "unpaired") &&
      !reading?.monster &&
      isListed("class") &&
      isListed("level");
    return html`<div class="row set-up">
        ${button(words.sheet.setUp, () => this.start(), reading?.missing.length ? "primary" : "")}
        ${mayAdd ? button(words.sheet.addClass, () => this.start(["class", "level"], true)) : nothing}
        ${picked ? button(words.sheet.forget, () => this.forget(), "quiet") : nothing}
      </div>
      ${picked ? copyable(words.sheet.paste, markup(settings), 6) : nothing}`;
  }
}

export function copyable(label: string, text: string, rows: number): TemplateResult {
  const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<label class="hint">${label}<textarea readonly rows=${rows} .value=${text} @focus=${select}></textarea></label>`;
}
