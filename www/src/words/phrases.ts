// What both languages build on.

import type { BoutoirError } from "../core/errors.js";
import type { Problem } from "../generated/types.js";

/** A word for each id. */
export type Named<Key extends string> = Record<Key, string>;

export type Fault = Problem | BoutoirError;

/** One phrase for each variant of a union, by its `code` or `type`. */
export type Phrases<Union extends Record<Tag, string>, Tag extends string, Context extends unknown[] = []> = {
  [Name in Union[Tag]]: string | ((variant: Union & Record<Tag, Name>, ...context: Context) => string);
};

export function phrase<Tag extends string, Union extends Record<Tag, string>, Context extends unknown[]>(
  phrases: Phrases<NoInfer<Union>, NoInfer<Tag>, NoInfer<Context>>,
  tag: Tag,
  variant: Union,
  ...context: Context
): string {
  const found: unknown = phrases[variant[tag]];
  return typeof found === "function" ? found(variant, ...context) : String(found);
}

/** The names of the two in an attempt. */
export interface Names {
  actor: string;
  opponent: string;
}

export function number(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? number(value) : `+${value}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069` : name;
}
