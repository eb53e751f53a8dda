// What goes over the sheet's value for a field: the markup's, then the player's, then a script's.

import type { Boutoir } from "../core/api.js";
import type { Character } from "../generated/types.js";
import { type Field, FIELDS, literal, type Settings, TWIN } from "./fields.js";
import { accepts } from "./form.js";
import type { Row } from "./rows.js";

/** What the player typed for a field. It stands only while the sheet still holds `over`. */
export type Typed = { [Key in Field]?: { text: string; over: string } };

export interface Layers {
  settings: Settings;
  typed: Typed;
  given?: Character | null;
}

export function layered(core: Boutoir, fromSheet: Row[], { settings, typed, given }: Layers): Row[] {
  const scripted = (field?: Field) => given?.[field as keyof Character];
  return FIELDS.flatMap((field): Row | [] => {
    const value = scripted(field);
    if (value !== undefined) {
      const text = typeof value === "object" ? JSON.stringify(value) : `${value}`;
      return { field, held: "", text, source: "script" };
    }
    if (scripted(TWIN[field]) !== undefined) return [];
    let row: Row = fromSheet.find((it) => it.field === field) ?? { field, text: "", held: "", source: "none" };
    const written = literal(settings, field);
    if (!row.text && written !== undefined) {
      const text = written.trim() || (accepts(core, field, "true") ? "true" : "");
      row = { field, held: written, text, source: "markup" };
    }
    const own = typed[field];
    return own?.over === row.held ? { ...row, text: own.text, source: "typed" } : row;
  });
}
