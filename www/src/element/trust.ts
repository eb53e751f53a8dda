// Signs that a value under the right name is not the character's.

import { type Language, languageOf } from "../words/index.js";
import { isControl, textOf } from "./controls.js";
import { closest, wordsOf } from "./dom.js";
import { itemsIn } from "./labels.js";
import { isCaption, type Sought } from "./names.js";
import { ancestorsOf, elementOf, holds, nodeOf, Piece, type Place } from "./places.js";

const NOT_A_SCORE = /\b(mod|modif\w*|bonus|adj|save|next|max|armou?r|armure)\b/;
const NOT_A_FIGURE = /\b(mod|modif\w*|bonus|adj)\b/;
/** What STR adds to damage, beside the score on most sheets. */
const ADJUSTMENT = /^\D*(adj|ajust|[+−-]\d+\W*$)/i;
const SOMEONE_ELSE =
  /\b(hench\w*|followers?|hirelings?|suivante?s?|compagnons?|companions?|familiars?|familiers?|monture|horse|steed|spells?|sorts)\b/;
const WEAPONS = /\b(weapons?|armes?)\b/;
const SKILLS = /^(\w+ ){0,2}(skills?|competences?|proficienc\w+|saves|saving throws|sauvegardes?)( \w+)?$/;
export const HEADINGS = "h2,h3,h4,h5,h6,legend,caption,summary";
const ABILITY = /^\s*(str|for|dex|con|int|wis|sag|cha)[a-zé]*\W*$/i;
const MAX_PROFILE_PARTS = 30;
const POST = "article,.post,.postbody,.post-content,.message-body";
const PROFILE = /\b(profile?|postprofile|author|auteur|poster|user|member|membre|signature|comments?|sidebar)\b/;
const PROFILE_TEXT = /\b(messages|posts|joined|inscri\w+( le)?)\s*:?\s*(\d|\w+\.? \d)/i;

/** A modifier, or a field in a part of the sheet that is about someone or something else. */
export function isFalseFriend(field: Sought, place: Place, sheet: Element): boolean {
  const isCombat = /^(ac|thac0|hp|damage|weapon)$/.test(field);
  if (field === "damage" && ADJUSTMENT.test(textOf(place))) return true;
  const isElse = (words: string) => SOMEONE_ELSE.test(words) || (!isCombat && WEAPONS.test(words));
  if (!(place instanceof Piece)) {
    const label = (place as HTMLInputElement).labels?.[0]?.firstChild?.textContent;
    const own = wordsOf([place.getAttribute("name"), place.id, label].join(" "));
    if ((isCombat ? NOT_A_FIGURE : NOT_A_SCORE).test(own) || isElse(own)) return true;
  }
  const around = ancestorsOf(sheet);
  for (const box of new Set([nodeOf(place), ...ancestorsOf(place)] as Element[])) {
    if (around.includes(box)) break;
    // A section has its own heading, and is not under the one before it.
    let heading = box.querySelector?.(HEADINGS) ? null : box.previousElementSibling;
    while (heading && !isHeading(heading)) heading = heading.previousElementSibling;
    // A table of weapons has a column for their size.
    const corner = (box as HTMLTableElement).rows?.[0]?.cells[0];
    const isColumn = corner?.matches("th") && !corner.nextElementSibling?.matches("td");
    const titles = [box.id, box.className, heading?.textContent, isColumn && corner!.textContent].map((title) =>
      wordsOf(`${title || ""}`.slice(0, 200)),
    );
    if (titles.some((title) => isElse(title) || (SKILLS.test(title) && !/abilit|carac|stat|attrib/.test(title))))
      return true;
  }
  return false;
}

/** Wikis wrap a heading in a box with its edit link. */
const isHeading = (element: Element): boolean => element.matches(`${HEADINGS},.mw-heading`);

/** "Jump | STR | 6": the ability that a skill goes by, and not a caption. */
export function isSkillRow(caption: Node): boolean {
  if (/^\s*\(/.test(caption.nodeValue ?? "")) return true;
  let row = caption.parentElement;
  while (row && itemsIn(row).length < 2) row = row.parentElement;
  const items = row ? itemsIn(row) : [];
  const wordsIn = (item: Node) =>
    item instanceof Element ? (item.matches("[type=checkbox]") ? "" : textOf(item)) : item.nodeValue!.trim();
  const before = items.slice(0, Math.max(items.indexOf(caption), 0));
  const skill = before.find((item) => /^\p{L}{3}/u.test(wordsIn(item)));
  if (!skill || before.length > 3 || skill.parentElement?.closest(`h1,${HEADINGS},[rowspan]`)) return false;
  if (items.some((item) => item !== caption && item instanceof Text && isCaption(wordsIn(item)))) return false;
  // A sheet that has other things beside its abilities names each of them, once.
  const abilities = itemsIn(row!.parentNode!).flatMap((item) =>
    ABILITY.test(item.nodeValue ?? "") ? wordsIn(item) : [],
  );
  return abilities.length < 6 || new Set(abilities).size < abilities.length;
}

/** The same in a line of text: "Jump, STR 6". */
export function isSkillLine(line: string): boolean {
  const [, lead] =
    /^\W*(\p{L}\D*)\W(?:str|for|dex)\w*\W*\d+\D*$/iu.exec(line.length > 80 || line.includes("\n") ? "" : line) ?? [];
  return lead !== undefined && !isCaption(lead);
}

/** Whether a text stands apart from `anchor` as a forum's profile does from a post. */
export function isForeign(place: Place, anchor: Place): boolean {
  if (isControl(place)) return false;
  const apart = ancestorsOf(place).filter((box) => !holds(box, anchor));
  const isNamedSo = apart.some((box) => PROFILE.test(wordsOf(`${box.id} ${box.className}`)));
  const outer = apart.at(-1);
  const isSmall = outer && outer.childElementCount < MAX_PROFILE_PARTS;
  return (
    isOffPost(place, anchor) || isNamedSo || Boolean(isSmall && PROFILE_TEXT.test(outer.textContent.slice(0, 500)))
  );
}

export function isOffPost(place: Place, anchor: Place): boolean {
  const post = closest(elementOf(anchor), POST);
  return Boolean(post && !holds(post, place));
}

/** Whether a text is outside the box that has both `anchor` and the element, as a profile is outside a bare post. */
export function isSetApart(place: Place, anchor: Place, sheet: Element): boolean {
  const box = ancestorsOf(anchor).find((it) => holds(it, sheet));
  return Boolean(box && !holds(box, place) && !closest(elementOf(place), `h1,${HEADINGS},header,[class*=infobox]`));
}

/** The language that the page declares there, if it is one of ours. */
export function languageAt(place: Place): Language | undefined {
  const tag = closest(elementOf(place), "[lang]")?.getAttribute("lang") ?? "";
  return /^(en|fr)\b/i.test(tag) ? languageOf(tag) : undefined;
}
