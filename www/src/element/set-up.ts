// Set-up mode: the player points at each field in turn, and the element keeps the selectors.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../ui/controls.js";
import { textsOf } from "./controls.js";
import { type Settings, USUAL, type UsualField } from "./fields.js";
import type { Model } from "./model.js";
import { markup, pickFields, selectorFor } from "./picking.js";
import type { SheetWords } from "../words/sheet.js";

export class SetUp {
  private steps: UsualField[] = [];
  /** The picks join the class and level that are already known. */
  private adding = false;
  private picking?: AbortController;

  /** `changed` is told the selector of what should have the focus, if it should move. */
  constructor(
    private readonly model: Model,
    private readonly changed: (focus?: string) => void,
  ) {}

  stop(): void {
    this.steps = [];
    this.picking?.abort();
  }

  private start(steps: UsualField[], adding = false): void {
    this.stop();
    this.steps = steps;
    this.adding = adding;
    this.picking = new AbortController();
    pickFields(
      this.picking.signal,
      (field) => this.picked(field),
      () => this.advance(Infinity),
    );
    this.changed(".prompt p");
  }

  private advance(by = 1): void {
    this.steps = this.steps.slice(by);
    if (!this.steps.length) this.stop();
    this.changed(this.steps.length ? undefined : ".set-up button");
  }

  private picked(field: Element): void {
    const { host, settings } = this.model;
    const step = this.steps[0]!;
    const selector = selectorFor(field, host.areas.at(-1)!);
    const known = this.adding && settings[`${step}-from`];
    // "+2" is a bonus, though the score was asked for.
    const isBonus = (step === "str" || step === "dex") && /^[+\u2212-]/.test(textsOf(field)[0]!);
    if (known) this.save({ [`${step}-from`]: `${known}, ${selector}`, [`${step}-combine`]: "list" });
    else this.save({ [`${step}${isBonus ? "-bonus" : ""}-from`]: selector });
  }

  private save(picks: Settings): void {
    const step = this.steps[0]!;
    const earlier = { ...this.model.settings, ...this.model.recalled("picks") };
    // An empty setting switches off the attribute of the same name.
    const replaced = Object.keys(earlier).filter((name) => RegExp(`^${step}(-bonus)?-(from|label|combine)`).test(name));
    const cleared = Object.fromEntries(replaced.map((name) => [name, ""]));
    this.model.keep("picks", { ...this.model.recalled("picks"), ...cleared, ...picks });
    this.model.forget(step);
    this.advance();
  }

  private forget(): void {
    this.model.keep("picks", {});
    this.changed(".set-up button");
  }

  /** Stays in sight while the player scrolls through the sheet. */
  prompt(words: SheetWords): TemplateResult | typeof nothing {
    const [step] = this.steps;
    if (!step) return nothing;
    const byCaption = ({ key, target }: KeyboardEvent & { target: HTMLInputElement }): void => {
      if (key !== "Enter" || !target.value.trim()) return;
      this.save({ [`${step}-label`]: target.value.trim() });
      target.value = "";
    };
    return html`<div class="prompt card row" part="prompt">
      <p role="status" tabindex="-1">${words.sheet.pick}${words.colon}<b>${words.fields[step]}</b>${step === "size" ? ` (${words.sheet.sizeHint})` : ""}</p>
      ${this.adding ? nothing : html`<input aria-label=${words.sheet.caption} placeholder=${words.sheet.caption} @keydown=${byCaption} />`}
      ${button(words.sheet.skip, () => this.advance())}${button(words.sheet.stop, () => this.advance(Infinity))}
    </div>`;
  }

  render(words: SheetWords): TemplateResult {
    const { settings } = this.model;
    const picked = Object.keys(this.model.recalled("picks")).length > 0;
    const paired = settings["class-from"] && settings["level-from"];
    return html`<div class="row set-up">
        ${button(words.sheet.setUp, () => this.start([...USUAL]))}
        ${picked && paired ? button(words.sheet.addClass, () => this.start(["class", "level"], true)) : nothing}
        ${picked ? button(words.sheet.forget, () => this.forget(), "quiet") : nothing}
      </div>
      ${picked ? copyable(words.sheet.paste, markup(settings), 8) : nothing}`;
  }
}

export function copyable(label: string, text: string, rows: number): TemplateResult {
  const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<label class="hint">${label}<textarea readonly rows=${rows} .value=${text} @focus=${select}></textarea></label>`;
}
