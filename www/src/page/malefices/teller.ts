// From a confrontation's ids and facts to words.

import type * as T from "../../generated/types.js";
import type { PageWords } from "../../words/page.js";
import { isolated, phrase } from "../../words/phrases.js";
import type { Teller } from "../../words/en/malefices.js";

const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export function teller(words: PageWords, nameOf: (id: string) => string): Teller {
  const name = (id: string): string => isolated(nameOf(id));
  return {
    name,
    names: (ids) => new Intl.ListFormat(words.lang === "fr" ? "fr" : "en-GB").format(ids.map(name)),
    deeds: (deeds) =>
      deeds
        .map(({ kind, target }) => lowered(words.malefices.deeds[kind]) + (target ? ` → ${name(target)}` : ""))
        .join(", "),
    special: ({ kind, text }) =>
      [
        kind === "other" && text ? "" : lowered(words.malefices.specials[kind]),
        text && words.malefices.quoted(isolated(text)),
      ]
        .filter(Boolean)
        .join(", "),
    verdict: ({ level, d20, threshold }) =>
      lowered(words.malefices.levels[level]) +
      (d20 === undefined || threshold === undefined ? "" : ` (${words.malefices.against(d20, threshold)})`),
  };
}

/** What one command did, to read aloud. */
export function stepSentences(words: PageWords, tell: Teller, facts: T.ConfrontationFact[]): string[] {
  const passes = facts.filter((fact) => fact.type === "announced" && !fact.special);
  const told = facts.filter((fact) => passes.length < 2 || !passes.includes(fact));
  const sentences = told.map((fact) => phrase(words.malefices.facts, "type", fact, tell));
  if (passes.length >= 2)
    sentences.unshift(words.malefices.allPass(tell.names(passes.flatMap((fact) => ("id" in fact ? [fact.id] : [])))));
  return sentences.filter(Boolean).map((sentence) => `${sentence}.`);
}

export function reasonsText(words: PageWords, reasons: T.ConfrontationReason[]): string {
  return reasons.map((reason) => phrase(words.malefices.reasons, "code", reason)).join(" ");
}
