// Form controls, as templates.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../words/index.js";

interface Field {
  /** Unique on the screen: it ties the label and the message to the control. */
  id: string;
  label: string;
  value: unknown;
  set: (text: string) => void;
  error?: string;
  className?: string;
}

interface TextField extends Field {
  /** Asks for the digits-only keyboard, which has no minus sign or slash. */
  digits?: boolean;
  placeholder?: string;
  /** The id of a `datalist`. */
  list?: string;
}

function labelled({ id, label, error, className = "" }: Field, control: TemplateResult): TemplateResult {
  return html`<div class="field ${className}" part="field"><label for=${id}>${label}</label>${control}<p class="error" id="${id}-error" aria-live="polite">${error}</p></div>`;
}

/** Far past any field's limit, so the message still shows, yet short enough to store and to pass to the core. */
const LONGEST_TEXT = 1000;

function typed(event: Event): string {
  return (event.target as HTMLInputElement).value.slice(0, LONGEST_TEXT).replace(/\p{Surrogate}/gu, "\ufffd");
}

export function textField(field: TextField): TemplateResult {
  const { id, value, set, error, digits, placeholder, list } = field;
  return labelled(
    field,
    html`<input id=${id} part="input" dir="auto" autocomplete="off" spellcheck="false"
      inputmode=${digits ? "numeric" : nothing} placeholder=${placeholder ?? nothing} list=${list ?? nothing}
      aria-invalid=${Boolean(error)} aria-describedby="${id}-error"
      .value=${live(String(value ?? ""))} @input=${(event: Event) => set(typed(event))} />`,
  );
}

/** `options` maps each value to its label. */
export function selectField(field: Field, options: Record<string, string>): TemplateResult {
  const { id, value, set } = field;
  // A value that is none of the options must not pass for the first of them.
  const stray = value && !Object.hasOwn(options, String(value)) ? { [String(value)]: "?" } : {};
  const choices = Object.entries({ ...stray, ...options }).map(
    ([key, label]) => html`<option value=${key} .selected=${live(key === (value ?? ""))}>${label}</option>`,
  );
  return labelled(
    field,
    html`<select id=${id} part="input" @change=${(event: Event) => set(typed(event))}>${choices}</select>`,
  );
}

export function button(label: unknown, click: () => void, className = "", disabled = false): TemplateResult {
  return html`<button type="button" part="button" class=${className} ?disabled=${disabled} @click=${() => click()}>${label}</button>`;
}

export function toggle(label: unknown, on: boolean, set: (on: boolean) => void, className = ""): TemplateResult {
  return html`<button type="button" part="button" class=${className} aria-pressed=${on} @click=${() => set(!on)}>${label}</button>`;
}

/** One of a few values, each a tap away. `options` maps each value to its label. */
export function segments<Value extends string>(
  label: string,
  options: Record<Value, string>,
  value: Value | undefined,
  set: (value: Value) => void,
): TemplateResult {
  const keys = Object.keys(options) as Value[];
  return html`<div class="segments" role="group" aria-label=${label}>${keys.map((key) => toggle(options[key], key === value, () => set(key)))}</div>`;
}

interface Stepper {
  label: string;
  value: number;
  set: (value: number) => void;
  min: number;
  max: number;
  step?: number;
  show?: (value: number) => string;
}

/** A number that needs no keyboard. */
export function stepper(
  words: Words,
  { label, value, set, min, max, step = 1, show = String }: Stepper,
): TemplateResult {
  const nudge = (sign: string, name: string, by: number): TemplateResult =>
    html`<button type="button" class="quiet" aria-label=${name} @click=${() => set(Math.min(max, Math.max(min, value + by)))}>${sign}</button>`;
  return html`<span class="stepper" role="group" aria-label=${label}>${nudge("−", words.less(label), -step)}<span><small>${label}</small><output>${show(value)}</output></span>${nudge("+", words.plus(label), step)}</span>`;
}
