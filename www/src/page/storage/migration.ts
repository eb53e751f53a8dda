// Copies what version 0.1.0 keeps in localStorage. Its keys stay, since a tab or a file of that version may
// still be in use, and whatever it writes later is copied in turn.

import type { Boutoir } from "../../core/api.js";
import type { Rulings } from "../../generated/types.js";
import { GAMES } from "../games.js";
import { type CarriedGame, recordOf, salvaged } from "./carried.js";
import { type Dump, PREFIX, readLegacy } from "./legacy.js";
import { isAsMigrated } from "./record.js";
import type { Shelf } from "./shelf.js";
import { KEPT, type Values } from "./values.js";

/** The value that says what has been copied. It is written only after all of that. */
export const MIGRATED = "migrated";

interface Migrated {
  /** Left out if a key could not be read, so that the next opening tries again. */
  state?: string;
  revisions?: string[];
  values?: Record<string, unknown>;
}

/** That version ends each write with one of these keys. */
const LAST_WRITTEN = ["fight", "confrontation", "preferences"].map((name) => PREFIX + name);

function item(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function dumpKeys(): Dump {
  try {
    const keys = Object.keys(localStorage).filter((key) => /^boutoir:(fight|confrontation|preferences)\b/.test(key));
    return Object.fromEntries(keys.map((key) => [key, item(key)]));
  } catch {
    return {};
  }
}

export class Migration {
  private tried?: string;

  constructor(
    private readonly shelf: Shelf,
    private readonly values: Values,
  ) {}

  private get done(): Migrated {
    return Object(this.values.get(MIGRATED));
  }

  /** What is left to do, if anything. */
  due(): ((core: Boutoir) => void) | undefined {
    const state = JSON.stringify(LAST_WRITTEN.map(item));
    if (state === this.done.state || state === this.tried) return undefined;
    this.tried = state;
    const dump = dumpKeys();
    return Object.keys(dump).length === 0 ? undefined : (core) => this.copy(core, dump, state);
  }

  private copy(core: Boutoir, dump: Dump, state: string): void {
    const { done } = this;
    const { games, values } = readLegacy(dump);
    const known = new Set([done.revisions ?? [], this.shelf.entries.map(({ origin }) => origin)].flat());
    // The open ones go first, in case there is not room for all.
    for (const game of games.toSorted((one, other) => Number(other.current) - Number(one.current))) {
      if (!known.has(game.revision)) this.copyGame(core, game);
    }
    for (const [key, value] of Object.entries(values)) {
      const changedThere = done.values && JSON.stringify(done.values[key]) !== JSON.stringify(value);
      if (changedThere || this.values.get(key) === undefined) this.values.set(key, value);
    }
    const rulings = this.values.get(`${KEPT}rulings`) === undefined && rulingsOf(core, games);
    if (rulings) this.values.set(`${KEPT}rulings`, rulings);
    const isWhole = !Object.values(dump).includes(undefined);
    const revisions = games.map(({ revision }) => revision);
    this.values.set(MIGRATED, { state: isWhole ? state : undefined, revisions, values } satisfies Migrated);
  }

  /** A later state of a game replaces its copy, unless that has been played on here. */
  private copyGame(core: Boutoir, game: CarriedGame): void {
    const slot = `${game.revision.split(".")[0]}.`;
    const copies = this.shelf.entries.filter(({ origin }) => origin?.startsWith(slot));
    const untouched = copies.find(isAsMigrated);
    const id = untouched?.id ?? `${game.kind.name}:${game.revision}`;
    const forkOf = untouched ? untouched.forkOf : (copies[0]?.forkOf ?? copies[0]?.id);
    const record = recordOf(core, game, { id, origin: game.revision, forkOf });
    if (untouched) record.bases.add(untouched.revision);
    this.shelf.bring(record, Boolean(game.current));
  }
}

/** In that version, the table's rulings are those of its open games. */
export function rulingsOf(core: Boutoir, games: CarriedGame[]): Rulings | undefined {
  const rulings = GAMES.flatMap((kind) => {
    const open = games.find((game) => game.kind === kind && game.current);
    const game = open && salvaged(core, kind, open.save);
    return game ? Object.entries(core.rulingsByGame(game.rulings())[kind.name]) : [];
  });
  return rulings.length > 0 ? core.rulings(Object.fromEntries(rulings)) : undefined;
}
