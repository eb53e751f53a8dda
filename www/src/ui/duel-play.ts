// A fight of two, with no turns and no wounds. Its ids are "actor" and "opponent".

import type { Boutoir } from "../core/api.js";
import type { Fight } from "../core/fight.js";
import type * as T from "../generated/types.js";
import { attempt, type Entries, Exchange, startingWith } from "./exchange.js";

export type Pair = [holder: T.Who, held: T.Who];

/** What a duel remembers, as JSON data. It holds states and not the rolls behind them, so no edit can undo a hold. */
export interface DuelMemory {
  /** Where the earlier rolls left the two. Left out until the duel has gone past its first exchange. */
  since?: { hold?: Pair; pinned: boolean; prone: T.Who[] };
  /** Those who helped each of the two go on helping through the hold. */
  allies?: { [Key in T.Who]?: T.Int };
  entries?: Entries;
}

export const PAIRS: Pair[] = [
  ["actor", "opponent"],
  ["opponent", "actor"],
];

export function opening(manoeuvre: T.Manoeuvre = "bullRush"): DuelMemory {
  return { entries: startingWith(attempt(manoeuvre, "actor", "opponent")) };
}

/** What two characters, the rulings and a memory come to. The memory's entries change with the exchange. */
export class DuelPlay {
  readonly fight: Fight;
  readonly exchange?: Exchange;

  constructor(
    core: Boutoir,
    private readonly characters: Record<T.Who, T.Character>,
    rulings: T.RulingChanges | undefined,
    private readonly memory: DuelMemory,
  ) {
    const fight = (this.fight = core.fight({ rulings }));
    const { since, entries } = memory;
    for (const [id] of PAIRS) {
      const prone = characters[id].prone || since?.prone.includes(id);
      fight.do({ type: "add", id, character: { ...characters[id], hp: undefined, prone } });
    }
    if (since?.hold) {
      const [other, id] = since.hold;
      fight.do({ type: "setState", id, state: "held", other });
      if (since.pinned) fight.do({ type: "setState", id, state: "pinned" });
    }
    if (!entries) return;
    entries.written = undefined;
    this.exchange = new Exchange(fight, entries);
  }

  private is(id: T.Who, state: T.Condition["type"]): boolean {
    return this.fight.status(id).conditions.some(({ type }) => type === state);
  }

  get hold(): Pair | undefined {
    return PAIRS.find(([, held]) => this.is(held, "held"));
  }

  /** A roll is begun, and has no result yet. */
  get isRolling(): boolean {
    return this.exchange?.isPlayed === false;
  }

  get isPinned(): boolean {
    return PAIRS.some(([id]) => this.is(id, "pinned"));
  }

  /** Those whom a roll left prone. */
  get fallen(): T.Who[] {
    return PAIRS.map(([id]) => id).filter((id) => this.is(id, "prone") && !this.characters[id].prone);
  }

  /** As given for the last roll of each. */
  get allies(): NonNullable<DuelMemory["allies"]> {
    const command = this.memory.entries?.moves[0]?.command;
    return { ...this.memory.allies, ...(command?.type === "attempt" && { [command.actor]: command.allies }) };
  }

  /** The memory once the present exchange is closed, with what the table says has happened besides. */
  closed(change?: Partial<DuelMemory["since"]>): DuelMemory {
    return { since: { hold: this.hold, pinned: this.isPinned, prone: this.fallen, ...change }, allies: this.allies };
  }

  /** The memory with a move in the hold begun. Each stands for a later round. */
  moved(manoeuvre: T.Manoeuvre, actor: T.Who, opponent: T.Who): DuelMemory {
    const command = { ...attempt(manoeuvre, actor, opponent), allies: this.allies[actor] };
    return { ...this.closed(), entries: startingWith(command) };
  }
}
