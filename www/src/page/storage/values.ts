// JSON data by key: settings, games' names, and what the table keeps outside any game.

import type { Database } from "./database.js";
import { merge } from "./merge.js";
import { randomId } from "./record.js";

export const KEPT = "kept:";
export const NAME = "name:";
export const SETTING = "setting:";
export const UNREADABLE = "unreadable:";

/** A value that storage may not have yet, as JSON text. */
export interface Unwritten {
  key: string;
  text: string;
  /** What storage held when it was changed. */
  base?: string;
}

/** `undefined` unless this is JSON text. */
export function parsed(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** No key is ever deleted, so one that goes missing tells that storage was erased. */
export class Values {
  readonly pending = new Set<string>();
  private readonly held = new Map<string, { text: string; value: unknown }>();
  /** As this tab last saw them in storage. */
  private readonly stored = new Map<string, string | undefined>();

  constructor(
    private readonly database: Database,
    private readonly tell: (news: "changed" | "unreadable" | "erased") => void,
  ) {}

  get(key: string): unknown {
    return this.held.get(key)?.value ?? undefined;
  }

  /** Those under a prefix, by their whole key. */
  under(prefix: string): [string, unknown][] {
    const keys = [...this.held.keys()].filter((key) => key.startsWith(prefix) && this.get(key) !== undefined);
    return keys.map((key) => [key, this.get(key)]);
  }

  set(key: string, value: unknown): void {
    const text = JSON.stringify(value ?? null);
    if (text === this.held.get(key)?.text) return;
    this.held.set(key, { text, value });
    this.pending.add(key);
  }

  unwritten(key: string): Unwritten {
    return { key, text: this.held.get(key)?.text ?? "null", base: this.stored.get(key) };
  }

  /** Takes over what a closed tab had no time to write. */
  resume({ key, text, base }: Unwritten): void {
    this.set(key, parsed(text));
    if (this.pending.has(key)) this.stored.set(key, base);
  }

  /** Takes up what is in storage, but for what this tab has yet to write. */
  follow(found: Map<string, unknown>): void {
    for (const key of this.stored.keys()) {
      if (found.has(key) || key.startsWith("current:")) continue;
      this.stored.delete(key);
      this.pending.add(key);
      this.tell("erased");
    }
    for (const [key, text] of found) {
      if (this.pending.has(key) || (text !== undefined && text === this.stored.get(key))) continue;
      if (parsed(text) !== undefined) this.take(key, String(text));
      else if (text === undefined) this.tell("unreadable");
      // Writing over it sets it aside.
      else this.pending.add(key);
    }
  }

  /** False if storage refuses. */
  async write(key: string): Promise<boolean> {
    const { text, base } = this.unwritten(key);
    const writing = this.database.update(key, (theirs) => {
      if (theirs === undefined || theirs === base) return { [key]: text };
      if (parsed(theirs) === undefined)
        return { [key]: text, [`${UNREADABLE}${key}:${randomId()}`]: JSON.stringify(theirs) };
      return { [key]: key.startsWith(KEPT) ? JSON.stringify(merge(parsed(base), parsed(text), parsed(theirs))) : text };
    });
    const written = await writing.catch(() => undefined);
    if (!written) return false;
    this.stored.set(key, text);
    if (this.unwritten(key).text !== text) return true;
    this.pending.delete(key);
    for (const [name, result] of Object.entries(written)) {
      if (name !== key) this.tell("unreadable");
      this.take(name, result);
    }
    return true;
  }

  private take(key: string, text: string): void {
    this.stored.set(key, text);
    if (text === this.held.get(key)?.text) return;
    this.held.set(key, { text, value: parsed(text) });
    this.tell("changed");
  }
}
