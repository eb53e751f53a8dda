// From the texts that the host holds to one row a field. The core alone says what a text means.

import type { Boutoir } from "../core/api.js";
import { isBoutoirError } from "../core/errors.js";
import type { Character } from "../generated/types.js";
import { attributeOf, type Field, isFormula, type Settings, TWIN } from "./fields.js";
import { accepts, faultOf, formOf, hasLevels, isBonus, isSmall, sizeIn, withoutRemark } from "./form.js";
import type { Found } from "./host.js";
import { isAbility } from "./names.js";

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
  /** Why the player should look at it. */
  doubt?: "rivals" | "unsure" | "small" | "signed" | "unpaired" | "unused";
  /** What else the page has for this field. */
  others?: string[];
  /** The field has left the page, and this is its last value. */
  kept?: boolean;
  inText?: boolean;
  /** The scores or a roll wait for this field. */
  missing?: boolean;
}

const HEIGHT = /\d\s*(c?m|ft|['’′])/i;
const NO_CLASS = /^([-–—.\s]*|0|none|aucune?)$/i;
const NO_VALUE = /^([-–—.?\s]*|n\/a|nil|none|aucune?)$/i;

export function sheetRows(core: Boutoir, found: Found[], settings: Settings): Row[] {
  const parts = new Map(
    found.map(({ field, values }) => [field, values.map((texts) => meaning(core, settings, field, texts))]),
  );
  const classes = parts.get("class") ?? [];
  const levels = parts.get("level") ?? [];
  const paired = arePairs(core, classes, levels);
  const usedLevels = paired ? levels.filter((_, index) => classes[index]) : levels;
  const unpaired = paired ? levels.filter((level, index) => !classes[index] && +level > 0) : [];

  return found.map((it): Row => {
    const { field, where, guessed, kept, inText } = it;
    const texts = field === "level" ? usedLevels : parts.get(field)!;
    const filled = texts.filter(Boolean);
    const isSum = settings[`${attributeOf(field)}-combine`] === "sum";
    const held = filled.join(isSum ? " + " : "/");
    const row: Row = {
      field,
      where,
      held,
      inText,
      text: "",
      source: guessed ? "guess" : "sheet",
      kept: kept && held !== "",
    };
    // Without its first part a score is missing, not small. A plain bonus has no such part.
    const partial = isSum ? !texts[0] && !/^cm.B/.test(field) : field === "level" && paired && texts.includes("");
    if (!texts.length) return { ...row, gap: "notFound" };
    if (filled.some(isFormula)) return { ...row, gap: "formula" };
    if (!held || partial) return { ...row, gap: "empty" };

    row.text = isSum ? (sum(core, filled) ?? held) : guessed ? withoutRemark(core, field, held) : held;
    const rivals = (it.rivals ?? []).map((own) => meaning(core, settings, field, own));
    row.others = differing(core, field, rivals, [row.text, ...filled]);
    // "Guerrier", "Fighter 5" and "Human fighter" are no rivals to each other.
    const cma = (job: string) => cmaAs(core, job, usedLevels.filter(Boolean).join("/"));
    if (field === "class") row.others = row.others.filter((job) => cma(job) !== cma(held) && !held.includes(job));
    if (row.others.length) row.doubt = "rivals";
    else if (it.unsure) row.doubt = "unsure";
    if (field === "level" && unpaired.length) Object.assign(row, { doubt: "unpaired", others: unpaired });
    return judged(core, row, it);
  });
}

/** What a field's own kind says of its value. */
function judged(core: Boutoir, row: Row, { guessed, short, disputed, language }: Found): Row {
  const { field, text } = row;
  const dropped = (doubt?: Row["doubt"]): Row => ({ ...row, text: "", gap: "doubtful", doubt });
  if (isAbility(field)) {
    const signed = isBonus(core, field, text);
    if (guessed && (disputed || signed || (short && isSmall(text)))) return dropped();
    if (signed) return { ...row, field: TWIN[field]!, doubt: "signed" };
    return isSmall(text) ? { ...row, doubt: "small" } : row;
  }
  if (field === "class" || field === "level") return disputed ? dropped() : row;
  if (guessed && NO_VALUE.test(text)) return { ...row, text: "", gap: "empty", doubt: undefined };
  if (field === "size") {
    const sized = sizeIn(core, text, language);
    const fault = faultOf(core, field, sized);
    // "Taille" is a height as often as a size. An ambiguous size is still one, and needs the player's word.
    const isNoSize = fault && fault !== "ambiguous" && (guessed || HEIGHT.test(text));
    return isNoSize || disputed ? dropped("unused") : { ...row, text: sized };
  }
  // The other guesses are taken only where they are plain: they must not spoil a sheet that works without them.
  const isSeveral = row.others?.length || (disputed && field !== "weapon");
  return guessed && (isSeveral || !accepts(core, field, text)) ? dropped("unused") : row;
}

/** The rivals that could be the field, and say something else than what was read. */
function differing(core: Boutoir, field: Field, rivals: string[], read: string[]): string[] {
  if (!rivals.length) return [];
  const valueOf = (text: string) => {
    const value = core.inspect(formOf({ [field]: text.slice(0, 200) })).character?.[field as keyof Character];
    return value === undefined ? undefined : JSON.stringify(value).toLowerCase();
  };
  const known = new Set([undefined, ...read.map(valueOf)]);
  return rivals.filter((text) => known.size < known.add(valueOf(text)).size);
}

/** With abilities that tell a monk from the rest. */
function cmaAs(core: Boutoir, job: string, level: string): number | undefined {
  return core.inspect({ class: job, level: hasLevels(core, job) ? undefined : level || 20, str: 10, dex: 18 }).cma
    ?.total;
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
