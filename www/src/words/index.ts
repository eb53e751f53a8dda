import { en } from "./en.js";
import { fr } from "./fr.js";

export type Language = "en" | "fr";

/** The English words give the shape, so a missing translation fails the type check. */
export type Words = typeof en;

/** Any French tag gives French; anything else, English. */
export function languageOf(tag: string): Language {
  return /^fr\b/i.test(tag) ? "fr" : "en";
}

export function wordsFor(tag: string): Words {
  return languageOf(tag) === "fr" ? fr : en;
}
