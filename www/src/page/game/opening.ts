// Opening another game: a new one, one from the shelf, or a file.

import { type BoutoirError, isBoutoirError } from "../../core/errors.js";
import { checkSaveSize, saveText } from "../../core/game.js";
import { isolated } from "../../words/phrases.js";
import { type AnyGame, GAMES, type GameKind } from "../games.js";
import { failureText, fileFailureText, type Message } from "../messages.js";
import { isOwnBackup, readBackup } from "../storage/backup.js";
import { salvaged } from "../storage/carried.js";
import type { Keeper } from "../storage/keeper.js";
import { type Entry, GameRecord } from "../storage/record.js";
import { importBackup } from "../storage/restoring.js";
import type { Table } from "../table.js";

type Kind = GameKind<AnyGame>;

/** Naming the character at fault parses the whole text at each redraw, which a huge file is not worth. */
const SEARCHED_FOR_NAMES = 2_000_000;

/** The shelf's own record of this very game, so that opening it again makes no copy. */
async function twinOf({ storage: { shelf } }: Table, kind: Kind, record: GameRecord): Promise<GameRecord | undefined> {
  const outline = ({ length, tail, cast }: Entry): string => JSON.stringify([length, tail, cast]);
  for (const entry of shelf.earlier(kind.name).filter((one) => outline(one) === outline(record.entry))) {
    const stored = await shelf.read(entry.id).catch(() => undefined);
    if (stored?.save === record.save) return stored;
  }
  return undefined;
}

/** Opens the game, and says where the one before it went. */
function show(table: Table, kind: Kind, game: AnyGame, record: GameRecord): void {
  const keeper = table.keeper(kind);
  const hadPlay = keeper.record.entry.length > 0;
  keeper.replace(game, record);
  table.failure = undefined;
  table.tell(hadPlay ? (words) => words.storage.shelved[kind.name] : undefined);
  if (table.settings.screen !== kind.screen) location.hash = kind.screen;
}

export async function openGame(table: Table, kind: Kind, game: AnyGame): Promise<void> {
  const [record, open] = [GameRecord.of(kind, game), table.keeper(kind).record];
  if (record.entry.length === open.entry.length && record.save === open.save) return;
  show(table, kind, game, (await twinOf(table, kind, record)) ?? record);
}

/** A new game with the people that the table keeps, under the table's rulings. */
export function openSequel(table: Table, { kind, game }: Keeper<AnyGame>): Promise<void> {
  const next = game.sequel();
  table.bringInLine(kind, next);
  return openGame(table, kind, next);
}

/** Says why a save does not open, and offers what comes before the damage. `done` follows if that is taken. */
export function offerSalvage(
  table: Table,
  kind: Kind,
  label: string,
  save: string,
  error: BoutoirError,
  done?: () => void,
): void {
  const cause: Message = (words) => fileFailureText(words, error, save.length > SEARCHED_FOR_NAMES ? "" : save);
  const game = salvaged(table.core, kind, save);
  const steps = game?.history().done ?? 0;
  if (!game || (steps === 0 && kind.summary(game).cast.length === 0))
    return table.fail((words) => `${words.storage.notOpened(label)} ${cause(words)}`);
  table.ask((words) => ({
    text: words.storage.damaged(label),
    details: [cause(words), words.storage.originalStays],
    answers: [[words.storage.openSound(steps), () => openGame(table, kind, game).then(done)]],
  }));
}

/** The game in a save. If there is none, the user is told why. */
function opened(table: Table, kind: Kind, label: string, save: string, done: () => void): AnyGame | undefined {
  try {
    return kind.open(table.core, save);
  } catch (error) {
    if (!isBoutoirError(error)) throw error;
    offerSalvage(table, kind, label, save, error, done);
    return undefined;
  }
}

/** A game from the shelf. If storage refuses it, the user is told. */
export async function readStored(table: Table, { id }: Entry): Promise<GameRecord | undefined> {
  return table.storage.shelf.read(id).catch(() => void table.fail((words) => words.storage.refused));
}

export async function reopen(table: Table, kind: Kind, entry: Entry, label: string, done: () => void): Promise<void> {
  const record = await readStored(table, entry);
  const game = record && opened(table, kind, label, record.save, done);
  if (!game) return;
  show(table, kind, game, record);
  done();
}

function importGame(table: Table, here: Kind, label: string, save: string, done: () => void): void {
  const format = /"format"\s*:\s*"boutoir-(\w+)"/i.exec(save)?.[1]?.toLowerCase();
  const kind = GAMES.find(({ name }) => name === format) ?? here;
  const game = opened(table, kind, label, save, done);
  if (!game) return;
  const open = async (): Promise<void> => {
    await openGame(table, kind, game);
    table.failure = undefined;
    table.tell(table.news ?? ((words) => words.storage.imported(label)));
    done();
  };
  if (!table.storage.underWay.includes(kind)) return void open();
  const { done: played, undone } = game.history();
  table.ask(({ storage: words }) => ({
    text: words.replaces[kind.name](label),
    details: [...(played + undone === 0 ? [words.onlyCharacters] : []), words.staysOnShelf],
    answers: [[words.open, open]],
  }));
}

async function textOf(file: File): Promise<string> {
  // A backup as the page writes it may be larger than any save.
  if (await isOwnBackup(file)) return file.text();
  checkSaveSize(file.size / 2);
  return saveText(await file.arrayBuffer());
}

/** A game of either kind, or a backup. `done` is called once another game is open. */
export async function importFile(table: Table, here: Kind, file: File, done: () => void): Promise<void> {
  const label = isolated(file.name);
  try {
    const text = await textOf(file);
    const backup = readBackup(table.core, text);
    if (backup) await importBackup(table, label, backup);
    else importGame(table, here, label, text, done);
  } catch (error) {
    const cause: Message = (words) => (isBoutoirError(error) ? failureText(words, error) : words.storage.fileUnread);
    table.fail((words) => `${words.storage.notOpened(label)} ${cause(words)}`);
  }
}
