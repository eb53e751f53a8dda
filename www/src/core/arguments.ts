// Arguments cross into wasm as JSON text. `JSON.stringify` alone would turn NaN into null, drop
// functions and empty a Map without a word, so each argument is first copied strictly.

import { fail, isBoutoirError } from "./errors.js";

const MAX_DEPTH = 12;
const MAX_VALUES = 20_000;
const MAX_CHARACTERS = 20_000;
const LONE_SURROGATE = /\p{Surrogate}/u;

class Copier {
  private values = 0;
  readonly keys: (string | number)[] = [];

  constructor(private readonly root: string) {}

  get path(): string {
    const keys = this.keys.map((key) => String(key).slice(0, 40));
    return (this.root ? [this.root, ...keys] : keys).join(".");
  }

  copy(value: unknown): unknown {
    if (++this.values > MAX_VALUES) this.pastLimit("items", MAX_VALUES);
    switch (typeof value) {
      case "boolean":
        return value;
      case "string":
        return this.text(value);
      case "number":
        if (Number.isFinite(value)) return value;
        return fail(
          { code: "notANumber", path: this.path, value: String(value) },
          "is not a number; expected a whole number",
        );
      case "object":
        return value && this.container(value);
      case "undefined":
        return fail({ code: "missing", path: this.path, value: "" }, "is needed here, and was not given");
      default:
        return this.notData(typeof value);
    }
  }

  private text(text: string): string {
    if (text.length > MAX_CHARACTERS) this.pastLimit("characters", MAX_CHARACTERS);
    if (!LONE_SURROGATE.test(text)) return text;
    return fail({ code: "badText", path: this.path, value: "" }, "holds broken Unicode; expected plain text");
  }

  private container(value: object): object {
    // A cycle is nested without end, so this stops it too.
    if (this.keys.length >= MAX_DEPTH) this.pastLimit("depth", MAX_DEPTH);
    if (Array.isArray(value)) {
      if (value.length > MAX_VALUES) this.pastLimit("items", MAX_VALUES);
      return Array.from(value.keys(), (index) => this.member(value, index));
    }
    const kind = Object.prototype.toString.call(value);
    if (kind !== "[object Object]") this.notData(kind.slice(8, -1));
    const copy: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      const member = this.member(value, this.text(key));
      // Assigning "__proto__" would hide the key from the core's check for unknown ones.
      if (key === "__proto__") Object.defineProperty(copy, key, { value: member, enumerable: true });
      else copy[key] = member;
    }
    return copy;
  }

  private member(holder: object, key: string | number): unknown {
    this.keys.push(key);
    const value: unknown = (holder as Record<string | number, unknown>)[key];
    const copy = value === undefined && typeof key === "string" ? undefined : this.copy(value);
    this.keys.pop();
    return copy;
  }

  private notData(kind: string): never {
    return fail(
      { code: "wrongType", expected: "object", path: this.path, value: kind },
      "is of the wrong type; expected plain JSON data",
    );
  }

  private pastLimit(of: "items" | "characters" | "depth", limit: number): never {
    const hint = of === "depth" ? "; does it contain itself?" : "";
    return fail(
      { code: "limit", of, limit, path: this.path, value: "" },
      `is past the limit of ${limit} (${of})${hint}`,
    );
  }
}

/** An argument as JSON text. `root` starts the paths of its errors. */
export function json(value: unknown, root = ""): string {
  const copier = new Copier(root);
  try {
    return JSON.stringify(copier.copy(value));
  } catch (error) {
    if (isBoutoirError(error)) throw error;
    return fail({ code: "unreadable", path: copier.path, value: "" }, "could not be read: its getter threw");
  }
}

/** The optional last argument of most functions. */
export function rulingsJson(rulings: unknown): string | undefined {
  return rulings === undefined ? undefined : json(rulings, "rulings");
}

/** A text argument, which wasm-bindgen would not check. */
export function text(value: unknown, path: string): string {
  if (typeof value === "string") return value;
  return fail(
    { code: "wrongType", expected: "text", path, value: typeof value },
    "is of the wrong type; expected text",
  );
}

/** An index, which wasm-bindgen would coerce. */
export function index(value: unknown, path: string): number {
  const max = 2 ** 31 - 1;
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= max) return value;
  const shown = typeof value === "number" ? String(value) : typeof value;
  return fail(
    { code: "outOfRange", min: 0, max, path, value: shown },
    "is out of range; expected a whole number from 0",
  );
}
