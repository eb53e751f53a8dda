import type { Boutoir } from "../../core/api.js";
import type { BoutoirError } from "../../core/errors.js";
import { type AnyGame, GAMES, type GameKind, type GameName } from "../games.js";
import { Database } from "./database.js";
import { Keeper } from "./keeper.js";
import { MIGRATED, Migration } from "./migration.js";
import { type Entry, type GameRecord, isAsMigrated } from "./record.js";
import { type Settings, settingsFrom } from "./settings.js";
import { RETRY_MS, Shelf, type ShelfNews } from "./shelf.js";
import { leaveParcel, waitingParcels, withdrawParcel } from "./unsent.js";
import { KEPT, NAME, SETTING, Values } from "./values.js";

/** Storage that has not answered by then counts as refusing, until it does. */
const PATIENCE_MS = 10_000;

export type StorageEvent = Exclude<ShelfNews, "changed">;

/**
 * All that the page stores: its settings, the games, and what the table keeps outside any game.
 * The page reads and changes it in memory, and IndexedDB follows, one job at a time.
 */
export class Storage {
  /** Set by the table, to redraw. */
  changed: () => void = () => {};
  /** Set by the notices: the user did something worth keeping. */
  played: () => void = () => {};
  /** Shown until dismissed. */
  readonly events = new Set<StorageEvent>();
  /** Stored games that were to be opened, and did not. */
  readonly damage = new Map<GameRecord, BoutoirError>();
  /** Storage refuses what is waiting to be written. It is tried again by itself. */
  unsaved = false;
  /** Once this settles, all may be read but the keepers' games. */
  readonly started: Promise<unknown>;
  readonly gamesRead: Promise<unknown>;

  private readonly database = new Database(() => this.check());
  readonly shelf = new Shelf(this.database, (news, game) => this.tell(news, game));
  readonly values = new Values(this.database, (news) => this.tell(news));
  private readonly migration = new Migration(this.shelf, this.values);
  private readonly keepers = new Map<GameName, Keeper<AnyGame>>();
  private readonly otherTabs = new BroadcastChannel("boutoir");
  private core!: Boutoir;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly queued = new Set<string>();
  private retry?: number;
  private relist?: number;

