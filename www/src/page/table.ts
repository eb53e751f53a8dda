import type { Boutoir } from "../core/api.js";
import { isBoutoirError } from "../core/errors.js";
import type { RulingChanges, Rulings, Shared } from "../generated/types.js";
import { type Language, languageOf } from "../words/index.js";
import { PAGE_WORDS, type PageWords } from "../words/page.js";
import { problemText } from "../words/sentences.js";
import { Drafts } from "./drafts.js";
import { GAMES } from "./games.js";
import type { AnyGame, GameKind, Keeper } from "./storage/keeper.js";
import type { Settings } from "./storage/preferences.js";
import type { Storage } from "./storage/storage.js";

/** All that the screens share: the core, the language, the stored games and the table's rulings. */
export class Table {
  /** Set by the shell, to redraw. */
  changed: () => void = () => {};
  /** Why the last thing tried did not work. */
  failure?: string;
  /** What a link or a code brought, until the user takes it or not. */
  received?: Shared;
  private readonly browserLanguage = languageOf(navigator.language);
  readonly drafts = new Drafts();

  constructor(
    readonly core: Boutoir,
    readonly storage: Storage,
  ) {
    storage.changed = () => this.changed();
  }

  get settings(): Settings {
    return this.storage.settings;
  }

  set(changes: Settings): void {
    this.storage.set(changes);
  }

  get language(): Language {
    return this.settings.language ?? this.browserLanguage;
  }

  get words(): PageWords {
    return PAGE_WORDS[this.language];
  }

  keeper<G extends AnyGame>(kind: GameKind<G>): Keeper<G> {
    return this.storage.keeper(kind);
  }

  /** The names of the rulings that a game uses. */
  rulingsOf({ name }: GameKind<AnyGame>): (keyof Rulings)[] {
    return Object.keys(this.core.rulingsByGame()[name]) as (keyof Rulings)[];
  }

  /** Each ruling is kept by the game that uses it, so that undo and saves cover it. */
  get rulings(): Rulings {
    const kept = GAMES.flatMap((kind) => {
      const rulings = this.keeper(kind).game.rulings();
      return this.rulingsOf(kind).map((key) => [key, rulings[key]]);
    });
    return { ...this.core.rulings(), ...Object.fromEntries(kept) };
  }

  /** Throws if a value is wrong, before any game is changed. */
  setRulings(changes: RulingChanges): void {
    const before = this.rulings;
    const after = this.core.rulings({ ...before, ...changes });
    for (const kind of GAMES) {
      const keys = this.rulingsOf(kind).filter((key) => JSON.stringify(after[key]) !== JSON.stringify(before[key]));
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
