// Finding a field by the text beside it, for sheets with no names or ids.

import { all, CONTROLS, controlsOf, type Root, wordsOf } from "./dom.js";

const MAX_CAPTION = 60;
const MAX_CLIMB = 3;

/** Each short text of a sheet, as words, with its text node or with the control that bears it as an attribute. */
export type Captions = [words: string, node: Node][];

export function captionsIn(roots: Root[]): Captions {
  const captions: Captions = [];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const text = node.nodeValue!.trim();
      if (text && text.length < MAX_CAPTION) captions.push([wordsOf(text), node]);
    }
  }
  for (const name of ["aria-label", "placeholder"]) {
    for (const control of all(roots, `[${name}]:is(${CONTROLS})`)) {
      captions.push([wordsOf(control.getAttribute(name)!), control]);
    }
  }
  return captions;
}

export function labelled(captions: Captions, matches: (words: string) => boolean): Element[] {
  const found = captions.flatMap(([words, node]) => (matches(words) ? beside(node) : []));
  return [...new Set(found)];
}

function beside(caption: Node): Element[] {
  if (caption instanceof Element) return [caption];
  if (caption.parentElement?.closest("select,textarea,script,style,title,button,a")) return [];
  let node = caption as Text | Element;
  for (let climbed = 0; climbed <= MAX_CLIMB; climbed++) {
    if (node instanceof HTMLLabelElement && node.control) return [node.control];
    if (node instanceof HTMLTableCellElement) return first(cellFor(node));
    const parent = node.parentNode as Root | null;
    if (!parent) break;
    const next = node.nextElementSibling;
    const controls = [...parent.querySelectorAll(CONTROLS)];
    // A caption may also sit under or after the only control of its box.
    if (controls.length === 1 && next?.matches(CONTROLS) !== false) return controls;
    if (controls.length) {
      const after = controls.find(
        (control) => node.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      if (!(parent as HTMLLabelElement).control) return withGroup(after ?? controls.at(-1)!, controls);
    } else if (next?.textContent?.trim() && !(parent as Element).closest?.("label,th")) return [next];
    node = parent as Element;
  }
  return [];
}

/** A heading among headings names the cell below it; any other cell names the next one. */
function cellFor(cell: HTMLTableCellElement): Element | null | undefined {
  const row = cell.parentElement as HTMLTableRowElement;
  if (cell.querySelector(CONTROLS)) return cell;
  if (row.querySelector("td")) return cell.nextElementSibling;
  return row.closest("table")?.rows[row.rowIndex + 1]?.cells[cell.cellIndex];
}

function first(box: Element | null | undefined): Element[] {
  const controls = box ? controlsOf(box) : [];
  return controls[0] ? withGroup(controls[0], controls) : [];
}

function withGroup(control: Element, others: Element[]): Element[] {
  const { type, name } = control as HTMLInputElement;
  return type === "radio" ? others.filter((other) => (other as HTMLInputElement).name === name) : [control];
}
