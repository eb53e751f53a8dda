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
};
