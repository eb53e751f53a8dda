// What a pasted text holds: share codes, or else stat lines.

import type { Boutoir } from "../core/api.js";
import { type BoutoirError, isBoutoirError } from "../core/errors.js";
import type { ReadCreature, Rulings, Shared, TextLanguage } from "../generated/types.js";

export type Creature = Omit<ReadCreature, "places">;

export interface Pasted {
  creatures: Creature[];
  codes: Shared[];
  /** Why a code, or the whole text, could not be read. */
  error?: BoutoirError;
}

/** Players send a code each, and a GM may paste them all at once. */
const BEFORE_CODE = /(?=boutoir(?:~|%7e)\d)/i;

export function readPasted(core: Boutoir, text: string, rulings: Rulings, language: TextLanguage): Pasted {
  const pasted: Pasted = { creatures: [], codes: [] };
  const attempt = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      pasted.error ??= error;
    }
  };
  const parts = text.split(BEFORE_CODE).filter((part) => part.search(BEFORE_CODE) === 0);
  for (const part of parts) attempt(() => pasted.codes.push(core.readShared(part)));
  for (const { character } of pasted.codes)
    if (character) pasted.creatures.push({ character, count: 1, hitPoints: [], hitPointDice: null, doubts: [] });
  // The attack table's THAC0 is not written in, so that it follows corrected hit dice.
  if (parts.length === 0)
    attempt(() => (pasted.creatures = core.readCreatures(text, { ...rulings, attackTable: "none" }, { language })));
  return pasted;
}
