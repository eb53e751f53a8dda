const PREFIX = "boutoir:draft:";

/** What is half entered in this tab, as JSON data by name. It outlives a reload, and no other tab sees it. */
export class Drafts {
  private readonly values = new Map<string, unknown>();

  get<Value>(name: string): Value | undefined {
    if (!this.values.has(name)) this.values.set(name, stored(name));
    return this.values.get(name) as Value | undefined;
  }

  /** `undefined` drops the draft. */
  set(name: string, value: unknown): void {
    this.values.set(name, value);
    try {
      if (value === undefined) sessionStorage.removeItem(PREFIX + name);
      else sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      // Where storage is refused, a draft lasts as long as the page.
    }
  }
}

function stored(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
