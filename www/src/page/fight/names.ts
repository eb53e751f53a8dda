import type { Character } from "../../generated/types.js";
import type { PageWords } from "../../words/page.js";
import { isolated } from "../../words/phrases.js";

/** One with no name goes by their class, and by the number of their id if it was made up. */
export function displayName(
  words: PageWords,
  id: string,
  character: Pick<Character, "name" | "class"> | undefined,
): string {
  const madeUp = /^c(\d+)$/.exec(id)?.[1];
  return isolated(character?.name ?? (madeUp ? `${character?.class ?? words.fight.nameless} ${madeUp}` : id));
}
