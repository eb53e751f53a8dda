// Games and values that come in from elsewhere: a backup, or the localStorage of version 0.1.0.

import type { Boutoir } from "../../core/api.js";
import { isBoutoirError } from "../../core/errors.js";
import type { AnyGame, GameKind } from "../games.js";
import { type Entry, GameRecord, NO_SUMMARY, newId } from "./record.js";

export interface CarriedGame {
  kind: GameKind<AnyGame>;
  /** The same for the same state of the same game, so that nothing comes in twice. */
  revision: string;
  date: number;
  save: string;
  name?: string;
  /** The same for all the states of one game, on any device. */
  root?: string;
  /** It was the open one. */
  current?: boolean;
}

export interface Carried {
  games: CarriedGame[];
  values: Record<string, unknown>;
}

/** The steps of a damaged save that are sound, unless the damage comes before them. */
export function salvaged<G extends AnyGame>(core: Boutoir, kind: GameKind<G>, save: string): G | undefined {
  try {
    return kind.open(core, core.salvage(save));
  } catch (error) {
    if (isBoutoirError(error)) return undefined;
    throw error;
  }
}

export function opens(core: Boutoir, kind: GameKind<AnyGame>, save: string): boolean {
  try {
    return Boolean(kind.open(core, save));
  } catch (error) {
    if (isBoutoirError(error)) return false;
    throw error;
  }
}

/** A save that does not open is kept as it is, in one piece. */
export function recordOf(
  core: Boutoir,
  { kind, save, revision, date }: CarriedGame,
  more?: Partial<Entry>,
): GameRecord {
  const given = { id: newId(kind.name), revision, date, ...more };
  try {
    return GameRecord.of(kind, kind.open(core, save), given);
  } catch (error) {
    if (!isBoutoirError(error)) throw error;
    const sound = salvaged(core, kind, save);
    const summary = sound ? kind.summary(sound) : NO_SUMMARY;
    return new GameRecord({ ...summary, underWay: false, length: 0, tail: "", damaged: true, ...given }, save, []);
  }
}
