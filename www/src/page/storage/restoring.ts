// What the user is told and asked when a backup is imported.

import type { CharacterForm } from "../../core/api.js";
import { isBoutoirError } from "../../core/errors.js";
import type { Rulings } from "../../generated/types.js";
import type { PageWords } from "../../words/page.js";
import { isolated } from "../../words/phrases.js";
import { replaceSeat } from "../duellists.js";
import { duelForms } from "../examples.js";
import type { Message } from "../messages.js";
import { differingKeys, rulingText, rulingValue } from "../rulings/describe.js";
import type { Table } from "../table.js";
import { type Backup, restore, type Restored } from "./backup.js";
import { settingsFrom } from "./settings.js";
import { KEPT, SETTING } from "./values.js";

/** Something that the file has one way and this browser another. */
interface Difference {
  lines: Message[];
  take(): void;
}

function readRulings({ core }: Table, value: unknown): Rulings | undefined {
  try {
    return core.rulings(Object(value));
  } catch (error) {
    if (isBoutoirError(error)) return undefined;
    throw error;
  }
}

function inRulings(table: Table, value: unknown): Difference {
  const ours = table.rulings;
  const theirs = readRulings(table, value) ?? ours;
  const keys = differingKeys(theirs, ours);
  return {
    lines: keys.map(
      (key) => (words) => words.storage.versus(rulingText(table, key, theirs[key]), rulingValue(table, key, ours[key])),
    ),
    take: () => table.setRulings(Object.fromEntries(keys.map((key) => [key, theirs[key]]))),
  };
}

function inDuel(table: Table, value: unknown): Difference {
  const ours = duelForms(table);
  const { duel: theirs = ours } = settingsFrom(() => value);
  const seats = ([0, 1] as const).filter((seat) => JSON.stringify(theirs[seat]) !== JSON.stringify(ours[seat]));
  const nameOf = (words: PageWords, { name }: CharacterForm): string => isolated(String(name || words.duel.stranger));
  return {
    lines: seats.map((seat) => (words) => {
      const [their, our] = [nameOf(words, theirs[seat]), nameOf(words, ours[seat])];
      return words.storage.versus(words.storage.inDuel(their), their === our ? words.storage.otherSheet : our);
    }),
    take: () => seats.forEach((seat) => replaceSeat(table, seat, theirs[seat])),
  };
}

function differenceIn(table: Table, key: string, value: unknown): Difference {
  if (key === `${KEPT}rulings`) return inRulings(table, value);
  if (key === `${SETTING}duel`) return inDuel(table, value);
  const name = key.slice(KEPT.length);
  return { lines: [() => name], take: () => table.storage.keep(name, value) };
}

function outcomeText(
  { storage: words }: PageWords,
  label: string,
  { games, loss }: Backup,
  restored: Restored,
): string {
  const count = words.restored(restored.added, games.length - restored.added);
  if (!loss) return count;
  const sentences = [
    loss.isCut ? words.cutShort(label) : words.damaged(label),
    games.length > 0 && count,
    loss.games && words.lacksGames(loss.games.missing, loss.games.total),
    restored.isPartAdded && words.beginningKept,
    // The values come first in the file, so a cut among the games spares them.
    !(loss.isCut && (games.length > 0 || loss.begun)) && words.mayLackValues,
  ];
  return sentences.filter(Boolean).join(" ");
}

export async function importBackup(table: Table, label: string, backup: Backup): Promise<void> {
  const restored = await restore(table.core, table.storage, backup);
  const outcome: Message = (words) => outcomeText(words, label, backup, restored);
  table.failure = undefined;
  if (!backup.loss) table.tell(outcome);
  const differences = restored.differing
    .filter((key) => key.startsWith(KEPT) || key === `${SETTING}duel`)
    .map((key) => differenceIn(table, key, backup.values[key]))
    .filter(({ lines }) => lines.length > 0);
  if (differences.length === 0) return backup.loss && table.fail(outcome);
  // An answer would clear a failure before it is read, so the question itself says what is missing.
  table.ask((words) => ({
    text: backup.loss ? `${outcome(words)} ${words.storage.differs}` : words.storage.differs,
    details: differences.flatMap(({ lines }) => lines.map((line) => line(words))),
    answers: [[words.storage.useTheirs, () => differences.forEach(({ take }) => take())]],
    cancel: words.storage.keepOurs,
  }));
}
