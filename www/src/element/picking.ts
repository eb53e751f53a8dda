// Set-up mode's side in the host page: catching the field that the player points at, and naming it.

import { closest, CONTROLS, controlsOf, isVisible, query, type Root, TAG } from "./dom.js";
import type { Settings } from "./fields.js";

/** Calls back with each field clicked, or given Enter, until `signal` aborts. The host sees neither. */
export function pickFields(signal: AbortSignal, picked: (field: Element) => void, cancelled: () => void): void {
  const handle = (event: Event) => {
    const { key } = event as KeyboardEvent;
    if (key === "Escape") return cancelled();
    const target = event.composedPath()[0];
    if (!(target instanceof Element) || closest(target, TAG) || (key && key !== "Enter")) return;
    const field = fieldAt(target);
    if (!field) return;
    event.preventDefault();
    event.stopPropagation();
    // A disabled control gets no click, only pointer events.
    if (key || event.type === (field.matches(":disabled") ? "pointerup" : "click")) {
      field.animate({ outline: ["4px solid #e8a200", "4px solid transparent"] }, 900);
      picked(field);
    }
  };
  for (const type of ["mousedown", "pointerup", "click", "keydown"]) {
    addEventListener(type, handle, { capture: true, signal });
  }
}

/** Tabs, links and buttons keep working, so that the player can reach every page of the sheet. */
function fieldAt(target: Element): Element | undefined {
  const control = target.closest(CONTROLS) ?? target.closest("label")?.control;
  if (control) return control;
  if (target.closest("a,button,input,summary,nav,[role=tab]")) return undefined;
  const [only, other] = controlsOf(target);
  return other || (only === target && target.childElementCount > 1) ? undefined : only;
}

/** A selector that finds this field again after a reload. */
export function selectorFor(element: Element, roots: Root[]): string {
  const isRadio = element.matches("[type=radio]");
  const name = element.getAttribute("name");
  const byName = `[name="${name?.replace(/["\\]/g, "\\$&")}"]`;
  // Frameworks make up ids such as ":r1:" and "input-4821", which change at each load.
  const byId = !isRadio && /^[a-z][a-z_-]*\d?$/i.test(element.id) && `#${element.id}`;
  if (byId && query(roots, byId).length === 1) return byId;
  if (name && (isRadio || !query(roots, byName).some((other) => other !== element && isVisible(other)))) return byName;
  if (element === document.body) return "body";
  if (roots.includes(element)) return ":scope";
  const parent = element.parentNode as Element | ShadowRoot;
  let rank = 0;
  for (let it: Element | null = element; it; it = it.previousElementSibling)
    rank += +(it.localName === element.localName);
  const step = `${element.localName}:nth-of-type(${rank})`;
  if (parent instanceof ShadowRoot) {
    return `${roots[0] === parent ? "" : `${selectorFor(parent.host, roots)} >>> `}:host > ${step}`;
  }
  return `${selectorFor(parent, roots)} > ${step}`;
}

/** The element's markup with these settings. */
export function markup(settings: Settings): string {
  const attributes = Object.entries(settings).flatMap(([name, value]) => {
    if (!value && /-(from|label|combine)$/.test(name)) return [];
    const text = value!.replace(/&/g, "&amp;");
    return /^[^']*"[^']*$/.test(text) ? `\n  ${name}='${text}'` : `\n  ${name}="${text.replace(/"/g, "&quot;")}"`;
  });
  return `<script src="boutoir.js"></script>\n<${TAG}${attributes.join("")}\n></${TAG}>`;
}
