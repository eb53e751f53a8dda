// The characters that the page opens with.

import type { CharacterForm } from "../core/api.js";
import type { Character, FightCommand } from "../generated/types.js";
import type { Table } from "./table.js";

export function duelForms({ settings, words }: Table): [CharacterForm, CharacterForm] {
  const { fighter, mage } = words.page.examples;
  return (
    settings.duel ?? [
      { name: "Ana", class: fighter, level: "5", str: "17", dex: "12" },
      { name: "Morgal", class: mage, level: "7", str: "9", dex: "16" },
    ]
  );
}

/** Four against six, with AC as the table counts it. */
export function exampleFight({ words, rulings }: Table): FightCommand[] {
  const { fighter, thief, cleric, monk, monster } = words.page.examples;
  const armed = (thac0: number, ac: number, hp: number, damage: string): Character =>
    rulings.ac === "descending" ? { thac0, ac, hp, damage } : { attackBonus: 20 - thac0, ac: 20 - ac, hp, damage };
  const party: Character[] = [
    { name: "Ana", class: fighter, level: 5, str: 17, dex: 12, ...armed(15, 4, 38, "1d8+1") },
    {
      name: "Fouine",
      class: thief,
      level: 4,
      str: 10,
      dex: 18,
      escapeArtist: 8,
      acrobatics: 7,
      ...armed(19, 4, 17, "1d6"),
    },
    { name: "Odon", class: cleric, level: 4, str: 15, dex: 7, shield: "shield", ...armed(18, 3, 24, "1d6+1") },
    { name: "Shen", class: monk, level: 4, str: 15, dex: 17, ...armed(18, 7, 19, "1d6") },
  ];
  const orc = { name: "Orc", class: monster, level: 1, strBonus: 2, ...armed(19, 6, 6, "1-8") };
  return [
    ...party.map((character): FightCommand => ({ type: "add", side: "party", character })),
    { type: "add", count: 6, character: orc },
  ];
}
