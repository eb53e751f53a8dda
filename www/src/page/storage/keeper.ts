import type { Boutoir } from "../../core/api.js";
import { isBoutoirError } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import type { RulingsByGame } from "../../generated/types.js";
import * as shelf from "./shelf.js";
import { dropSlot, dropSteps, type Index, parseIndex, randomId, readSlot, type Slot, writeSlot } from "./slots.js";

const EARLIER_GAMES = 5;

export type AnyGame = Game<never, unknown, unknown, unknown>;

/** What the page needs to know of one of the two games. */
export interface GameKind<G extends AnyGame> {
  /** Names its storage keys and its exported files. */
  name: keyof RulingsByGame;
  create(core: Boutoir): G;
  open(core: Boutoir, save: string | Uint8Array): G;
  isUnderWay(game: G): boolean;
}

export type StorageEvent = "unreadable" | "followed" | "forked";

interface Listener {
  changed(): void;
  notify(event: StorageEvent): void;
}

/** A game that stores itself after each command, undo and redo. */
export class Keeper<G extends AnyGame> {
  /** A new object whenever the game is replaced, here or by another tab. */
  declare game: G;
  /** Storage refused the last write. The next change tries again. */
  unsaved = false;
  /** Counts commands, undos and redos, so that a screen knows when to read the game again. */
  changes = 0;
  earlier: Slot[] = [];
  private slot?: Slot;
  /** The index as this tab last saw it. */
  private seen: string | null = null;
  /** The first step that storage may not have right. */
  private staleFrom = 0;

  constructor(
    private readonly core: Boutoir,
    readonly kind: GameKind<G>,
    private readonly listener: Listener,
  ) {
    if (!this.load()) this.adopt(kind.create(core));
  }

  /** The same while another tab moves this game on, and another when another game is opened. */
  get id(): string {
    return this.slot?.id ?? "";
  }

  /** Takes up what another tab stored, unless that would drop play that is stored nowhere. */
  follow(): void {
    const stored = shelf.read(this.kind.name);
    if (stored === this.seen || stored === null || this.unsaved) return;
    if (this.load()) this.listener.notify("followed");
    this.listener.changed();
  }

  /** Moves on to another game. The present one stays among the earlier ones. */
  replace(game: G): void {
    const save = game.save();
    // Copies would push real games out of the short list.
    if (save === this.game.save()) return;
    const copy = this.earlier.find((slot) => this.textOf(slot) === save);
    this.earlier = this.earlier.filter((slot) => slot !== copy);
    this.shelve(this.slot);
    this.adopt(game, copy);
    this.store();
  }

  /** Deletes an earlier game. Its keys go first, because full storage may refuse the index until then. */
  forget(slot: Slot): void {
    dropSlot(this.kind.name, slot);
    this.earlier = this.earlier.filter(({ id }) => id !== slot.id);
    this.store();
  }

  textOf(slot: Slot): string {
    return readSlot(this.kind.name, slot);
  }

  private adopt(game: G, slot?: Slot): void {
    const stores = <Result>(change: () => Result): Result => {
      const result = change();
      this.store();
      return result;
    };
    this.slot = slot;
    this.staleFrom = slot?.sealed ?? 0;
    this.game = {
      ...game,
      do: (command) =>
        stores(() => {
          const reply = game.do(command);
          this.staleFrom = Math.min(this.staleFrom, game.history().done - 1);
          return reply;
        }),
      amend: (steps, commands) =>
        stores(() => {
          const replies = game.amend(steps, commands);
          this.staleFrom = Math.min(this.staleFrom, game.history().done - commands.length);
          return replies;
        }),
      undo: () => stores(game.undo),
      redo: () => stores(game.redo),
    };
  }

  /** False if there is nothing that opens. */
  private load(): boolean {
    this.seen = shelf.read(this.kind.name);
    if (this.seen === null) return false;
    const index = parseIndex(this.seen);
    // From here on, whatever this tab stores goes to a new slot unless the game opens.
    this.slot = undefined;
    this.earlier = index?.earlier ?? this.earlier;
    try {
      if (index) {
        this.adopt(this.kind.open(this.core, this.textOf(index.current)), index.current);
        return true;
      }
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      if (index) this.shelve({ ...index.current, unreadable: true });
    }
    this.listener.notify("unreadable");
    return false;
  }

  private shelve(slot: Slot | undefined): void {
    if (slot) this.earlier = [slot, ...this.earlier];
  }

  private store(): void {
    this.changes++;
    try {
      this.giveWayToOtherTab();
      this.write();
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
    this.listener.changed();
  }

  /** If another tab wrote unnoticed, its game goes among the earlier ones and ours to a new slot. */
  private giveWayToOtherTab(): void {
    const stored = shelf.read(this.kind.name);
    if (stored === this.seen) return;
    const theirs = stored === null ? undefined : parseIndex(stored);
    this.earlier = theirs ? [theirs.current, ...theirs.earlier] : [];
    [this.seen, this.slot] = [stored, undefined];
    if (stored !== null) this.listener.notify("forked");
  }

  private write(): void {
    const { name } = this.kind;
    if (this.seen !== null && !parseIndex(this.seen)) shelf.setAside(name, this.seen);
    const from = this.slot ? Math.min(this.staleFrom, this.slot.sealed) : 0;
    const current = writeSlot(name, this.slot, from, this.game.stored(from));
    const dropped = this.earlier.filter((slot) => !slot.unreadable).slice(EARLIER_GAMES);
    const earlier = this.earlier.filter((slot) => !dropped.includes(slot));
    const index = JSON.stringify({ version: 1, revision: randomId(), current, earlier } satisfies Index);
    try {
      shelf.write(name, index);
    } catch (error) {
      if (!this.slot) dropSlot(name, current);
      throw error;
    }
    [this.seen, this.slot, this.earlier, this.staleFrom] = [index, current, earlier, current.sealed];
    dropSteps(name, current.id, current.sealed);
    for (const slot of dropped) dropSlot(name, slot);
  }
}