  constructor(private readonly loading: Promise<Boutoir>) {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const loaded = loading.then((core) => (this.core = core));
    this.started = Promise.all([loaded, Promise.race([this.enqueue(() => this.start()), late])]);
    this.gamesRead = Promise.race([this.enqueue(() => this.shelf.follow()).catch(() => {}), late]);

    // A frozen tab gets no message, and from file:// there may be none. `storage` is for tabs of version 0.1.0.
    this.otherTabs.addEventListener("message", () => this.check());
    for (const type of ["focus", "storage"]) addEventListener(type, () => this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("pagehide", () => this.leave());
    addEventListener("beforeunload", (event) => (this.leave() && !this.wouldLose) || event.preventDefault());
  }

  get settings(): Settings {
    return settingsFrom((name) => this.values.get(SETTING + name));
  }

  set(changes: Settings): void {
    for (const [name, value] of Object.entries(changes)) this.values.set(SETTING + name, value);
    this.save();
  }

  /** JSON data that the table keeps under a name. It may be anything, so the caller checks it. */
  kept(name: string): unknown {
    return this.values.get(KEPT + name);
  }

  /** If another tab changed it too, a list is merged by item and an object by key. */
  keep(name: string, value: unknown): void {
    this.values.set(KEPT + name, value);
    this.save();
    this.played();
  }

  /** What the user calls a game, or "". */
  nameOf({ id, forkOf }: Entry): string {
    return String(this.values.get(NAME + id) ?? this.values.get(NAME + forkOf) ?? "");
  }

  rename({ id }: Entry, name: string): void {
    this.values.set(NAME + id, name);
    this.save();
  }

  /** Deletes a game as it was listed. False if it has been opened or played since. Throws if storage refuses. */
  async remove(entry: Entry): Promise<boolean> {
    const removed = await this.enqueue(() => this.shelf.remove(entry));
    if (!removed) return false;
    for (const record of this.damage.keys()) if (record.entry.id === entry.id) this.damage.delete(record);
    // Another version of the game may go by this title.
    const isShared = this.shelf.entries.some(({ forkOf }) => forkOf === entry.id);
    if (!isShared) this.values.set(NAME + entry.id, undefined);
    this.save();
    this.announce();
    return true;
  }

  /** A game is opened when first needed. */
  keeper<G extends AnyGame>(kind: GameKind<G>): Keeper<G> {
    const keeper =
      this.keepers.get(kind.name) ??
      new Keeper<AnyGame>(this.core, kind, this.shelf, {
        played: () => {
          this.save();
          this.played();
        },
        damaged: (record, error) => {
          this.damage.set(record, error);
          this.changed();
        },
      });
    this.keepers.set(kind.name, keeper);
    return keeper as Keeper<G>;
  }

  /** Known without opening any. */
  get underWay(): GameKind<AnyGame>[] {
    return GAMES.filter(({ name }) => this.shelf.openEntry(name)?.underWay);
  }

  get midGame(): boolean {
    return this.underWay.length > 0;
  }

  /** Closing the page now would lose someone's work, which a language or a screen is not. */
  get wouldLose(): boolean {
    const isWork = (key: string): boolean => [KEPT, NAME, `${SETTING}duel`].some((start) => key.startsWith(start));
    return this.unsaved && (this.shelf.pending.size > 0 || [...this.values.pending].some(isWork));
  }

  /** Redraws, and writes what has changed. */
  save(): void {
    this.changed();
    this.flushSoon();
  }

  private get isWaiting(): boolean {
    return this.shelf.pending.size + this.values.pending.size > 0;
  }

  private tell(news: ShelfNews, game?: GameName): void {
    // A game that this tab never showed has not changed under anyone's eyes.
    if (news !== "changed" && (!game || this.keepers.has(game))) this.events.add(news);
    if (this.events.has("forked")) this.events.delete("followed");
    this.changed();
  }

  private enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Queues a job, unless it is waiting there already. */
  private once(name: string, job: () => Promise<void>): void {
    if (this.queued.has(name)) return;
    this.queued.add(name);
    void this.enqueue(() => {
      this.queued.delete(name);
      return job();
    });
  }

  private async start(): Promise<void> {
    if (await this.list()) await this.deliverParcels().catch(() => {});
    else this.unsaved = true;
    await this.migrate();
    if (this.isWaiting) this.flushSoon();
  }

  /** False if storage refuses, as it does while it is being erased. It is then asked again. */
  private async list(): Promise<boolean> {
    const survey = await this.database.survey().catch(() => undefined);
    clearTimeout(this.relist);
    if (!survey) {
      this.relist = setTimeout(() => this.check(), RETRY_MS);
      return false;
    }
    this.values.follow(survey.values);
    this.shelf.list(survey);
    return true;
  }

  private async deliverParcels(): Promise<void> {
    for (const { parcel, remove } of waitingParcels()) {
      for (const change of parcel.games) await this.shelf.resume(change);
      for (const value of parcel.values) this.values.resume(value);
      await this.flush();
      if (!this.unsaved) remove();
    }
  }

  private async migrate(): Promise<void> {
    const copy = this.migration.due();
    if (!copy) return;
    copy(await this.loading);
    this.changed();
  }

  /** Takes up what other tabs stored. */
  private check(): void {
    this.once("check", async () => {
      if (await this.list()) await this.shelf.follow().catch(() => {});
      await this.migrate();
      if (this.isWaiting || this.unsaved) this.flushSoon();
    });
  }

  private flushSoon(): void {
    if (this.queued.has("flush")) return;
    const late = setTimeout(() => this.report(true), PATIENCE_MS);
    this.once("flush", () => this.flush().finally(() => clearTimeout(late)));
  }

  private async flush(): Promise<void> {
    const outcomes: boolean[] = [];
    for (const record of Array.from(this.shelf.pending)) outcomes.push(await this.shelf.write(record));
    const keys = [...this.values.pending].toSorted(
      (one, other) => Number(one === MIGRATED) - Number(other === MIGRATED),
    );
    for (const key of keys) {
      if (key !== MIGRATED || !outcomes.includes(false)) outcomes.push(await this.values.write(key));
    }
    if (outcomes.includes(true)) this.announce();
    if (!this.isWaiting) withdrawParcel();
    this.report(outcomes.includes(false));
    clearTimeout(this.retry);
    if (this.unsaved) this.retry = setTimeout(() => this.flushSoon(), RETRY_MS);
  }

  private announce(): void {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes none
    this.otherTabs.postMessage("written");
  }

  private report(unsaved: boolean): void {
    if (unsaved === this.unsaved) return;
    this.unsaved = unsaved;
    this.changed();
  }

  /** Leaves what is on its way to storage for the next page. False if that could not be done. */
  private leave(): boolean {
    if (!this.isWaiting || this.unsaved) return true;
    // What is being migrated is in localStorage already.
    const played = [...this.shelf.pending].filter(({ entry }) => !isAsMigrated(entry));
    const keys = [...this.values.pending].filter((key) => key !== MIGRATED);
    const games = played.map((record) => this.shelf.changeOf(record));
    return leaveParcel({ games, values: keys.map((key) => this.values.unwritten(key)) }) || games.length === 0;
  }
}
