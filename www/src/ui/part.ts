import { LitElement, type PropertyDeclarations } from "lit";
import type { Boutoir } from "../core/api.js";
import type { Words } from "../words/index.js";

/** Declares properties that are set from templates, never from attributes. */
export function properties(...names: string[]): PropertyDeclarations {
  return Object.fromEntries(names.map((name) => [name, { attribute: false }]));
}

/** A component drawn in its parent's tree, so that one style sheet and one set of CSS parts serve all. */
export class Part extends LitElement {
  static override properties = properties("core", "words");
  declare core: Boutoir;
  declare words: Words;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Tells the parent, and nobody outside the shadow root. */
  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/** Registers an element, unless another copy of the script already has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
