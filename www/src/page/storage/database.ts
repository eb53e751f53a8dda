// IndexedDB. Each write is one transaction, which first checks that no other tab has been there.

import { type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from "idb";
import { type Change, type Entry, GameRecord, isEntry, kindOf } from "./record.js";
import { LOST_STEP, MAX_STEPS, NO_SUMMARY, NOTHING_UNDONE } from "./record.js";

const STORES = ["games", "heads", "steps", "values"];

type Writing = IDBPTransaction<unknown, string[], "readwrite">;

/** All but the games' saves. A value that could not be read is `undefined`. */
export interface Survey {
  entries: Map<string, Entry>;
  values: Map<string, unknown>;
}

/** The value that holds the id of the game to open on. */
export const currentKey = (id: string): string => `current:${id.split(":")[0]}`;

const stepsOf = (id: string, from = 0): IDBKeyRange => IDBKeyRange.bound([id, from], [id, MAX_STEPS]);

/** Stands for an entry that is lost: the save itself may be whole. */
function standIn(id: string): Entry {
  return { ...NO_SUMMARY, id, revision: "", date: 0, length: 0, tail: NOTHING_UNDONE };
}

export class Database {
  private connection?: Promise<IDBPDatabase>;
  private wasCreated = false;
  private wasSurveyed = false;

  /** `lost` is called when the browser or another tab takes the database away. */
  constructor(private readonly lost: () => void) {
    // The browser opens it elsewhere, while the page starts. A refusal is met again at the first survey.
    this.connect().catch(() => {});
  }

  async survey(): Promise<Survey> {
    const isFirst = !this.wasSurveyed;
    this.wasSurveyed = true;
    const database = await this.connect();
    if (isFirst && this.wasCreated) return { values: new Map(), entries: new Map() };
    const [values, heads, games] = await Promise.all([
      this.all<string>("values"),
      database.getAllKeys("heads").catch(() => []),
      this.all<string>("games"),
    ]);
    const ids = [...heads, ...games.keys()].map(String).filter(kindOf);
    const entryOf = (id: string, found = games.get(id)): Entry => (isEntry(found) ? found : standIn(id));
    return { values, entries: new Map(ids.map((id) => [id, entryOf(id)])) };
  }

  /** Whatever can be read of a game. */
  async read(id: string): Promise<GameRecord> {
    const database = await this.connect();
    const get = (store: string): Promise<unknown> => database.get(store, id).catch(() => undefined);
    const [before, head, pieces, after] = await Promise.all([
      get("games"),
      get("heads"),
      this.all<[string, number]>("steps", stepsOf(id)),
      get("games"),
    ]);
    if (isEntry(before) && isEntry(after) && before.revision !== after.revision) return this.read(id);
    const steps: string[] = [];
    for (const [[, index], step] of pieces) steps[index] = typeof step === "string" ? step : LOST_STEP;
    const entry = isEntry(before) ? before : { ...standIn(id), length: steps.length };
    const whole = Array.from({ length: entry.length }, (_, index) => steps[index] ?? LOST_STEP);
    const record = new GameRecord(entry, typeof head === "string" ? head : "", whole);
    if (isEntry(before)) record.confirm(entry.revision);
    return record;
  }

  /** "changed": another tab has. "missing": the steps before this change are no longer there. */
  write({ entry, head, from, steps, bases, current }: Change): Promise<"written" | "changed" | "missing"> {
    return this.writing(async (transaction) => {
      const stored: unknown = await transaction.objectStore("games").get(entry.id);
      if (isEntry(stored) && !bases.includes(stored.revision)) return "changed";
      if (!isEntry(stored) && from > 0) return "missing";
      // Unwrapped, so that a long game does not make a promise for each step.
      const store = (name: string): IDBObjectStore => unwrap(transaction).objectStore(name);
      if (!isEntry(stored) || stored.length > entry.length) store("steps").delete(stepsOf(entry.id, entry.length));
      steps.forEach((step, offset) => store("steps").put(step, [entry.id, from + offset]));
      store("heads").put(head, entry.id);
      store("games").put(entry, entry.id);
      if (current) store("values").put(JSON.stringify(entry.id), currentKey(entry.id));
      return "written";
    });
  }

  /** False if the game is at none of these revisions, or is open and may not be. */
  remove(id: string, revisions: string[], evenIfOpen: boolean): Promise<boolean> {
    return this.writing(async (transaction) => {
      const [stored, current] = await Promise.all([
        transaction.objectStore("games").get(id),
        transaction.objectStore("values").get(currentKey(id)),
      ]);
      if (isEntry(stored) && !revisions.includes(stored.revision)) return false;
      if (current === JSON.stringify(id) && !evenIfOpen) return false;
      const store = (name: string): IDBObjectStore => unwrap(transaction).objectStore(name);
      store("steps").delete(stepsOf(id));
      store("heads").delete(id);
      store("games").delete(id);
      return true;
    });
  }

  /** Writes the values that `decide` gives, having shown it the one that is stored under `key`. */
  update(key: string, decide: (stored: unknown) => Record<string, string>): Promise<Record<string, string>> {
    return this.writing(async (transaction) => {
      const values = decide(await transaction.objectStore("values").get(key));
      for (const [name, text] of Object.entries(values)) unwrap(transaction).objectStore("values").put(text, name);
      return values;
    });
  }

  private async writing<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
    const transaction = (await this.connect()).transaction(STORES, "readwrite", { durability: "strict" });
    const worked = work(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, transaction.done]))[0];
  }

  private async all<Key>(store: string, range?: IDBKeyRange): Promise<Map<Key, unknown>> {
    const database = await this.connect();
    const atOnce = async ({ store: open, done } = database.transaction(store)): Promise<[IDBValidKey[], unknown[]]> => {
      done.catch(() => {});
      return Promise.all([open.getAllKeys(range), open.getAll(range)]);
    };
    // One record that cannot be read fails a request for them all.
    const oneByOne = async (): Promise<[IDBValidKey[], unknown[]]> => {
      const keys = await database.getAllKeys(store, range);
      return [keys, await Promise.all(keys.map((key) => database.get(store, key).catch(() => undefined)))];
    };
    const [keys, values] = await atOnce().catch(oneByOne);
    return new Map(keys.map((key, index) => [key as Key, values[index]]));
  }

  private connect(): Promise<IDBPDatabase> {
    return (this.connection ??= this.open().catch((error: unknown) => {
      this.connection = undefined;
      throw error;
    }));
  }

  private async open(): Promise<IDBPDatabase> {
    const lose = (): void => {
      database.close();
      this.connection = undefined;
      this.lost();
    };
    const database = await openDB("boutoir", 1, {
      upgrade: (created) => {
        for (const store of STORES) created.createObjectStore(store);
        this.wasCreated = true;
      },
      blocking: lose,
      terminated: lose,
    });
    return database;
  }
}
