import type { Boutoir } from "../../core/api.js";
import type { Confrontation } from "../../core/malefices.js";
import type * as T from "../../generated/types.js";
import type { PageWords } from "../../words/page.js";
import type { Teller } from "../../words/en/malefices.js";

/** The confrontation as it stands, and the way to act on it: what every piece of the screen is given. */
export interface Scene {
  core: Boutoir;
  words: PageWords;
  tell: Teller;
  /** The last threshold typed for each test that a sheet has none for. */
  typedThresholds: Map<string, string>;
  view: T.ConfrontationView;
  game: Pick<Confrontation, "preview" | "plan">;
  deeds: T.DeedTraits[];
  /** False if the command was refused, which the screen has then explained. */
  run(command: T.ConfrontationCommand): boolean;
}

export function roleOf({ view }: Scene, id: string): T.RoleView | undefined {
  return view.cast.find((role) => role.id === id);
}

/** The keys of a table of words, with their type. */
export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}
