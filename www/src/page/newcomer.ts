// Where a character from a code or from the duel goes, without replacing anyone unasked.

import type { Character, FightCommand } from "../generated/types.js";
import type { PageWords } from "../words/page.js";
import { isolated } from "../words/phrases.js";
import { replaceSeat, type Seat } from "./duellists.js";
import { duelForms } from "./examples.js";
import { FIGHT } from "./games.js";
import type { Table } from "./table.js";

type Key = keyof Character;

/** A figure that stands in for another. Kept beside a newer value of that one, it would hide it. */
const STAND_INS: [Key, Key][] = [
  ["strBonus", "str"],
  ["dexBonus", "dex"],
  ["cma", "level"],
  ["cmd", "level"],
  ["thac0", "attackBonus"],
  ["attackBonus", "thac0"],
];

function updated(member: Character, newer: Character): Character {
  const kept = { ...member };
  for (const [standIn, key] of STAND_INS) if (key in newer) delete kept[standIn];
  return { ...kept, ...newer };
}

function valueText(words: PageWords, value: unknown): string {
  if (value === undefined) return "—";
  if (typeof value === "object" && value)
    return Object.values(value)
      .map((part) => valueText(words, part))
      .join(", ");
  const { sizes, shields, weapons, feats, page } = words;
  const known = new Map(Object.entries({ ...sizes, ...shields, ...weapons, ...feats, true: page.yes, false: page.no }));
  return known.get(String(value)) ?? isolated(String(value));
}

function changeLines(words: PageWords, before: Character, after: Character): string[] {
  return (Object.keys({ ...before, ...after }) as Key[]).flatMap((key) => {
    const [from, to] = [valueText(words, before[key]), valueText(words, after[key])];
    return from === to ? [] : `${words.fields[key]}${words.colon}${from} → ${to}`;
  });
}

function nameOf({ name, class: career }: { name?: unknown; class?: unknown }): string {
  return isolated(String(name ?? career ?? "?"));
}

/** Adds a character to the party. If a member has that name, asks whether to update them or add another. */
export function joinParty(table: Table, character: Character, taken?: () => void): void {
  const { combatants, reserve } = table.keeper(FIGHT).game.view();
  const name = nameOf(character);
  const run = (commands: FightCommand[], news: "joined" | "updated"): void => {
    table.keeper(FIGHT).game.amend(0, commands);
    taken?.();
    table.tell((words) => words.page.newcomer[news](name));
    location.hash = "fight";
  };
  const add = (): void => run([{ type: "add", side: "party", character }], "joined");
  const isNamesake = ({ character: { name: other } }: { character: Character }): boolean =>
    other !== undefined && character.name?.localeCompare(other, "fr", { sensitivity: "base" }) === 0;
  const present = combatants.find((one) => one.side === "party" && isNamesake(one));
  const member = present ?? reserve.find(isNamesake);
  if (!member) return add();

  const { id } = member;
  const merged = updated(member.character, character);
  const edit: FightCommand = { type: "edit", id, character: merged };
  const update = (): void => run(present ? [edit] : [{ type: "recall", id }, edit], "updated");
  table.ask((words) => ({
    text: words.page.newcomer.namesake(name),
    details: changeLines(words, member.character, merged),
    answers: [
      [words.page.newcomer.update(name), update],
      [words.page.newcomer.another, add],
    ],
  }));
}

/** Makes a character the duel's attacker. Once anything is typed there, asks whose place they take. */
export function useInDuel(table: Table, character: Character, taken?: () => void): void {
  const name = nameOf(character);
  const [attacker, defender] = duelForms(table);
  const seat = (index: Seat) => (): void => {
    replaceSeat(table, index, character);
    taken?.();
    table.tell((words) => words.page.newcomer.seated(name));
    location.hash = "duel";
  };
  if (!table.settings.duel) return seat(0)();
  table.ask((words) => ({
    text: words.page.newcomer.whoseSeat(name),
    answers: [
      [`${words.attacker}${words.colon}${nameOf(attacker)}`, seat(0)],
      [`${words.defender}${words.colon}${nameOf(defender)}`, seat(1)],
    ],
  }));
}
