// The words of a character’s form.

import type * as T from "../../generated/types.js";
import type { Named } from "../phrases.js";

const fields: Named<keyof T.Character | "reach"> = {
  name: "Name",
  class: "Class",
  level: "Level",
  str: "Strength",
  dex: "Dexterity",
  size: "Size",
  strBonus: "STR bonus",
  dexBonus: "DEX bonus",
  cma: "Given CMA",
  cmd: "Given CMD",
  cmaBonus: "CMA bonus",
  cmdBonus: "CMD bonus",
  legs: "Legs",
  humanoid: "Humanoid",
  freeHands: "Free hands",
  shield: "Shield",
  feats: "Feats",
  escapeArtist: "Escape Artist",
  acrobatics: "Acrobatics",
  weapon: "Weapon",
  reach: "Reach (ft)",
  thac0: "THAC0",
  attackBonus: "Attack bonus",
  ac: "AC",
  dexAcBonus: "DEX on AC",
  hp: "Hit points",
  damage: "Damage",
  prone: "Prone",
};

const sizes: Named<T.Size> = {
  fine: "Fine",
  diminutive: "Diminutive",
  tiny: "Tiny",
  small: "Small",
  medium: "Medium",
  large: "Large",
  huge: "Huge",
  gargantuan: "Gargantuan",
  colossal: "Colossal",
};

export const en = {
  fields,
  sizes,
  groups: { fighter: "fighter", thief: "thief", caster: "mage", monk: "monk", monster: "monster" },
  classes:
    "Fighter Paladin Ranger Barbarian Cavalier Thief Assassin Bard Magic-user Illusionist Cleric Druid Monk Monster",
  shields: { none: "None", buckler: "Buckler", shield: "Shield" } satisfies Named<T.Shield>,
  weapons: {
    other: "Other",
    piercing: "Piercing",
    thrustingPolearm: "Thrusting polearm",
  } satisfies Named<T.WeaponKind>,
  feats: { grapple: "Grapple feat", trip: "Trip feat" } satisfies Named<T.Feat>,
  more: "More",
  moreHint: "A monster can be just a given CMA and CMD. A bonus replaces its score.",
  none: "None",
  unknownClass: (value: string) =>
    `“${value}” is not a known class. Try fighter, fighter/mage, or monster for any creature.`,
  hitDice: "Hit dice",
  notHitDice: (value: string) => `“${value}” is not hit dice. Try 4, 4+1 or 1/2.`,
  acceptDexAc: (figure: string) => `Accept what DEX is worth in AC: ${figure}`,
  mendDexAc: (figure: string) => `Wrong sign? At this table, that DEX is ${figure} on AC: take it`,
  count: "How many",
  short: { hitDice: "HD", hp: "hp", str: "STR", dex: "DEX" },
  paste: {
    label: "A stat line or a code",
    example: "6 orcs (AC 6; HD 1; D 1-8)",
    button: "Paste",
    refused: "The browser keeps the clipboard to itself: paste into the box.",
    nothing: "No creature yet. It takes hit dice, or a class and a level with an AC, hit points or STR.",
    pick: "Tap to use:",
    noCharacter: "This code holds rulings, and no character.",
  },
  doubts: {
    unread: (text: string) => `“${text}” was not understood.`,
    ambiguous: (text: string) => `“${text}” can be read several ways.`,
    several: (text: string) => `one value was taken; see also “${text}”.`,
    converted: (text: string) => `converted from “${text}”, which counts AC the other way.`,
    assumed: (text: string) => `a guess, from “${text}”.`,
    missing: "not printed.",
    mismatch: (text: string) => `“${text}” does not give one figure each.`,
  } satisfies Record<T.DoubtCode, string | ((text: string) => string)>,
  noScore: "not printed, so the bonus is 0.",
};
