// From a confrontation's ids and facts to words.

import type * as T from "../../generated/types.js";
import type { Words } from "../../words/index.js";
import { isolated, phrase } from "../../words/phrases.js";
import { en, type MaleficesWords, type Teller } from "./en.js";
import { fr } from "./fr.js";

export function maleficesWords(words: Words): MaleficesWords {
  return words.lang === "fr" ? fr : en;
}

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export function teller(words: Words, nameOf: (id: string) => string): Teller {
  const say = maleficesWords(words);
  const name = (id: string): string => isolated(nameOf(id));
  return {
    name,
    names: (ids) => new Intl.ListFormat(words.lang === "fr" ? "fr" : "en-GB").format(ids.map(name)),
    deeds: (deeds) =>
      deeds.map(({ kind, target }) => lowered(say.deeds[kind]) + (target ? ` → ${name(target)}` : "")).join(", "),
    special: ({ kind, text }) =>
      [kind === "other" && text ? "" : lowered(say.specials[kind]), text && say.quoted(isolated(text))]
        .filter(Boolean)
        .join(", "),
    verdict: ({ level, d20, threshold }) =>
      lowered(say.levels[level]) +
      (d20 === undefined || threshold === undefined ? "" : ` (${say.against(d20, threshold)})`),
  };
}

/** What one command did, to read aloud. */
export function stepSentences(words: Words, tell: Teller, facts: T.ConfrontationFact[]): string[] {
  const say = maleficesWords(words);
  const passes = facts.filter((fact) => fact.type === "announced" && !fact.special);
  const told = facts.filter((fact) => passes.length < 2 || !passes.includes(fact));
  const sentences = told.map((fact) => phrase(say.facts, "type", fact, tell));
  if (passes.length >= 2)
    sentences.unshift(say.allPass(tell.names(passes.flatMap((fact) => ("id" in fact ? [fact.id] : [])))));
  return sentences.filter(Boolean).map((sentence) => `${sentence}.`);
}

export function reasonsText(words: Words, reasons: T.ConfrontationReason[]): string {
  return reasons.map((reason) => phrase(maleficesWords(words).reasons, "code", reason)).join(" ");
}
