// The host's fields: searched for once, and again only when the page's structure changes.

import { bestCopy, disagree, isUntickedRadio, noteEdit, textsOf, write } from "./controls.js";
import { all, closest, controlsOf, parentOf, query, type Root, rootsIn, TAG, wordsOf } from "./dom.js";
import { attributeOf, type Field, FIELDS, literal, type Settings, TWIN, USUAL, type UsualField } from "./fields.js";
import { guesser } from "./guess.js";
import { type Captions, captionsIn, labelled } from "./labels.js";

interface Binding {
  field: Field;
  /** The selector or the label; none for a guess. */
  where?: string;
  slots: Element[][];
  short?: boolean;
}

/** What the host holds for one field. */
export interface Found {
  field: Field;
  where: string;
  guessed: boolean;
  short?: boolean;
  /** Guessed copies that show different values may not be copies at all. */
  disputed: boolean;
  /** The texts of each control that counts; none if nothing matched. */
  values: string[][];
}

export class Host {
  /** Settings that cannot work, as they stand in the markup. */
  faults: string[] = [];
  /** Where fields are searched for, nearest first. */
  areas: Root[][] = [];
  private bindings: Binding[] = [];
  private targets: Element[][] = [];
  private pending: Element[] = [];
  private stale = true;
  private listening?: AbortController;
  /** Only takes note: however fast a page changes, it is searched once a pass at most. */
  private readonly observer = new MutationObserver((records) => this.notice(records));

  constructor(
    private readonly sheet: Element,
    private readonly changed: () => void,
  ) {}

  /** Lets go of the page, until the next `read`. */
  release(): void {
    this.stale = true;
    this.observer.disconnect();
    this.listening?.abort();
  }

  read(settings: Settings): Found[] {
    this.notice(this.observer.takeRecords());
    if (this.stale || this.pending.some((element) => element.shadowRoot)) this.search(settings);
    return this.bindings.map(({ field, where, slots, short }) => {
      const chosen = slots.filter((copies) => !where || !copies.every(isUntickedRadio)).map(bestCopy);
      return {
        field,
        where: where ?? chosen.flatMap((control) => (control ? describe(control) : [])).join(", "),
        guessed: !where,
        short,
        disputed: !where && slots.some(disagree),
        values: slots.length && !chosen.length ? [[""]] : chosen.map((control) => (control ? textsOf(control) : [""])),
      };
    });
  }

  /** Fills the fields of `cma-to` and `cmd-to`. */
  fill(totals: (number | undefined)[]): void {
    this.targets.forEach((targets, index) => targets.forEach((target) => write(target, `${totals[index] ?? ""}`)));
  }

  private notice(records: MutationRecord[]): void {
    // Text changes all the time on a live sheet, and matters only while a label is awaited.
    const awaited = this.bindings.some(({ where, slots }) => where && !slots.length);
    this.stale ||= records.some(
      ({ attributeName, addedNodes, removedNodes }) =>
        attributeName || awaited || [...addedNodes, ...removedNodes].some((node) => node instanceof Element),
    );
  }

  private search(settings: Settings): void {
    this.release();
    this.faults = [];
    this.pending = [];
    const checked = <T>(name: string, find: (selector: string) => T): T | undefined => {
      try {
        return settings[name] ? find(settings[name]) : undefined;
      } catch {
        this.faults.push(`${name}="${settings[name]}"`);
        return undefined;
      }
    };
    const page = rootsIn(document, this.pending);
    const scope = checked("scope", (selector) => rootsIn(closest(this.sheet, selector)!));
    const areas = (this.areas = settings.scope ? [scope ?? []] : [...ownArea(this.sheet, page), page]);
    const nearest = (find: (roots: Root[]) => Element[]) =>
      areas.reduce<Element[]>((found, roots) => (found.length ? found : find(roots)), []);
    const select = (name: string) =>
      checked(name, (selector) => nearest((roots) => query(roots, selector)).flatMap(controlsOf));
    const captions = new Map<Root[], Captions>();
    const captionsOf = (roots: Root[]) => captions.get(roots) ?? captions.set(roots, captionsIn(roots)).get(roots)!;

    this.targets = ["cma-to", "cmd-to"].map((name) => select(name) ?? []);
    this.bindings = FIELDS.flatMap((field) => {
      const name = attributeOf(field);
      const label = settings[`${name}-label`];
      const where = settings[`${name}-from`] || label;
      if (!where) return [];
      const words = wordsOf(label ?? "");
      const matches = (
        select(`${name}-from`) ?? (words ? nearest((roots) => labelled(captionsOf(roots), (it) => it === words)) : [])
      ).filter((match) => !this.targets.flat().includes(match));
      const combine = settings[`${name}-combine`];
      if (combine && combine !== "sum" && combine !== "list") {
        this.faults.push(`${name}-combine="${combine}"`);
        return { field, where, slots: [] };
      }
      return { field, where, slots: combine ? matches.map((match) => [match]) : matches.length ? [matches] : [] };
    });

    const isTold = (field?: Field) =>
      field && (literal(settings, field) !== undefined || this.bindings.some((binding) => binding.field === field));
    const untold = USUAL.filter((field) => !isTold(field) && !isTold(TWIN[field]));
    // Guesses all come from one area: a field that a character lacks is not taken from a neighbour.
    for (const roots of untold.length ? areas : []) {
      const guess = guesser(this.sheet, roots);
      const guessed = untold
        .map((field: UsualField) => ({ field, ...guess(field) }))
        .filter(({ slots }) => slots.length);
      this.bindings.push(...guessed);
      if (guessed.length || all(roots, "input,select").length) break;
    }
    this.watch([...new Set([...page, ...areas.flat()])], Object.values(settings).join(" "));
  }

  private watch(roots: Root[], selectors: string): void {
    // What `:checked` matches changes with no mutation to tell of it.
    this.stale = selectors.includes(":checked");
    const attributeFilter = ["id", "name", "for", ...(selectors.match(/(?<=\[)[\w-]+/g) ?? [])];
    if (selectors.includes(".")) attributeFilter.push("class");
    const { signal } = (this.listening = new AbortController());
    const edited = (event: Event) => {
      const target = event.composedPath()[0];
      if (!(target instanceof Element) || closest(target, TAG)) return;
      this.stale ||= !roots.includes(target.getRootNode() as Root);
      noteEdit(target);
      this.changed();
    };
    for (const root of roots) {
      this.observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter });
      for (const type of ["input", "change"]) root.addEventListener(type, edited, { capture: true, signal });
    }
  }
}

/** With several characters on a page, the largest box around this element that holds no other. */
function ownArea(sheet: Element, page: Root[]): Root[][] {
  const shared = new Set<Element>();
  for (const other of all(page, TAG)) {
    for (let box = other === sheet ? undefined : parentOf(other); box; box = parentOf(box)) shared.add(box);
  }
  // A closed shadow root can only be searched from within.
  const root = sheet.getRootNode() as Root;
  if (!page.includes(root)) return [rootsIn(root)];
  let own = sheet;
  for (let box = parentOf(own); box && !shared.has(box); box = parentOf(box)) own = box;
  return shared.size ? [rootsIn(own)] : [];
}

function describe(control: Element): string {
  const name = control.getAttribute("name");
  return control.id ? `#${control.id}` : name ? `[name=${name}]` : `<${control.localName}>`;
}
