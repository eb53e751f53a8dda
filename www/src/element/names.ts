// The usual French and English names of fields, as captions, names and ids give them.

import { wordsOf } from "./dom.js";

/** Full names, then short ones, without their spaces. A sheet that has both keeps the modifier under the short one. */
const NAMES = {
  str: ["force|strength", "for|str"],
  dex: ["dexterite|dexterity", "dext?"],
  class: ["class(?:es?)?", "classe?(?:and|et)?(?:level|niveau|kit)|race(?:and|et)?classe?"],
  level: ["niveaux?|levels?|niv|lvl", "nv|lv"],
  hitDice: ["hitdic?e|des?vie", "hd|dv"],
  size: ["size|categorietaille|sizecategory", "taille"],
  ac: ["armou?rclass|classed?armure", "ac|ca"],
  thac0: ["th?ac[0o]", "th?ac[0o]base|basethac[0o]"],
  hp: ["hitpoints|points?vie", "hp|pd?v"],
  damage: ["damage(?:attack)?|degats(?:attaque)?|dommages", "dmg|deg"],
  weapon: ["mainweapon|armeprincipale", "(?:weapon|arme)s?\\d?(?:name|nom)?|nomarme\\d?"],
};

/** What is looked for when the element is told nothing. Hit dice stand for a class and a level. */
export type Sought = keyof typeof NAMES;
export const SOUGHT = Object.keys(NAMES) as Sought[];

/** Whether a field says who the character is. The others are taken only where they are plain. */
export const isTelling = (field: Sought): boolean => SOUGHT.indexOf(field) <= SOUGHT.indexOf("hitDice");
export const isAbility = (field: string): boolean => field === "str" || field === "dex";

/** Every name above holds one of these, and most of a large sheet does not. */
export const LIKELY =
  /for|str|dex|class|prof|niv|le?ve?l|size|taille|hit|vie|dam|d[eé]g|dmg|dom|weap|arme|ac[0o]|(ac|ca|hp|pd?v|hd|dv|nv|lv)(?![a-z])/i;

const NOISE =
  /\b(attr|char|character|perso|personnage|pc|pj|stats?|ability|carac|input|field|score|value|valeur|de|du) /g;

/** The words that number a class or a level. */
const RANKS = [
  "1st|1e?re?|first|primary|main|premiere?|principale?",
  "2nd|2e|2eme|seconde?|secondary|secondaire|deuxieme|other|autre|multi|dual",
  "3rd|3e|3eme|third|tertiary|troisieme",
];
const LATE_RANKS = ["1|a|one", "2|b|two|bis|ii", "3|c|three|ter|iii"];
export const MAX_CLASSES = RANKS.length;
const SLOTS = RANKS.map((rank, slot) => RegExp(`^(${rank}|${LATE_RANKS[slot]})$`));

const RANK = RANKS.join("|");
const FIELD = Object.values(NAMES).map(([full, short]) => `((?:${full})(?:${short})??)|(${short})`);
const SUFFIX = "val|total|base|current|actuel(?:le)?s?|text|txt|box|select|\\d+";
const NAME = RegExp(`^(.*?)(${RANK})?(?:${FIELD.join("|")})(${RANK}|${LATE_RANKS.join("|")})??(${SUFFIX})?$`);
const NOT_A_PREFIX = /mod|bonus|adj|sav|te?mp|max|min$|rac|next|skill|spell|sub|sous|test|check|req/;

export interface Name {
  field: Sought;
  short: boolean;
  /** Which of a character's classes, from 0. */
  slot: number;
  /** What stands around the field's own name, such as "data*". It counts only if other fields share it. */
  affix?: string;
}

export function nameIn(text: string): Name | undefined {
  const words = `${wordsOf(text)} `.replace(NOISE, "").replaceAll(" ", "");
  const [, prefix = "", before = "", ...groups] = NAME.exec(words) ?? [];
  const [after = "", suffix = ""] = groups.splice(-2);
  const index = groups.findIndex(Boolean);
  if (index < 0 || NOT_A_PREFIX.test(prefix)) return undefined;
  const field = SOUGHT[index >> 1]!;
  const slot =
    field === "class" || field === "level" ? SLOTS.findIndex((it) => it.test(before || after || suffix)) : -1;
  const affix = slot < 0 ? `${prefix}${before}*${after}${suffix}` : `${prefix}*${before || after ? suffix : ""}`;
  return { field, short: index % 2 === 1, slot: Math.max(slot, 0), affix: affix === "*" ? undefined : affix };
}

const OTHER_CAPTIONS =
  /^(int|intelligence|wis|wisdom|sag|sagesse|con|constitution|cha|chr|charisma|charisme|name|nom|race|skill|competence)$/;

/** Whether a text can only be a caption, and not a value. */
export function isCaption(text: string): boolean {
  if (text.length > 40) return false;
  const name = nameIn(text);
  return (name && !name.affix && !name.slot) || OTHER_CAPTIONS.test(wordsOf(text));
}
