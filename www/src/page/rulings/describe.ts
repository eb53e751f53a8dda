import type { Rulings } from "../../generated/types.js";
import { number } from "../../words/phrases.js";
import type { Table } from "../table.js";

export function rulingText(table: Table, key: keyof Rulings, value: unknown): string {
  const { title, options } = table.words.rulings.each[key];
  const labels: Record<string, string> | undefined = options;
  const figures: number[] = typeof value === "object" && value ? Object.values(value) : [Number(value)];
  return `${title}${table.words.colon}${labels?.[String(value)] ?? figures.map(number).join(", ")}`;
}

/** A line for each ruling that differs from `base`. */
export function rulingsList(table: Table, rulings: Rulings, base: Rulings): string[] {
  const keys = Object.keys(rulings) as (keyof Rulings)[];
  const changed = keys.filter((key) => JSON.stringify(rulings[key]) !== JSON.stringify(base[key]));
  return changed.map((key) => rulingText(table, key, rulings[key]));
}
