// Games as files.

import { offerFile } from "../browser.js";
import type { AnyGame, GameKind } from "../games.js";
import { writeBackup } from "../storage/backup.js";
import type { Entry } from "../storage/record.js";
import type { Table } from "../table.js";

function fileName(what: string, date: number): string {
  const plain = what.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "");
  // The Swedish locale writes the local date in ISO order.
  return `boutoir-${[...plain].slice(0, 50).join("")}-${new Date(date).toLocaleDateString("sv")}.json`;
}

export async function exportGame(
  { storage }: Table,
  kind: GameKind<AnyGame>,
  entry: Entry,
  save: string,
): Promise<void> {
  await offerFile(fileName(`${kind.name} ${storage.nameOf(entry)}`, entry.date || Date.now()), save);
}

export async function exportCharacters(kind: GameKind<AnyGame>, game: AnyGame): Promise<void> {
  await offerFile(fileName(`${kind.name} characters`, Date.now()), game.sequel().save());
}

export async function exportEverything(table: Table): Promise<void> {
  const { text, unread } = await writeBackup(table.storage);
  if (unread > 0) table.fail((words) => words.storage.leftOut(unread));
  await offerFile(fileName("backup", Date.now()), text);
}
