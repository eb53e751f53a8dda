// Everything on a page that may be a character's field: by its name, by its caption, or in running text.

import type { Boutoir } from "../core/api.js";
import type { RulingChanges } from "../generated/types.js";
import { BY_AFFIX, BY_LABEL, BY_NAME, BY_NEIGHBOUR, type Clue, clueAt, IN_TEXT } from "./clues.js";
import { isControl, textsOf } from "./controls.js";
import { all, CONTROLS, type Root } from "./dom.js";
import { fits } from "./form.js";
import { captionsIn, namedBy } from "./labels.js";
import { isAbility, isTelling, LIKELY, nameIn, type Sought } from "./names.js";
import { holds, nodeOf, Piece, type Place, precedes } from "./places.js";
import { inText } from "./text-clues.js";
import { HEADINGS, isSkillRow } from "./trust.js";

export interface Survey {
  clues: Clue[];
  /** Controls with "class" somewhere in their name. */
  strays: Element[];
}

const namesOf = (element: Element): string[] => [element.getAttribute("name") ?? "", element.id];

let last: { key: unknown[]; survey: Survey } | undefined;
const forget = (): void => {
  last = undefined;
  changes.disconnect();
};
const changes = new MutationObserver(forget);

/** The elements of a page search it in the same pass, so one survey serves them all. */
export function surveyOf(core: Boutoir, roots: Root[], rulings: RulingChanges): Survey {
  const key = [JSON.stringify(rulings), roots.length, ...roots];
  if (!changes.takeRecords().length && last?.key.every((part, index) => part === key[index])) return last.survey;
  for (const root of roots)
    changes.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  setTimeout(forget);
  const named = all(roots, `:is(${CONTROLS})[name],[id]:is(${CONTROLS},td,dd,span,div)`).filter(
    (it) => LIKELY.test(namesOf(it).join()) && (isControl(it) || !it.childElementCount),
  );
  const paired = new Set<Node>();
  const clues = [...byName(core, named), ...byCaption(core, roots, paired)];
  const isNew = ({ field, place }: Clue) =>
    !clues.some((clue) => clue.sound && clue.field === field && covers(clue.place, place as Piece));
  clues.push(...inText(core, roots, paired, rulings).filter(isNew));
  const strays = named.filter((it) => isControl(it) && /class/i.test(namesOf(it).join()));
  return (last = { key, survey: { clues, strays } }).survey;
}

const covers = (place: Place, piece: Piece): boolean =>
  place instanceof Piece ? place.start[0] === piece.start[0] : holds(place, piece);

function byName(core: Boutoir, named: Element[]): Clue[] {
  const clues = named.flatMap((element) =>
    namesOf(element).flatMap((text) => {
      const name = nameIn(text);
      const clue = name && clueAt(core, name, [element], name.affix ? BY_AFFIX : BY_NAME);
      return clue ? { ...clue, language: /taille/i.test(text) ? ("fr" as const) : undefined } : [];
    }),
  );
  const sharing = new Map<string | undefined, Set<Sought>>();
  for (const { affix, field } of clues) {
    if (isTelling(field)) sharing.set(affix, (sharing.get(affix) ?? new Set<Sought>()).add(field));
  }
  return clues.flatMap((clue) => {
    if (!clue.affix) return clue;
    const fields = sharing.get(clue.affix) ?? new Set();
    // The affix that the most fields share is the character's own.
    return fields.size > 1 || fields.has("hitDice") ? { ...clue, tier: clue.tier + 1 / (fields.size + 1) } : [];
  });
}

/** `paired` collects the captions and values that the reader of running text must not pair again. */
function byCaption(core: Boutoir, roots: Root[], paired: Set<Node>): Clue[] {
  return captionsIn(roots, LIKELY).flatMap(([text, node]) => {
    // A profession may be a class or a trade: it counts last, and only if the core knows it.
    const isTrade = /^profession\W*$/i.test(text);
    const name = nameIn(isTrade ? "class" : text);
    if (!name || name.affix) return [];
    const { field } = name;
    const language = field === "size" ? (/taille/i.test(text) ? "fr" : "en") : undefined;
    const weak = isAbility(field) && node instanceof Text && isSkillRow(node);
    return namedBy(node).flatMap(({ places, tied, row, further }): Clue | [] => {
      const clue = clueAt(core, name, places, isTrade ? IN_TEXT : tied ? BY_LABEL : BY_NEIGHBOUR);
      if (isTrade && clue && !textsOf(clue.place).some((it) => fits(core, field, it, false))) return [];
      if (!clue || (text === "for" && !isControl(clue.place))) return [];
      // Before a caption, a word that does not fit is a part of it, as in "Armor Class".
      if (!clue.sound && precedes(clue.place, new Piece("", [node, 0], [node, 0]))) return [];
      // What follows the heading "Weapons" may be anything.
      if (field === "weapon" && !clue.sound && node.parentElement?.closest(HEADINGS)) return [];
      const isApart = further || !node.parentElement?.closest("td,th")?.contains(nodeOf(clue.place));
      const isInCells = isApart && node.parentElement?.closest("td,th");
      if (row || isControl(clue.place) || (clue.sound && (isAbility(field) || isInCells))) {
        paired.add(node);
        // Left in the text, the value would go to the label before.
        if (clue.sound) paired.add(nodeOf(clue.place));
      }
      return { ...clue, row, further, language, weak };
    });
  });
}
