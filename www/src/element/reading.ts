// From the texts on a sheet to a character. The core alone says what a text means.

import type { Boutoir, CharacterForm } from "../core/api.js";
import type { Character, Inspection, RulingChanges } from "../generated/types.js";
import { isFormula } from "./controls.js";
import { attributeOf, type Field, FIELDS, literal, type Settings, TWIN, USUAL } from "./fields.js";
import type { Found } from "./host.js";

/** What the player typed for a field. It stands only while the sheet still holds `over`. */
export type Typed = { [Key in Field]?: { text: string; over: string } };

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

export interface Reading extends Inspection {
  rows: Row[];
  /** The fields as the character's form shows them. */
  form: CharacterForm;
}

export interface Inputs {
  found: Found[];
  settings: Settings;
  typed: Typed;
  given?: Character | null;
  rulings?: RulingChanges;
}

/** No table has a usual modifier above this, and few characters have a score as low. */
const MAX_MODIFIER = 5;
/** The fields that the form shows as lists and switches. */
const CHOICES = /^(size|shield|feats|humanoid|prone|weapon)$/;
const HEIGHT = /\d\s*(c?m|ft|['’′])/i;
const NO_CLASS = /^([-–—.\s]*|0|none|aucune?)$/i;

function formOf(values: { [Key in Field]?: string }): CharacterForm {
  const { weapon: kind, weaponReach: reach, feats, ...form } = values;
  return { ...form, feats: feats?.split(/[,/]/), weapon: kind && { kind, reach } };
}

export function interpret(core: Boutoir, { found, settings, typed, given, rulings }: Inputs): Reading {
  // Throws if a script set something that is not plain data.
  core.inspect(given ?? {});
  const faultOf = (field: Field, text: string) =>
    core.inspect(formOf({ [field]: text.slice(0, 200) })).problems[0]?.code;
  const accepts = (field: Field, text: string) => !faultOf(field, text);
  const parts = new Map(found.map((it) => [it.field, it.values.map((texts) => meaning(it.field, texts))]));

  /** The first of a control's texts that the sheet's map or the core knows. */
  function meaning(field: Field, [code = "", caption = "", key = "", ticked = ""]: string[]): string {
    for (const entry of settings[`${attributeOf(field)}-map`]?.split(",") ?? []) {
      const [, from, to] = /^\s*(.*?)\s*:\s*([^:]*?)\s*$/.exec(entry) ?? [];
      if (from && [code, caption, key].some((text) => text.toLowerCase() === from.toLowerCase())) return to!;
    }
    if (field === "class" && NO_CLASS.test(caption || code)) return "";
    // The player goes by the caption: the code "c" may be a cavalier. But a bonus is often the code of a score.
    const texts = field.endsWith("Bonus") ? [code, caption] : [caption, code];
    texts.push(key.replace(/^(class|size)e?[-_.]|-u$/g, ""), ticked);
    if (!caption && !key && !ticked) return code;
    return texts.find((text) => text && accepts(field, text)) ?? (code && (caption || code));
  }

  // A class and a level in the same place make a pair, and a pair with no class is unused.
  const classes = parts.get("class") ?? [];
  const levels = parts.get("level") ?? [];
  const paired = classes.length === levels.length && classes.filter(Boolean).length > 0;
  const inPairs = paired && (classes.filter(Boolean).length > 1 || !/[/,&+]/.test(classes.join("")));
  if (inPairs)
    parts.set(
      "level",
      levels.filter((_, index) => classes[index]),
    );

  function fromSheet({ field, where, guessed, short, disputed }: Found): Row {
    const texts = parts.get(field)!;
    const filled = texts.filter(Boolean);
    const isSum = settings[`${attributeOf(field)}-combine`] === "sum";
    const held = filled.join(isSum ? " + " : "/");
    const text = isSum ? (sum(core, filled) ?? held) : held;
    // Without its first part a score is missing, not small. A plain bonus has no such part.
    const partial = isSum ? !texts[0] && !/^cm.B/.test(field) : field === "level" && inPairs && texts.includes("");
    const modifier = field in TWIN && (/^[+−-]/.test(text) || (short && +text <= MAX_MODIFIER));
    // "Taille" is a height as often as a size. An ambiguous size is still one, and needs the player's word.
    if (field === "size" && held && (guessed || HEIGHT.test(held)) && faultOf(field, held) === "unknownWord") {
      return { field, where, held, gap: "doubtful", text: "", source: guessed ? "guess" : "sheet" };
    }
    let gap: Row["gap"];
    if (!texts.length) gap = "notFound";
    else if (filled.some(isFormula)) gap = "formula";
    else if (!held || partial) gap = "empty";
    else if (guessed && (disputed || modifier)) gap = "doubtful";
    return { field, where, held, gap, text: gap ? "" : text, source: guessed ? "guess" : "sheet" };
  }

  const rows = FIELDS.flatMap((field): Row | [] => {
    const source = found.find((it) => it.field === field);
    let row: Row = source ? fromSheet(source) : { field, text: "", held: "", source: "none" };
    const written = literal(settings, field);
    if (!row.text && written !== undefined) {
      row = { field, held: written, text: written.trim() || (accepts(field, "true") ? "true" : ""), source: "markup" };
    }
    const own = typed[field];
    if (own?.over === row.held) row = { ...row, text: own.text, source: "typed" };
    const isGiven = (key?: Field) => key && given?.[key as keyof Character] !== undefined;
    if (isGiven(field)) {
      const value = given![field as keyof Character];
      return {
        field,
        held: "",
        text: typeof value === "object" ? JSON.stringify(value) : `${value}`,
        source: "script",
      };
    }
    return isGiven(TWIN[field]) ? [] : row;
  });

  // A formula goes to the core as it is: leaving it out would count it as 0.
  const texts = rows.map((row) => [row.field, row.text || (row.gap === "formula" ? row.held : undefined)]);
  const form: CharacterForm = { ...formOf(Object.fromEntries(texts)), ...JSON.parse(JSON.stringify(given ?? {})) };
  // "FT 7 / MU 5" needs no level, so a guessed one is something else or says it again.
  if (/\d/.test(`${form.class}`) && rows.some((row) => row.field === "level" && row.source === "guess")) {
    if (accepts("class", `${form.class}`)) delete form.level;
  }
  const inspection = core.inspect(form, rulings);
  const lacks = (field?: Field) => inspection.missing.includes(field!);
  const hasSource = (field?: Field) => rows.some((row) => row.field === field && row.source !== "none");
  for (const row of rows) {
    row.missing = !row.text && (row.gap === "formula" || lacks(row.field) || lacks(TWIN[row.field]));
  }
  const shown = rows.filter(
    ({ field }) => hasSource(field) || (USUAL.some((usual) => usual === field) && !hasSource(TWIN[field])),
  );
  return {
    ...inspection,
    rows: shown,
    form: Object.fromEntries(
      Object.entries(form).flatMap(([key, value]) =>
        value === undefined || (isFormula(`${value}`) && !CHOICES.test(key)) ? [] : [[key, asChoice(core, key, value)]],
      ),
    ),
    missing: shown.flatMap((row) => (row.missing ? row.field : [])),
    problems: inspection.problems.filter(({ value }) => !isFormula(value)),
  };
}

/** The form's lists and switches go by the core's own words: "large", not "Grande". */
function asChoice(core: Boutoir, key: string, value: unknown): unknown {
  if (!CHOICES.test(key)) return value;
  const read = core.inspect({ [key]: value }).character?.[key as keyof Character];
  return read ?? (key === "feats" ? [] : value);
}

/** Undefined if a part is not a whole number. */
function sum(core: Boutoir, parts: string[]): string | undefined {
  // Hit points are the core's widest whole number. Exceptional strength adds up as 18.
  const numbers = parts.map((part) => core.inspect({ hp: part.replace(/^18 ?[/(].*/, "18") }).character?.hp);
  const total = numbers.reduce<number>((left, right) => left + Number(right), 0);
  return Number.isNaN(total) ? undefined : `${total}`;
}
