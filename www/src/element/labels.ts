// Finding a field by the text beside it, for sheets with no names or ids.

import { all, CONTROLS, controlsOf, type Root, wordsOf } from "./dom.js";

const MAX_CAPTION = 60;
const NOT_CAPTIONS = "script,style,title,button,nav,a[href^='#']";

/** Each short text of a sheet, as words, with its text node or with the control that bears it as an attribute. */
export type Captions = [words: string, node: Node][];

export function captionsIn(roots: Root[], wanted = /\S/): Captions {
  const captions: Captions = [];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const text = node.nodeValue!.trim();
      if (text.length < MAX_CAPTION && wanted.test(text)) captions.push([wordsOf(text), node]);
    }
  }
  for (const name of ["aria-label", "placeholder"]) {
    for (const control of all(roots, `[${name}]:is(${CONTROLS})`)) {
      captions.push([wordsOf(control.getAttribute(name)!), control]);
    }
  }
  return captions;
}

/** The fields under a caption. Where the markup ties a caption to a control, mere neighbours do not count. */
export function labelled(captions: Captions, matches: (words: string) => boolean): Element[] {
  const nodes = captions.flatMap(([words, node]) => (matches(words) ? node : []));
  const tied = nodes.flatMap(tiedTo);
  return [...new Set((tied.length ? tied : nodes.flatMap(beside)).flatMap(withGroup))];
}

function tiedTo(caption: Node): Element | [] {
  if (caption instanceof Element) return caption;
  const parent = caption.parentElement;
  if (!parent || parent.closest(CONTROLS)) return [];
  const root = parent.getRootNode() as Root;
  const named = parent.id ? root.querySelector(`[aria-labelledby~="${CSS.escape(parent.id)}"]:is(${CONTROLS})`) : null;
  return named ?? parent.closest("label")?.control ?? [];
}

function beside(caption: Node): Element | [] {
  if (caption.parentElement?.closest(`${CONTROLS},${NOT_CAPTIONS}`)) return [];
  // The smallest box that holds anything else decides.
  for (let box = caption.parentNode; box; box = box.parentNode) {
    const items = itemsIn(box);
    if (items.length > 1 && !(box instanceof HTMLTableCellElement && !box.querySelector(CONTROLS))) {
      return pick(items, items.indexOf(caption)) ?? [];
    }
    if (box instanceof HTMLTableCellElement) {
      const cell = cellFor(box);
      return cell ? controlsOf(cell)[0]! : [];
    }
  }
  return [];
}

/** A box's texts and controls, in order. */
function itemsIn(box: Node): Node[] {
  return [...box.childNodes].flatMap((node) => {
    if (node instanceof Element) return node.matches(CONTROLS) ? node : node.matches(NOT_CAPTIONS) ? [] : itemsIn(node);
    return node instanceof Text && /[\p{L}\d]/u.test(node.data) ? node : [];
  });
}

function pick(items: Node[], at: number): Element | undefined {
  // The box's layout, with "t" for a text and "c" for a control.
  const layout = items.map((item) => (item instanceof Element ? "c" : "t")).join("");
  const [before, after] = [layout.slice(0, at), layout.slice(at + 1)];
  const control = (index: number) => items[index] as Element;
  // Captions under their controls.
  if (/^(c+t)+$/.test(layout)) return control(before.lastIndexOf("t") + 1);
  // A line of captions over a line of controls.
  const [, rest = "", controls = ""] = /^(t*)(c*)/.exec(after)!;
  const captions = at - before.lastIndexOf("c") + rest.length;
  if (captions === controls.length) return control(at + captions);
  if (after[0] === "c") return control(at + 1);
  const value = items[at + 1];
  if (!value) return undefined;
  // A caption, a word of help, then the control.
  if (/^ttc+$/.test(layout) && !/\d/.test(value.nodeValue!)) return control(2);
  // A value in plain text must have an element of its own.
  return value.parentElement?.contains(items[at]!) ? undefined : (value.parentElement ?? undefined);
}

/** A column's heading names the cell below it; any other cell names the next one. */
function cellFor(cell: HTMLTableCellElement): Element | null | undefined {
  const row = cell.parentElement as HTMLTableRowElement;
  const below = row.closest("table")?.rows[row.rowIndex + 1]?.cells[cell.cellIndex];
  const isHeading = !row.querySelector("td") || (!row.querySelector(CONTROLS) && below?.querySelector(CONTROLS));
  return isHeading ? below : cell.nextElementSibling;
}

function withGroup(control: Element): Element[] {
  const { type, name, form } = control as HTMLInputElement;
  if (type !== "radio") return [control];
  const radios = all([control.getRootNode() as Root], "[type=radio]") as HTMLInputElement[];
  return radios.filter((radio) => radio.name === name && radio.form === form);
}
