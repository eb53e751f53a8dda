import type { Boutoir } from "../../core/api.js";
import { GAMES } from "../games.js";
import { type AnyGame, type GameKind, Keeper, type StorageEvent } from "./keeper.js";
import type { Preferences, Settings } from "./preferences.js";
import * as shelf from "./shelf.js";

/** All that the page stores: its settings, the games, and what the table keeps outside any game. */
export class Storage {
  /** Set by the table, to redraw. */
  changed: () => void = () => {};
  /** Shown until dismissed. */
  readonly events = new Set<StorageEvent>();
  private readonly keepers = new Map<string, Keeper<AnyGame>>();
  private readonly refused = new Map<string, unknown>();

  constructor(
    private readonly core: Boutoir,
    private readonly preferences: Preferences,
  ) {
    if (preferences.unreadable) this.events.add("unreadable");
    shelf.watch(() => {
      if (preferences.follow()) this.changed();
      for (const keeper of this.keepers.values()) keeper.follow();
    });
  }

  get settings(): Settings {
    return this.preferences.values;
  }

  set(changes: Settings): void {
    this.preferences.set(changes);
    this.changed();
  }

  /** JSON data that the table keeps under a name. It may be anything, so the caller checks it. */
  kept(name: string): unknown {
    try {
      return this.refused.get(name) ?? JSON.parse(shelf.read(`kept:${name}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  keep(name: string, value: unknown): void {
    try {
      shelf.write(`kept:${name}`, JSON.stringify(value ?? null));
      this.refused.delete(name);
    } catch {
      this.refused.set(name, value);
    }
    this.changed();
  }

  get unsaved(): boolean {
    const keepers = [...this.keepers.values()];
    return this.preferences.unsaved || this.refused.size > 0 || keepers.some((keeper) => keeper.unsaved);
  }

  /** A game is opened when first needed. */
  keeper<G extends AnyGame>(kind: GameKind<G>): Keeper<G> {
    const keeper =
      this.keepers.get(kind.name) ??
      new Keeper<AnyGame>(this.core, kind, {
        changed: () => this.changed(),
        notify: (event) => {
          this.events.add(event);
          this.changed();
        },
      });
    this.keepers.set(kind.name, keeper);
    return keeper as Keeper<G>;
  }

  get midGame(): boolean {
    return GAMES.some((kind) => kind.isUnderWay(this.keeper(kind).game));
  }
}
