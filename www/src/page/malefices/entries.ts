// What is half entered on this screen. It is kept in the tab's drafts, so that a reload loses none of it.

import type * as T from "../../generated/types.js";
import type { Drafts } from "../drafts.js";

/** The command that a test goes in. */
export type Tested = Extract<T.ConfrontationCommand["type"], "attack" | "parry" | "dodge" | "perform">;

/** A threshold as typed, or the attribute that it follows. */
export type ThresholdChoice = string | { attribute: Exclude<keyof T.Attributes, "woundPenalty"> };

/** An answer in the making. Each question uses a few of these. */
export interface Answer {
  deeds?: T.Deed[];
  /** An attack that waits for its target. */
  aiming?: T.DeedKind;
  /** A special action that waits for the action given up for it. */
  special?: T.SpecialAction;
  /** The question shows its other side: a latecomer's declaration, other targets, a test or a draw. */
  turned?: boolean;
  text?: string;
  overruled?: boolean;
  tested?: Tested;
  tests?: Partial<Record<Tested, { threshold?: ThresholdChoice; bonus?: number }>>;
  picked?: string[];
  problem?: T.Problem;
}

/** A sheet as typed, each field under the path that the core's errors give it. */
export type Form = Record<string, string>;

interface Kept {
  /** The game and the sequence that the answers are for. */
  moment?: string;
  answers?: Record<string, Answer | undefined>;
  /** By id, and under "" for a newcomer. */
  forms?: Record<string, Form | undefined>;
  /** The last one chosen for each test that a sheet has none for, and the table's attribute for each defence. */
  thresholds?: Record<string, ThresholdChoice | undefined>;
}

type Shelf = Exclude<keyof Kept, "moment">;
type Entry<Name extends Shelf> = NonNullable<Kept[Name]>[string];

const NAME = "confrontation:entries";

export class Entries {
  constructor(
    private readonly drafts: Drafts,
    private readonly changed: () => void,
  ) {}

  private get kept(): Kept {
    return this.drafts.get<Kept>(NAME) ?? {};
  }

  /** Drops the answers that were for another game or sequence. */
  follow(game: string, sequence: number): void {
    const moment = `${game} ${sequence}`;
    if (this.kept.moment !== moment) this.drafts.set(NAME, { ...this.kept, moment, answers: {} });
  }

  get<Name extends Shelf>(shelf: Name, key: string): Entry<Name> {
    return this.kept[shelf]?.[`#${key}`] as Entry<Name>;
  }

  /** `undefined` drops the entry. */
  set<Name extends Shelf>(shelf: Name, key: string, entry: Entry<Name>): void {
    // The mark keeps an id such as "constructor" from meeting an object's own members.
    this.drafts.set(NAME, { ...this.kept, [shelf]: { ...this.kept[shelf], [`#${key}`]: entry } });
    this.changed();
  }
}
