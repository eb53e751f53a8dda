// What goes over the sheet's value for a field: the markup's, then the player's, then a script's.

import type { Boutoir } from "../core/api.js";
import type { Character } from "../generated/types.js";
import { type Field, FIELDS, isUsual, literal, type Settings, TWIN } from "./fields.js";
import { accepts } from "./form.js";
import type { Row } from "./rows.js";

/** What the player typed for a field. It stands only while the sheet still holds `over`. */
interface Entry {
  text: string;
  over: string;
  /** The sheet had this field then, if only empty. */
  seen?: boolean;
}

export type Typed = { [Key in Field]?: Entry };

/** What was typed for want of a field outlasts a later guess, but for a control of the usual ones. */
function stands({ over, seen }: Entry, { field, held, source, inText }: Row): boolean {
  return over === held || (!over && !seen && source === "guess" && (Boolean(inText) || !isUsual(field)));
}

export interface Layers {
  settings: Settings;
  typed: Typed;
  given?: Character | null;
  /** The doubts that the player has put to rest, each with what was in doubt. */
  checked?: Settings;
}

export const inDoubt = ({ held, others = [] }: Row): string => [held, ...others].join("|");

export function layered(core: Boutoir, fromSheet: Row[], { settings, typed, given, checked }: Layers): Row[] {
  const scripted = (field?: Field) => given?.[field as keyof Character];
  return FIELDS.flatMap((field): Row | [] => {
    const value = scripted(field);
    if (value !== undefined) {
      const text = typeof value === "object" ? JSON.stringify(value) : `${value}`;
      return { field, held: "", text, source: "script" };
    }
    if (scripted(TWIN[field]) !== undefined) return [];
    let row: Row = fromSheet.find((it) => it.field === field) ?? { field, text: "", held: "", source: "none" };
    if (row.doubt === "signed" && typed[TWIN[field]!]) return [];
    const written = literal(settings, field);
    if (!row.text && written !== undefined) {
      const text = written.trim() || (accepts(core, field, "true") ? "true" : "");
      row = { field, held: written, text, source: "markup" };
    }
    const own = typed[field];
    if (own && stands(own, row)) return { ...row, text: own.text, source: "typed", doubt: undefined, kept: false };
    return checked?.[field] === inDoubt(row) ? { ...row, doubt: undefined } : row;
  });
}
