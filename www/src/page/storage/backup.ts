// The file that holds everything: docs/saves.md describes it.

import type { Boutoir } from "../../core/api.js";
import { fail } from "../../core/errors.js";
import { GAMES } from "../games.js";
import { type Carried, type CarriedGame, opens, recordOf, salvaged } from "./carried.js";
import { type Dump, readLegacy } from "./legacy.js";
import { merge } from "./merge.js";
import { rulingsOf } from "./migration.js";
import { isBlank, kindOf, rootOf } from "./record.js";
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

/** What could not be read of a file. */
export interface Loss {
  isCut: boolean;
  /** Left out if none is known to be missing. */
  games?: { missing: number; total: number };
  /** The beginning of the first of those. */
  begun?: CarriedGame;
}

export interface Backup extends Carried {
  loss?: Loss;
}

export interface Restored {
  /** How many games were new here. */
  added: number;
  /** So was the beginning of the game at the cut. */
  isPartAdded: boolean;
  /** The keys of the values that this browser has otherwise. */
  differing: string[];
}

const SETTINGS = ["language", "theme", "duel"].map((name) => SETTING + name);

/** The rest is this browser's own business: its screen, and what it has migrated or warned of. */
function travels(key: string): boolean {
  return key.startsWith(KEPT) || key.startsWith(UNREADABLE) || SETTINGS.includes(key);
}

/** One item to a line, so that a file cut short loses only what comes after the cut, and can count that. */
export async function writeBackup(storage: Storage): Promise<{ text: string; unread: number }> {
  const { shelf, values } = storage;
  const items: object[] = values.under("").flatMap(([key, value]) => (travels(key) ? [{ key, value }] : []));
  let [games, unread] = [0, 0];
  for (const listed of shelf.entries.filter((entry) => !isBlank(entry))) {
    const [record, kind] = [await shelf.read(listed.id).catch(() => undefined), kindOf(listed.id)];
    if (record && kind) {
      const { id, revision, date } = record.entry;
      const [name, current] = [storage.nameOf(listed), shelf.openEntry(kind.name)?.id === id];
      const root = rootOf(record.entry);
      items.push({ game: kind.name, name, current, date, root, revision: revision || id, save: record.save });
      games++;
    } else unread++;
  }
  const lines = items.map((item) => JSON.stringify(item)).join(",\n");
  return { text: `${OPENING}"version":${VERSION},"games":${games},"items":[\n${lines}\n]}\n`, unread };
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
  const { game, name, current, date, root, revision, save } = item;
  const kind = GAMES.find((one) => one.name === String(game).trim().toLowerCase());
  if (!kind || typeof save !== "string" || typeof revision !== "string" || !revision) return undefined;
  const known = Number.isSafeInteger(date) && !Number.isNaN(new Date(Number(date)).getTime());
  const given = {
    name: String(name ?? ""),
    current: current === true,
    root: typeof root === "string" ? root : undefined,
  };
  return { kind, save, revision, date: known ? Number(date) : 0, ...given };
}

function readDump(core: Boutoir, text: string): Carried {
  const texts = Object.entries(parsed(text) ?? {}).filter(([, value]) => typeof value === "string");
  const { games, values } = readLegacy(Object.fromEntries(texts) as Dump);
  return { games, values: { ...values, [`${KEPT}rulings`]: rulingsOf(core, games) } };
}

/** As the page writes it, a backup ends on a line of its own, since a cut may well fall after a brace. */
function stopsShort(text: string): boolean {
  return /^.*\[\r?\n\{/.test(text) ? !/^\]\}/m.test(text) : !text.endsWith("}");
}

