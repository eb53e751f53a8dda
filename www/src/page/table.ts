import type { Boutoir } from "../core/api.js";
import { isBoutoirError } from "../core/errors.js";
import type { RulingChanges, Rulings, Shared } from "../generated/types.js";
import { type Language, languageOf, type Words, wordsFor } from "../words/index.js";
import { problemText } from "../words/sentences.js";
import { GAMES } from "./games.js";
import { type AnyGame, type GameKind, Keeper, type StorageEvent } from "./storage/keeper.js";
import type { Preferences, Settings } from "./storage/preferences.js";
import { watch } from "./storage/shelf.js";
import { PAGE_WORDS, type PageWords } from "./words.js";

/** All that the screens share: the core, the language, the stored games and the table's rulings. */
export class Table {
  /** Set by the shell, to redraw. */
  changed: () => void = () => {};
  /** Shown until dismissed. */
  readonly events = new Set<StorageEvent>();
  /** Why the last thing tried did not work. */
  failure?: string;
  /** What a link or a code brought, until the user takes it or not. */
  received?: Shared;
  private readonly browserLanguage = languageOf(navigator.language);
  private readonly keepers = new Map<string, Keeper<AnyGame>>();

  constructor(
    readonly core: Boutoir,
    private readonly preferences: Preferences,
  ) {
    if (this.preferences.unreadable) this.events.add("unreadable");
    watch(() => {
      if (this.preferences.follow()) this.changed();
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

  get language(): Language {
    return this.settings.language ?? this.browserLanguage;
  }

  get words(): Words {
    return wordsFor(this.language);
  }

  get text(): PageWords {
    return PAGE_WORDS[this.language];
  }

  get unsaved(): boolean {
    return this.preferences.unsaved || [...this.keepers.values()].some((keeper) => keeper.unsaved);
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

  /** Each ruling is kept by the game that uses it, so that undo and saves cover it. */
  get rulings(): Rulings {
    const kept = GAMES.flatMap((kind) => {
      const rulings = this.keeper(kind).game.rulings();
      return kind.rulings.map((key) => [key, rulings[key]]);
    });
    return { ...this.core.rulings(), ...Object.fromEntries(kept) };
  }

  /** Throws if a value is wrong, before any game is changed. */
  setRulings(changes: RulingChanges): void {
    const before = this.rulings;
    const after = this.core.rulings({ ...before, ...changes });
    for (const kind of GAMES) {
      const keys = kind.rulings.filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]));
      const rulings = Object.fromEntries(keys.map((key) => [key, after[key]]));
      if (keys.length > 0) this.keeper(kind).game.do({ type: "setRulings", rulings } as never);
    }
  }

  /** Runs something that the core may refuse, and says why if it does. */
  attempt(act: () => unknown): boolean {
    this.failure = undefined;
    try {
      act();
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      this.failure = problemText(this.words, error);
    }
    this.changed();
    return this.failure === undefined;
  }
}
