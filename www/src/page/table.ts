import type { Boutoir } from "../core/api.js";
import { isBoutoirError } from "../core/errors.js";
import type { RulingChanges, Rulings, RulingsByGame } from "../generated/types.js";
import { type Language, languageOf } from "../words/index.js";
import { PAGE_WORDS, type PageWords } from "../words/page.js";
import type { Names } from "../words/phrases.js";
import { Drafts } from "./drafts.js";
import { GAMES } from "./games.js";
import { failureText, type Message, type Question } from "./messages.js";
import { differingKeys } from "./rulings/describe.js";
import type { AnyGame, GameKind, Keeper } from "./storage/keeper.js";
import type { Settings } from "./storage/settings.js";
import type { Storage } from "./storage/storage.js";

const RULINGS = "rulings";

/** All that the screens share: the core, the language, the stored games and the table's rulings. */
export class Table {
  /** Set by the shell, to redraw. */
  changed: () => void = () => {};
  /** Why the last thing tried did not work. */
  failure?: Message;
  /** What the last tap did, where the screen does not show it. */
  news?: Message;
  question?: Question;
  private readonly browserLanguage = languageOf(navigator.language);
  readonly drafts = new Drafts();
  private readonly rulingNames: RulingsByGame;
  private read?: { text: string | undefined; rulings: Rulings };

  constructor(
    readonly core: Boutoir,
    readonly storage: Storage,
  ) {
    storage.changed = () => this.changed();
    this.rulingNames = core.rulingsByGame();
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
    return Object.keys(this.rulingNames[name]) as (keyof Rulings)[];
  }

  /** The table's own, which no undo and no file changes. The same object until they change. */
  get rulings(): Rulings {
    const kept = this.storage.kept(RULINGS);
    const text = JSON.stringify(kept);
    if (!this.read || this.read.text !== text) this.read = { text, rulings: this.checkedRulings(kept) };
    return this.read.rulings;
  }

  private checkedRulings(kept: unknown): Rulings {
    try {
      return kept ? this.core.rulings(kept) : this.core.rulings();
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      return this.core.rulings();
    }
  }

  /** Changes them for the table and for the games in progress. Throws if a value is wrong, before any change. */
  setRulings(changes: RulingChanges): void {
    this.storage.keep(RULINGS, this.core.rulings({ ...this.rulings, ...changes }));
    for (const kind of GAMES) {
      try {
        this.bringInLine(kind, this.keeper(kind).game, Object.keys(changes));
      } catch (error) {
        // A game that waits for an answer takes nothing else, and then shows that its rulings differ.
        if (!isBoutoirError(error) || error.code !== "refused") throw error;
      }
    }
  }

  /** Puts a game under the table's rulings, or those named in `only`, as a step of its history. */
  bringInLine(kind: GameKind<AnyGame>, game = this.keeper(kind).game, only?: string[]): void {
    const { rulings } = this;
    const among = this.rulingsOf(kind).filter((key) => only?.includes(key) ?? true);
    const changes = differingKeys(game.rulings(), rulings, among).map((key) => [key, rulings[key]]);
    if (changes.length > 0) game.do({ type: "setRulings", rulings: Object.fromEntries(changes) } as never);
  }

  /** Runs something that the core may refuse, and says why if it does. A refusal speaks of the two in `names`. */
  attempt(act: () => unknown, names?: Names): boolean {
    this.failure = undefined;
    try {
      act();
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      this.failure = (words) => failureText(words, error, names);
    }
    this.changed();
    return this.failure === undefined;
  }

  /** Shows an error until it is dismissed, or something else is tried. */
  fail(failure: Message): void {
    this.failure = failure;
    this.changed();
  }

  /** Acknowledges something, until the next tap or key. */
  tell(news: Message | undefined): void {
    this.news = news;
    this.changed();
  }

  /** Asks before something is replaced or dropped. The answer runs as an `attempt`. */
  ask(question: Question): void {
    this.question = question;
    this.changed();
  }
}