/** The game in which the file stops, if any of it can be opened. */
function cutGame(core: Boutoir, text: string): CarriedGame | undefined {
  const line = text.slice(text.lastIndexOf("\n") + 1);
  // The cut may fall inside an escape, which has up to six characters.
  for (let end = line.length; line.startsWith('{"game":') && end > line.length - 6; end--) {
    const game = gameIn(Object(parsed(`${line.slice(0, end)}"}`)));
    if (!game) continue;
    const sound = salvaged(core, game.kind, game.save);
    return sound && game.kind.summary(sound).cast.length > 0 ? { ...game, current: false } : undefined;
  }
  return undefined;
}

/** `undefined` if the text is something else. */
export function readBackup(core: Boutoir, file: string): Backup | undefined {
  // As for a save, a Markdown code fence is no part of it.
  const text = file
    .trim()
    .replace(/^```.*\s+([^]*)\n```$/, "$1")
    .trim();
  if (IS_DUMP.test(text))
    return { ...readDump(core, text), loss: parsed(text) ? undefined : { isCut: stopsShort(text) } };
  if (!IS_BACKUP.test(text)) return undefined;
  const figure = (key: string): string | undefined => RegExp(`"${key}"\\s*:\\s*"?(\\d+)`).exec(text)?.[1];
  const { version = figure("version"), games: total = figure("games"), items } = Object(parsed(text));
  if (Number(version) > VERSION)
    fail({ code: "newer", latest: VERSION, path: "version", value: String(version) }, "is from a newer Boutoir");
  const byLine = (): unknown[] => (text.match(/^\{"(game|key)":.*\}(?=,?\s*$)/gm) ?? []).map(parsed);
  const found: unknown[] = Array.isArray(items) ? items : byLine();
  checkLimit(found.length, "items", MAX_ITEMS);
  const backup: Backup = { games: [], values: {} };
  let isSound = Array.isArray(items);
  for (const item of found.map((it) => Object(it))) {
    const game = gameIn(item);
    if (game) backup.games.push(game);
    else if (typeof item.key === "string" && travels(item.key)) backup.values[item.key] = item.value;
    else isSound = false;
  }
  const isCut = !Array.isArray(items) && stopsShort(text);
  const last = isCut ? cutGame(core, text) : undefined;
  // The cut may spare the save itself.
  const begun = last && !opens(core, last.kind, last.save) ? last : undefined;
  if (last && !begun) backup.games.push(last);
  const missing = Number(total) - backup.games.length;
  if (isSound && !(missing > 0)) return backup;
  const games = missing > 0 ? { missing, total: Number(total) } : undefined;
  return { ...backup, loss: { isCut, games, begun } };
}

/** A copy that is damaged here does not count, since a backup is there to mend that. */
async function isHere(core: Boutoir, { shelf }: Storage, { kind, revision, save }: CarriedGame): Promise<boolean> {
  for (const { id } of shelf.entries.filter((entry) => [entry.id, entry.revision].includes(revision))) {
    const held = (await shelf.read(id).catch(() => undefined))?.save ?? "";
    if (held.startsWith(save) || opens(core, kind, held)) return true;
  }
  return false;
}

/** False if it was here already. */
async function addGame(core: Boutoir, storage: Storage, game: CarriedGame): Promise<boolean> {
  if (await isHere(core, storage, game)) return false;
  const { shelf, values } = storage;
  const [record, open] = [recordOf(core, game, { forkOf: game.root }), shelf.openEntry(game.kind.name)];
  shelf.put(record, Boolean(game.current) && (!open || isBlank(open)));
  if (game.name) values.set(NAME + record.entry.id, game.name);
  return true;
}

/** Adds what this browser lacks, and replaces nothing. */
export async function restore(core: Boutoir, storage: Storage, backup: Backup): Promise<Restored> {
  const { shelf, values } = storage;
  const isUnused = shelf.entries.every(isBlank);
  let added = 0;
  for (const game of backup.games) if (await addGame(core, storage, game)) added++;
  const begun = backup.loss?.begun;
  const isPartAdded = begun !== undefined && (await addGame(core, storage, begun));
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
  return { added, isPartAdded, differing };
}
