// Everything on a page that may be a character's field: by its name, by its caption, or in running text.

import type { Boutoir } from "../core/api.js";
import type { RulingChanges } from "../generated/types.js";
import type { Language } from "../words/index.js";
import { isControl, textOf } from "./controls.js";
import { all, CONTROLS, isAside, type Root } from "./dom.js";
import { fits } from "./form.js";
import { captionsIn, namedBy, textsIn } from "./labels.js";
import { isAbility, isCaption, isTelling, LIKELY, type Name, nameIn, type Sought } from "./names.js";
import { ancestorsOf, holds, nodeOf, Piece, type Place } from "./places.js";
import { LONGEST_ENTRY, passagesIn } from "./running-text.js";
import { HEADINGS, isSkillLine, isSkillRow, languageAt } from "./trust.js";

export interface Clue extends Name {
  place: Place;
  /** How it was found, the surest way first. */
  tier: number;
  /** A control, or a text that the core takes for this field. */
  sound: boolean;
  /** May well be something else: a last resort. */
  weak?: boolean;
  /** Stands in a sentence. */
  prose?: boolean;
  /** The core read it, with a doubt. */
  doubted?: boolean;
  /** What the core read as one creature with it, itself included. */
  creature?: Clue[];
  row?: Element;
  further?: boolean;
  language?: Language;
}

export interface Survey {
  clues: Clue[];
  /** Controls with "class" somewhere in their name. */
  strays: Element[];
}

const [BY_NAME, BY_LABEL, BY_NEIGHBOUR] = [0, 1, 2];
/** Added to the three above. */
export const SHORT = 3;
export const BY_AFFIX = 6;
export const IN_TEXT = 7;
const LONGEST_VALUE = 40;
/** The core's limit. */
const LONGEST_PASSAGE = 100_000;

export const namesOf = (element: Element): string[] => [element.getAttribute("name") ?? "", element.id];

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
  clues.push(...weaponsIn(core, roots));
  const strays = named.filter((it) => isControl(it) && /class/i.test(namesOf(it).join()));
  return (last = { key, survey: { clues, strays } }).survey;
}

const covers = (place: Place, piece: Piece): boolean =>
  place instanceof Piece ? place.start[0] === piece.start[0] : holds(place, piece);

/** The first of some places that can hold the field. A text that cannot is kept if it may be a slip, or still to come. */
function clueAt(core: Boutoir, name: Name, places: Place[], tier: number): Clue | undefined {
  const { field, short } = name;
  const sound = places.find((place) => isControl(place) || fits(core, field, textOf(place), short));
  const place = sound ?? places[0];
  if (!place) return undefined;
  const text = sound ? "" : textOf(place);
  const isWord = /^(class|size|weapon)$/.test(field);
  if (text && (text.length > LONGEST_VALUE || (isWord ? isCaption(text) : !/\d|\{/.test(text)))) return undefined;
  return { ...name, place, tier: tier + (short && tier < SHORT ? SHORT : 0), sound: Boolean(sound) };
}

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

/** `paired` collects the captions that the reader of running text must not pair again. */
function byCaption(core: Boutoir, roots: Root[], paired: Set<Node>): Clue[] {
  return captionsIn(roots, LIKELY).flatMap(([text, node]) => {
    const name = nameIn(text);
    if (!name || name.affix) return [];
    const { field } = name;
    const language = field === "size" ? (/taille/i.test(text) ? "fr" : "en") : undefined;
    const weak = isAbility(field) && isSkillRow(node);
    return namedBy(node).flatMap(({ places, tied, row, further }): Clue | [] => {
      const clue = clueAt(core, name, places, tied ? BY_LABEL : BY_NEIGHBOUR);
      if (!clue || (text === "for" && !isControl(clue.place))) return [];
      // What follows the heading "Weapons" may be anything.
      if (field === "weapon" && !clue.sound && node.parentElement?.closest(HEADINGS)) return [];
      const isApart = further || !node.parentElement?.closest("td,th")?.contains(nodeOf(clue.place));
      const isInCells = isApart && node.parentElement?.closest("td,th");
      if (row || isControl(clue.place) || (clue.sound && (isAbility(field) || isInCells))) paired.add(node);
      return { ...clue, row, further, language, weak };
    });
  });
}

/** "Weapon: pike", which is no part of a stat line. */
function weaponsIn(core: Boutoir, roots: Root[]): Clue[] {
  return textsIn(roots).flatMap((node) => {
    const [label = "", text = ""] = /\b(?:weapon|arme)s?\s*:\s*(\p{L}[^.;:\n]{0,99})/iu.exec(node.data) ?? [];
    if (!text || ancestorsOf(node.parentElement!).some((box) => isAside(box) || isControl(box))) return [];
    const end = node.data.indexOf(label) + label.length;
    const place = new Piece(text, [node, end - text.length], [node, end]);
    return clueAt(core, { field: "weapon", short: false, slot: 0 }, [place], IN_TEXT) ?? [];
  });
}

function inText(core: Boutoir, roots: Root[], paired: Set<Node>, rulings: RulingChanges): Clue[] {
  return passagesIn(roots, paired).flatMap((passage) => {
    const text = passage.text.slice(0, LONGEST_PASSAGE).replace(/\p{Surrogate}/gu, " ");
    const language = languageAt(passage.piece("", 0, 1));
    return core.readCreatures(text, rulings, { partial: true, language }).flatMap(({ character, places, doubts }) => {
      const creature: Clue[] = [];
      const isMonster = core.inspect({ class: character.class }).monster;
      const add = (key: string, value: unknown, start: number, end: number, sound: boolean) => {
        if (!/^(class|level|str|dex|size|ac|thac0|hp|damage)$/.test(key) || (isMonster && key === "class")) return;
        const field = (isMonster && key === "level" ? "hitDice" : key) as Sought;
        const line = passage.lineAt(start);
        const [prose, weak] = [line.length > LONGEST_ENTRY, isAbility(field) && isSkillLine(line)];
        const doubted = doubts.some((doubt) => doubt.field === key);
        const place = passage.piece(`${value}`, start, end);
        creature.push({ field, short: false, slot: 0, place, tier: IN_TEXT, sound, prose, weak, doubted, creature });
      };
      for (const { field, start, end } of places) {
        const value = character[field as keyof typeof character];
        if (value !== undefined) add(field, value, start, end, true);
      }
      for (const { field, text: quoted } of doubts) {
        const at = text.indexOf(quoted, Math.max((places[0]?.start ?? 0) - LONGEST_ENTRY, 0));
        if (at >= 0 && !(field in character)) add(field, quoted, at, at + quoted.length, false);
      }
      for (const clue of creature) {
        const company = creature.filter((other) => other.sound && other !== clue);
        clue.weak ||= clue.prose && !company.length;
      }
      return creature;
    });
  });
}
