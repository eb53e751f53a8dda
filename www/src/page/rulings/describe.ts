import type { Rulings } from "../../generated/types.js";
import { number } from "../../words/phrases.js";
import type { Table } from "../table.js";

type Key = keyof Rulings;

export function rulingValue({ words }: Table, key: Key, value: unknown): string {
  const labels: Record<string, string> | undefined = words.rulings.each[key].options;
  const figures: number[] = typeof value === "object" && value ? Object.values(value) : [Number(value)];
  return labels?.[String(value)] ?? figures.map(number).join(", ");
}

export function rulingText(table: Table, key: Key, value: unknown): string {
  return `${table.words.rulings.each[key].title}${table.words.colon}${rulingValue(table, key, value)}`;
}

export function differingKeys(one: Rulings, other: Rulings, among = Object.keys(one) as Key[]): Key[] {
  return among.filter((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}

/** A line for each ruling that differs from `base`. */
export function rulingsList(table: Table, rulings: Rulings, base: Rulings): string[] {
  return differingKeys(rulings, base).map((key) => rulingText(table, key, rulings[key]));
}
