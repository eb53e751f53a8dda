import type { Int } from "../../generated/types.js";
import type { PageWords } from "../../words/page.js";
import { signed } from "../../words/phrases.js";

/** What a note does to rolls and to AC. */
export function noteFigures(words: PageWords, { ac, toHit }: { ac?: Int; toHit?: Int }): string[] {
  const figures = [
    Number(toHit ?? 0) && `${words.toHit}\u00a0${signed(Number(toHit))}`,
    Number(ac ?? 0) && words.acChange(Number(ac)),
  ];
  return figures.filter((figure) => typeof figure === "string");
}
