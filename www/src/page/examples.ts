// The characters that the page opens with.

import type { CharacterForm } from "../core/api.js";
import type { FightCommand } from "../generated/types.js";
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

/** Four against six. THAC0 and AC are left out, so that it suits either AC ruling. */
export function exampleFight({ words }: Table): FightCommand[] {
  const { fighter, thief, cleric, monk, monster } = words.page.examples;
  const party = [
    { name: "Ana", class: fighter, level: 5, str: 17, dex: 12, hp: 38 },
    { name: "Fouine", class: thief, level: 4, str: 10, dex: 18, hp: 17, escapeArtist: 8, acrobatics: 7 },
    { name: "Odon", class: cleric, level: 4, str: 15, dex: 7, hp: 24, shield: "shield" as const },
    { name: "Shen", class: monk, level: 4, str: 15, dex: 17, hp: 19 },
  ];
  return [
    ...party.map((character): FightCommand => ({ type: "add", side: "party", character })),
    { type: "add", count: 6, character: { name: "Orc", class: monster, level: 1, strBonus: 2, hp: 6 } },
  ];
}
