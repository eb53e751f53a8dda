import type { Confrontation } from "../../core/malefices.js";
import type * as T from "../../generated/types.js";
import type { Teller } from "../../words/en/malefices.js";
import type { PageWords } from "../../words/page.js";
import type { Table } from "../table.js";
import type { Entries } from "./entries.js";

/** The confrontation as it stands, and the way to act on it: what every piece of the screen is given. */
export interface Scene {
  table: Table;
  words: PageWords;
  tell: Teller;
  view: T.ConfrontationView;
  game: Pick<Confrontation, "preview" | "plan">;
  deeds: T.DeedTraits[];
  entries: Entries;
  /** Plays them as one step. False if they were refused, which the page has then explained. */
  run(...commands: T.ConfrontationCommand[]): boolean;
  setState(id: string, state: T.Plight, on: boolean): void;
}

export function roleOf({ view }: Pick<Scene, "view">, id: string): T.RoleView | undefined {
  return view.cast.find((role) => role.id === id);
}

/** The keys of a table of words, with their type. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}
