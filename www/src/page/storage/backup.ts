// The file that holds everything: docs/saves.md describes it.

import type { Boutoir } from "../../core/api.js";
import { fail } from "../../core/errors.js";
import { GAMES } from "../games.js";
import { type Carried, type CarriedGame, recordOf } from "./carried.js";
import { type Dump, readLegacy } from "./legacy.js";
import { merge } from "./merge.js";
import { rulingsOf } from "./migration.js";
import { isBlank, kindOf } from "./record.js";
import type { Storage } from "./storage.js";
import { KEPT, NAME, parsed, SETTING, UNREADABLE } from "./values.js";

const FORMAT = "boutoir-backup";
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}",`;
const MAX_BYTES = 500_000_000;
const MAX_ITEMS = 100_000;
const IS_BACKUP = RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
/** What version 0.1.0 offered when it could not read its storage: its keys and their values. */
const IS_DUMP = /^\s*\{\s*"boutoir:/;

const SETTINGS = ["language", "theme", "duel"].map((name) => SETTING + name);

/** The rest is this browser's own business: its screen, and what it has migrated or warned of. */
function travels(key: string): boolean {
  return key.startsWith(KEPT) || key.startsWith(UNREADABLE) || SETTINGS.includes(key);
}

/** One item to a line, so that a file cut short loses only what comes after the cut. */
export async function writeBackup(storage: Storage): Promise<{ text: string; unread: number }> {
  const { shelf, values } = storage;
  const items: object[] = values.under("").flatMap(([key, value]) => (travels(key) ? [{ key, value }] : []));
  let unread = 0;
  for (const listed of shelf.entries.filter((entry) => !isBlank(entry))) {
    const [record, kind] = [await shelf.read(listed.id).catch(() => undefined), kindOf(listed.id)];
    if (record && kind) {
      const { id, revision, date } = record.entry;
      const [name, current] = [storage.nameOf(listed), shelf.openEntry(kind.name)?.id === id];
      items.push({ game: kind.name, name, current, date, revision: revision || id, save: record.save });
    } else unread++;
  }
  const lines = items.map((item) => JSON.stringify(item)).join(",\n");
  return { text: `${OPENING}"version":${VERSION},"items":[\n${lines}\n]}\n`, unread };
}

function checkLimit(count: number, of: "bytes" | "items", limit: number): void {
  if (count > limit) fail({ code: "limit", of, limit, path: "", value: "" }, `is past the limit of ${limit} (${of})`);
}

/** Whether a file starts as this page writes a backup, in UTF-8. Throws if it is too large even for that. */
export async function isOwnBackup(file: Blob): Promise<boolean> {
  if ((await file.slice(0, OPENING.length).text()) !== OPENING) return false;
  checkLimit(file.size, "bytes", MAX_BYTES);
  return true;
}

function gameIn(item: Record<string, unknown>): CarriedGame | undefined {
  const { game, name, current, date, revision, save } = item;
  const kind = GAMES.find((one) => one.name === game);
  if (!kind || typeof save !== "string" || typeof revision !== "string" || !revision) return undefined;
  const known = Number.isSafeInteger(date) && !Number.isNaN(new Date(Number(date)).getTime());
  return { kind, save, revision, date: known ? Number(date) : 0, name: String(name ?? ""), current: current === true };
}

function readDump(core: Boutoir, text: string): Carried {
  const texts = Object.entries(parsed(text) ?? {}).filter(([, value]) => typeof value === "string");
  const { games, values } = readLegacy(Object.fromEntries(texts) as Dump);
  return { games, values: { ...values, [`${KEPT}rulings`]: rulingsOf(core, games) } };
}

/** `undefined` if the text is something else. `whole` is false if part of it could not be read. */
export function readBackup(core: Boutoir, file: string): (Carried & { whole: boolean }) | undefined {
  const text = file.trim();
  if (IS_DUMP.test(text)) return { ...readDump(core, text), whole: parsed(text) !== undefined };
  if (!IS_BACKUP.test(text)) return undefined;
  const { version = /"version"\s*:\s*(\d+)/.exec(text)?.[1], items } = Object(parsed(text));
  if (Number(version) > VERSION)
    fail({ code: "newer", latest: VERSION, path: "version", value: String(version) }, "is from a newer Boutoir");
  const byLine = (): unknown[] => (text.match(/^\{"(game|key)":.*\}/gm) ?? []).map(parsed);
  const backup = { games: [] as CarriedGame[], values: {} as Carried["values"], whole: Array.isArray(items) };
  const found: unknown[] = backup.whole ? items : byLine();
  checkLimit(found.length, "items", MAX_ITEMS);
  for (const item of found.map((it) => Object(it))) {
    const game = gameIn(item);
    if (game) backup.games.push(game);
    else if (typeof item.key === "string" && travels(item.key)) backup.values[item.key] = item.value;
    else backup.whole = false;
  }
  return backup;
}

/** Adds what this browser lacks, and replaces nothing. Gives the number of new games, and the values that differ. */
export function restore(core: Boutoir, storage: Storage, backup: Carried): { added: number; differing: string[] } {
  const { shelf, values } = storage;
  const isUnused = shelf.entries.every(isBlank);
  const known = new Set(shelf.entries.flatMap(({ id, revision }) => [id, revision]));
  let added = 0;
  for (const game of backup.games) {
    if (known.has(game.revision)) continue;
    known.add(game.revision);
    const [record, open] = [recordOf(core, game), shelf.openEntry(game.kind.name)];
    shelf.put(record, Boolean(game.current) && (!open || isBlank(open)));
    if (game.name) values.set(NAME + record.entry.id, game.name);
    added++;
  }
  const differing: string[] = [];
  for (const [key, theirs] of Object.entries(backup.values)) {
    const ours = values.get(key);
    if (theirs === undefined || !travels(key) || JSON.stringify(theirs) === JSON.stringify(ours)) continue;
    // A table that has played under the default rulings has chosen them.
    const isFree = ours === undefined && (isUnused || key !== `${KEPT}rulings`);
    if (isFree) values.set(key, theirs);
    else if (key.startsWith(UNREADABLE)) values.set(`${key}:${JSON.stringify(theirs).length}`, theirs);
    else if (key.startsWith(KEPT) && [ours, theirs].every(Array.isArray)) values.set(key, merge([], theirs, ours));
    // A lone word or switch is a taste, and this browser's stays.
    else if (typeof theirs === "object") differing.push(key);
  }
  storage.save();
  storage.played();
  return { added, differing };
}
