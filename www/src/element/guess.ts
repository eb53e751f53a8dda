// The usual French and English names of fields, for an element that was told nothing.

import { all, CONTROLS, parentOf, type Root, wordsOf } from "./dom.js";
import type { UsualField } from "./fields.js";
import { type Captions, captionsIn, labelled } from "./labels.js";

/** Full names, then short ones: a sheet that has both keeps the modifier under the short one. */
const NAMES: Record<UsualField, [full: string, short: string]> = {
  str: ["force|strength", "for|str"],
  dex: ["dexterite|dexterity", "dex"],
  class: ["classes?", "class"],
  level: ["niveau|level", "niv|lvl"],
  size: ["size|categorie taille|size category", "taille"],
};
/** Every name above holds one of these, and most of a large sheet does not. */
const LIKELY = /for|str|dex|class|niv|le?ve?l|size|taille/i;
const NOISE =
  /\b(attr|char|character|perso|personnage|pc|pj|stats?|ability|carac|input|field|score|value|valeur|de|du) /g;
const NOT_A_SCORE = /\b(mod|modif\w*|bonus|adj|save|next|max|armou?r|armure)\b/;
const SOMEONE_ELSE =
  /\b(hench\w*|followers?|hirelings?|suivante?s?|compagnons?|companions?|familiars?|familiers?|monture|horse|steed|spells?|sorts|weapons?|armes?)\b/;
const HEADINGS = "h2,h3,h4,h5,h6,legend,caption,summary";
const MAX_CLASSES = 3;

const bare = (words: string): string => `${words} `.replace(NOISE, "").trim();
const namesOf = (element: Element): string[] => [element.getAttribute("name") ?? "", element.id];

export interface Guess {
  /** The copies of each value: there are several values only for class and level pairs. */
  slots: Element[][];
  /** Found under a short name, which may hold a modifier. */
  short: boolean;
}

export function guesser(sheet: Element, roots: Root[]): (field: UsualField) => Guess {
  const named = all(roots, `:is(${CONTROLS})[name],[id]:is(${CONTROLS},td,dd,span,div)`)
    .filter((it) => LIKELY.test(namesOf(it).join()) && (it.matches(CONTROLS) || !it.childElementCount))
    .map((control) => [control, namesOf(control).map((name) => bare(wordsOf(name)))] as const);
  let captions: Captions | undefined;
  const find = (names: string, number: string): Element[] => {
    const pattern = RegExp(`^(${names})${number}$`);
    const trusted = (controls: Element[]) => controls.filter((control) => !isFalseFriend(control, sheet));
    const byName = trusted(named.flatMap(([control, own]) => (own.some((name) => pattern.test(name)) ? control : [])));
    if (byName.length) return byName;
    captions ??= captionsIn(roots, LIKELY);
    return trusted(labelled(captions, (words) => pattern.test(bare(words))));
  };
  return (field) => {
    const [full, short] = NAMES[field];
    if (field === "class" || field === "level") {
      const numbered = (number: string) => find(`${full}|${short}`, number);
      const slots = Array.from({ length: MAX_CLASSES }, (_, index) => numbered(` ${index + 1}`));
      const plain = numbered("");
      if (plain.length) slots[0] = plain;
      return { slots: slots[0]!.length ? slots : [], short: false };
    }
    const byFullName = find(`(${full})( (${short}))?`, "");
    const copies = byFullName.length ? byFullName : find(short, "");
    return { slots: copies.length ? [copies] : [], short: !byFullName.length };
  };
}

/** A modifier, or a field in a part of the sheet that is about someone or something else. */
function isFalseFriend(control: Element, sheet: Element): boolean {
  const label = (control as HTMLInputElement).labels?.[0]?.firstChild?.textContent;
  const own = wordsOf([...namesOf(control), label].join(" "));
  if (NOT_A_SCORE.test(own) || SOMEONE_ELSE.test(own)) return true;
  for (let box: Element | undefined = control; box && !box.contains(sheet); box = parentOf(box)) {
    let heading = box.previousElementSibling;
    // A section has its own heading, and is not under the one before it.
    if (box.querySelector(HEADINGS)) heading = null;
    while (heading && !heading.matches(HEADINGS)) heading = heading.previousElementSibling;
    // A table of weapons has a column for their size.
    const firstColumn = (box as HTMLTableElement).rows?.[0]?.cells[0];
    const titles = [box.id, box.className, heading?.textContent, firstColumn?.matches("th") && firstColumn.textContent];
    if (SOMEONE_ELSE.test(wordsOf(titles.join(" ")))) return true;
  }
  return false;
}
