// The fields in running text. The core reads them; this finds their places in the page again.

import type { Boutoir } from "../core/api.js";
import type { ReadCreature, RulingChanges } from "../generated/types.js";
import { type Clue, clueAt, IN_TEXT } from "./clues.js";
import type { Root } from "./dom.js";
import { accepts } from "./form.js";
import { isAbility, isTelling, type Sought } from "./names.js";
import { LONGEST_ENTRY, passagesIn, type RunningText } from "./running-text.js";
import { isSkillLine, languageAt } from "./trust.js";

/** The core's limit. */
const LONGEST_PASSAGE = 100_000;
/** A few words between two marks, or on either side of "and". */
const CLAUSE =
  /(?<=^|[\n\t,;:.|(–—]|\s(?:and|et)(?=\s)) *([a-zà-ÿ\d][^\n\t,;:.|()–—]{3,39}?) *(?=[\n\t,;.|()–—]|\s(?:and|et)\s)/gi;
const WEAPON = /\b(?:weapon|arme)s?\s*:[ \t]*([a-zà-ÿ][^.;:\n\t]{0,99})/gi;
/** What follows a figure that does not stand alone: "16 → 17", "16+1", "4 (5)", "8, 12 or 16". */
const AMENDED = /^(( ?(→|[-=]*>) ?|\+)\d| ?\(\d\d?\)|(, \d+)+,? o[ru] \d)/;

/** What the core made of each passage: from one search to the next, few of them change. */
let lastRead = new Map<string, Read>();

interface Read {
  creatures: ReadCreature[];
  /** Classes that stand alone, with no label. */
  mentions: RegExpExecArray[];
}

/** `paired` are the captions and values that the markup has paired. */
export function inText(core: Boutoir, roots: Root[], paired: Set<Node>, rulings: RulingChanges): Clue[] {
  const earlier = lastRead;
  lastRead = new Map();
  return passagesIn(roots, paired).flatMap((passage) => {
    const text = passage.text.slice(0, LONGEST_PASSAGE).replace(/\p{Surrogate}/gu, " ");
    const language = languageAt(passage.piece("", 0, 1));
    const key = JSON.stringify([text, language, rulings]);
    const read = earlier.get(key) ?? {
      creatures: core.readCreatures(text, rulings, { partial: true, language }),
      mentions: [...text.matchAll(CLAUSE)].filter(([, words]) => isClass(core, words!)),
    };
    lastRead.set(key, read);

    const clueIn = (field: Sought, { 0: whole, 1: words = "", index }: RegExpExecArray): Clue[] => {
      const start = index + whole.lastIndexOf(words);
      const place = passage.piece(words, start, start + words.length);
      return [clueAt(core, { field, short: false, slot: 0 }, [place], IN_TEXT) ?? []].flat();
    };
    const places = read.creatures.flatMap((creature) => creature.places.filter(({ field }) => field === "class"));
    const mentions = read.mentions.flatMap((match) => {
      if (places.some(({ start, end }) => start < match.index + match[0].length && match.index < end)) return [];
      const prose = passage.lineAt(match.index).length > LONGEST_ENTRY;
      const bare = !/\d/.test(match[0]);
      return prose && bare
        ? []
        : clueIn("class", match).map((clue) => ({ ...clue, prose: prose || bare, doubted: prose || bare }));
    });
    return [
      ...read.creatures.flatMap((creature) => cluesOf(core, passage, creature)),
      ...mentions,
      // A weapon is no part of a stat line.
      ...[...text.matchAll(WEAPON)].flatMap((match) => clueIn("weapon", match)),
    ];
  });
}

function isClass(core: Boutoir, words: string): boolean {
  if (!/\p{L}{4}/u.test(words) || !accepts(core, "class", words)) return false;
  return !core.inspect({ class: words }).monster && !isRace(core, words);
}

/** A race alone passes for a class, and is the only kind that a class can follow. */
const isRace = (core: Boutoir, words: string): boolean => !/\d/.test(words) && accepts(core, "class", `${words} thief`);

/** "Dungeon level: 3", or the "Level 1:" of a list of spells. `text` ends with the figure. */
const isOtherLevel = (text: string, after: string): boolean =>
  /(^|[\n.;|]) *(?!curr|char|exp|xp|class)([a-z]+ ){1,2}level ?:\s*\d+$/i.test(text) ||
  (/(^|[\n:])\W*(level|niveau) \d+$/i.test(text) && /^ ?:/.test(after));

/** By the words that lead to it, a class or a level is someone else's or an earlier one: "he was trained by a…". */
function isHearsay(before: string): boolean {
  const words = before.split(/[.!?:;(]/).at(-1)!;
  const lead = words.replace(/\b(levels?|niveau|de|of|the|an?|une?|l[ea])\b/g, "").match(/(?<!\S)\p{Ll}{2,}/gu) ?? [];
  const isTold = lead.length > 1 || /(?<!\S)\p{Ll}+ (an?|une?) /u.test(words);
  return isTold && !/\b(is|am|est|suis)( \S+)? (an?|une?)\b/.test(words);
}

function cluesOf(core: Boutoir, passage: RunningText, { character, places, doubts }: ReadCreature): Clue[] {
  const creature: Clue[] = [];
  const isMonster = core.inspect({ class: character.class }).monster;
  const add = (key: string, value: unknown, start: number, end: number, sound: boolean) => {
    if (!/^(class|level|str|dex|size|ac|thac0|hp|damage)$/.test(key) || (isMonster && key === "class")) return;
    const field = (isMonster && key === "level" ? "hitDice" : key) as Sought;
    const line = passage.lineAt(start);
    const from = passage.text.lastIndexOf("\n", start) + 1;
    const [before, after] = [line.slice(0, start - from).slice(-200), passage.text.slice(end, end + 20)];
    const isStatLine = places.some((it) => it.field === "str" && it.start >= from && it.start < from + line.length);
    const isSentence = line.length > LONGEST_ENTRY || /[.!]\s*$/.test(line);
    const hearsay = /class|level/.test(field) && isSentence && !isStatLine && isHearsay(before);
    const prose = hearsay || line.length > LONGEST_ENTRY;
    const weak =
      (isAbility(field) && isSkillLine(line)) ||
      (field === "level" && isOtherLevel(passage.text.slice(Math.max(end - 60, 0), end), after)) ||
      (field === "class" && /race/i.test(line) && !/class/i.test(line) && isRace(core, `${value}`));
    const doubted = hearsay || doubts.some((doubt) => doubt.field === key) || (isTelling(field) && AMENDED.test(after));
    const place = passage.piece(`${value}`, start, end);
    creature.push({
      field,
      short: false,
      slot: 0,
      place,
      tier: IN_TEXT,
      sound,
      prose,
      hearsay,
      weak,
      doubted,
      creature,
    });
  };
  for (const { field, start, end } of places) {
    const value = character[field as keyof typeof character];
    if (value !== undefined) add(field, value, start, end, true);
  }
  for (const { field, text: quoted } of doubts) {
    const at = passage.text.indexOf(quoted, Math.max((places[0]?.start ?? 0) - LONGEST_ENTRY, 0));
    if (at >= 0 && !(field in character)) add(field, quoted, at, at + quoted.length, false);
  }
  for (const clue of creature) {
    const company = creature.filter((other) => other.sound && other !== clue);
    clue.weak ||= clue.prose && !company.length;
  }
  return creature;
}
