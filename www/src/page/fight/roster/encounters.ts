// Encounters prepared ahead: how they are kept, and their file. `docs/saves.md` describes it.

import type { Boutoir } from "../../../core/api.js";
import { fail, isBoutoirError } from "../../../core/errors.js";
import { type Save, saveText } from "../../../core/game.js";
import type { AcOrder, FightCommand, Muster, Side } from "../../../generated/types.js";
import type { Table } from "../../table.js";

const KEPT = "encounters";
const FORMAT = "boutoir-encounters";
const VERSION = 1;
const MAX_ENCOUNTERS = 500;
export const MAX_FILE_BYTES = 5_000_000;
export const MAX_NAME = 100;

export interface Encounter {
  name: string;
  /** Which way its figures count AC. */
  ac: AcOrder;
  bands: Muster[];
}

/** The bands join as one step of the fight. */
export function arrival(bands: Muster[], side: Side): FightCommand {
  return { type: "batch", commands: bands.map((band) => ({ ...band, type: "muster", side })) };
}

function isEncounter(value: unknown): value is Encounter {
  const { name, ac, bands } = (value ?? {}) as Partial<Encounter>;
  const isBand = (band: Partial<Muster> | null): boolean =>
    typeof band?.character === "object" && band.character !== null;
  return (
    typeof name === "string" &&
    (ac === "descending" || ac === "ascending") &&
    Array.isArray(bands) &&
    bands.every(isBand)
  );
}

/** All that is kept, with whatever a newer Boutoir put there. */
function keptList(table: Table): unknown[] {
  const kept = table.storage.kept(KEPT);
  return Array.isArray(kept) ? kept : [];
}

export function encounters(table: Table): Encounter[] {
  return keptList(table).filter(isEncounter);
}

/** Keeps an encounter in the place of the one named `replaced`, or last. Without one, drops that one. */
export function replaceEncounter(table: Table, replaced: string | undefined, encounter?: Encounter): void {
  const list = keptList(table);
  const at = list.findIndex((other) => isEncounter(other) && other.name === replaced);
  const added = encounter ? [encounter] : [];
  table.storage.keep(KEPT, at < 0 ? [...list, ...added] : [...list.slice(0, at), ...added, ...list.slice(at + 1)]);
}

/** "Crypt", or else "Crypt (2)". */
export function freeName(taken: Encounter[], name: string): string {
  const names = new Set(taken.map((other) => other.name));
  let free = name;
  for (let number = 2; names.has(free); number++) free = `${name} (${number})`;
  return free;
}

export function fileText(list: Encounter[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, encounters: list }, null, 1)}\n`;
}

function parsed(file: Save): { format?: unknown; version?: unknown; encounters?: unknown } {
  const text = saveText(file).trim();
  try {
    return JSON.parse(text) ?? {};
  } catch {
    if (!text.includes(FORMAT)) return {};
    return fail({ code: text.endsWith("}") ? "damaged" : "truncated", path: "", value: "" }, "is not valid JSON");
  }
}

/** The encounters of a file, or an error whose path starts with the name of the one at fault. */
export function readFile(core: Boutoir, file: Save): Encounter[] {
  const { format, version, encounters: list } = parsed(file);
  const at = { path: "", value: "" };
  if (format !== FORMAT) fail({ code: "foreign", format: FORMAT, ...at }, "is not a file of encounters");
  if (Number(version) > VERSION) fail({ code: "newer", latest: VERSION, ...at }, "comes from a newer Boutoir");
  if (!Array.isArray(list) || !list.every(isEncounter)) return fail({ code: "damaged", ...at }, "is damaged");
  if (list.length > MAX_ENCOUNTERS) fail({ code: "limit", of: "items", limit: MAX_ENCOUNTERS, ...at }, "is too long");
  return list.map(({ name, ac, bands }) => {
    try {
      core.fight().do(arrival(bands, "foes"));
    } catch (error) {
      throw isBoutoirError(error) ? Object.assign(error, { path: `${name}\n${error.path}` }) : error;
    }
    return { name: name.trim().slice(0, MAX_NAME) || "?", ac, bands };
  });
}

/** Adds those that are not kept already, and replaces none. Gives how many it added. */
export function addEncounters(table: Table, list: Encounter[]): number {
  const [known, added] = [encounters(table), [] as Encounter[]];
  const contents = ({ name, ac, bands }: Encounter): string =>
    JSON.stringify([name.replace(/ \(\d+\)$/, ""), ac, bands]);
  const seen = new Set(known.map(contents));
  for (const encounter of list)
    if (!seen.has(contents(encounter)))
      added.push({ ...encounter, name: freeName([...known, ...added], encounter.name) });
  table.storage.keep(KEPT, [...keptList(table), ...added]);
  return added.length;
}
