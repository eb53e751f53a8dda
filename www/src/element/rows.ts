// From the texts that the host holds to one row a field. The core alone says what a text means.

import type { Boutoir } from "../core/api.js";
import { isBoutoirError } from "../core/errors.js";
import { attributeOf, type Field, isFormula, type Settings, TWIN } from "./fields.js";
import { accepts, faultOf } from "./form.js";
import type { Found } from "./host.js";

/** One field: what was read, and from where. */
export interface Row {
  field: Field;
  text: string;
  source: "sheet" | "guess" | "markup" | "script" | "typed" | "none";
  where?: string;
  /** What the sheet holds, used or not. */
  held: string;
  /** Why the sheet's value is not used. */
  gap?: "notFound" | "empty" | "formula" | "doubtful";
  /** The scores or a roll wait for this field. */
  missing?: boolean;
}

/** No table has a usual modifier above this, and few characters have a score as low. */
const MAX_MODIFIER = 5;
const HEIGHT = /\d\s*(c?m|ft|['’′])/i;
const NO_CLASS = /^([-–—.\s]*|0|none|aucune?)$/i;

export function sheetRows(core: Boutoir, found: Found[], settings: Settings): Row[] {
  const parts = new Map(
    found.map(({ field, values }) => [field, values.map((texts) => meaning(core, settings, field, texts))]),
  );
  const classes = parts.get("class") ?? [];
  const levels = parts.get("level") ?? [];
  const paired = arePairs(core, classes, levels);
  const usedLevels = paired ? levels.filter((_, index) => classes[index]) : levels;

  return found.map(({ field, where, guessed, short, disputed }): Row => {
    const texts = field === "level" ? usedLevels : parts.get(field)!;
    const filled = texts.filter(Boolean);
    const isSum = settings[`${attributeOf(field)}-combine`] === "sum";
    const held = filled.join(isSum ? " + " : "/");
    const text = isSum ? (sum(core, filled) ?? held) : held;
    // Without its first part a score is missing, not small. A plain bonus has no such part.
    const partial = isSum ? !texts[0] && !/^cm.B/.test(field) : field === "level" && paired && texts.includes("");
    const modifier = field in TWIN && (/^[+−-]/.test(text) || (short && +text <= MAX_MODIFIER));
    // "Taille" is a height as often as a size. An ambiguous size is still one, and needs the player's word.
    const height =
      field === "size" && held && (guessed || HEIGHT.test(held)) && faultOf(core, field, held) === "unknownWord";
    let gap: Row["gap"];
    if (height) gap = "doubtful";
    else if (!texts.length) gap = "notFound";
    else if (filled.some(isFormula)) gap = "formula";
    else if (!held || partial) gap = "empty";
    else if (guessed && (disputed || modifier)) gap = "doubtful";
    return { field, where, held, gap, text: gap ? "" : text, source: guessed ? "guess" : "sheet" };
  });
}

/** The first of a control's texts that the sheet's map or the core knows. */
function meaning(core: Boutoir, settings: Settings, field: Field, own: string[]): string {
  const [code = "", caption = "", key = "", ticked = ""] = own;
  for (const entry of settings[`${attributeOf(field)}-map`]?.split(",") ?? []) {
    const [, from, to] = /^\s*(.*?)\s*:\s*([^:]*?)\s*$/.exec(entry) ?? [];
    if (from && [code, caption, key].some((text) => text.toLowerCase() === from.toLowerCase())) return to!;
  }
  if (field === "class" && NO_CLASS.test(caption || code)) return "";
  if (!caption && !key && !ticked) return code;
  // The player goes by the caption: the code "c" may be a cavalier. But a bonus is often the code of a score.
  const texts = field.endsWith("Bonus") ? [code, caption] : [caption, code];
  texts.push(key.replace(/^(class|size)e?[-_.]|-u$/g, ""), ticked);
  return texts.find((text) => text && accepts(core, field, text)) ?? (code && (caption || code));
}

/** A class and a level in the same place make a pair, unless one field holds all the classes. */
function arePairs(core: Boutoir, classes: string[], levels: string[]): boolean {
  const [first, second] = classes.filter(Boolean);
  if (!first || classes.length !== levels.length) return false;
  const wantsMoreLevels = () => core.inspect({ class: first, level: 1 }).problems[0]?.code === "wrongCount";
  return Boolean(second) || !wantsMoreLevels();
}

/** Undefined if the core cannot add them up. */
function sum(core: Boutoir, parts: string[]): string | undefined {
  try {
    return `${core.addUp(parts)}`;
  } catch (error) {
    if (!isBoutoirError(error)) throw error;
    return undefined;
  }
}
