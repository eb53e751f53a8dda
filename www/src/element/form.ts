// Between the element's fields, which are texts, and the core's form of a character.

import type { Boutoir, CharacterForm } from "../core/api.js";
import { isBoutoirError } from "../core/errors.js";
import type { Character, Problem, Weapon } from "../generated/types.js";
import type { Language } from "../words/index.js";
import { type Field, isFormula } from "./fields.js";
import { isAbility, type Sought } from "./names.js";

/** The fields that the form shows as lists and switches. */
const CHOICES = /^(size|shield|feats|humanoid|prone|weapon)$/;
/** Past any field's limit. */
const LONGEST_TEXT = 200;

export function formOf(values: { [Key in Field]?: string }): CharacterForm {
  const { weapon: kind, weaponReach: reach, feats, ...form } = values;
  return { ...form, feats: feats?.split(/[,/]/), weapon: kind && { kind, reach } };
}

export function textIn(form: CharacterForm, field: Field): string {
  const weapon = form.weapon as Weapon | undefined;
  return `${(field === "weapon" ? weapon?.kind : field === "weaponReach" ? weapon?.reach : form[field]) ?? ""}`;
}

export const faultOf = (core: Boutoir, field: Field, text: string): Problem["code"] | undefined =>
  core.inspect(formOf({ [field]: text.slice(0, LONGEST_TEXT).replace(/\p{Surrogate}/gu, " ") })).problems[0]?.code;

export const accepts = (core: Boutoir, field: Field, text: string): boolean => !faultOf(core, field, text);

/** No table has a usual modifier above this, and few characters have a score as low. */
const MAX_MODIFIER = 5;

export const isSmall = (text: string): boolean => /^\d+$/.test(text) && +text <= MAX_MODIFIER;

/** The core refuses a signed score, and says that it is a bonus. */
export const isBonus = (core: Boutoir, field: Field, text: string): boolean =>
  faultOf(core, field, text) === "signedScore";

/** "T" and "G" go by the language, where it is known. Any other size stays as written. */
export function sizeIn(core: Boutoir, text: string, language: Language | undefined): string {
  try {
    const size = core.readSize(text, language);
    return size === core.inspect({ size: text }).character?.size ? text : size;
  } catch (error) {
    if (!isBoutoirError(error)) throw error;
    return text;
  }
}

/** "5 (18,000 XP)" is 5, and a class is the same with a kit. After a size or a score, the remark may be the point. */
export function withoutRemark(core: Boutoir, field: Field, text: string): string {
  const [, value, remark = ""] = /^(.+?) ?\((.*\p{L}{2}.*)\)$/u.exec(text.slice(0, LONGEST_TEXT)) ?? [];
  const isClass = (word: string) => /\d/.test(word) || (word.length > 2 && accepts(core, field, word));
  const isIdle =
    field === "class" ? !remark.split(/[\s/,-]/).some(isClass) : /^(level|ac|thac0|hp|damage)$/.test(field);
  return value && isIdle && accepts(core, field, value) ? value : text;
}

export function hasLevels(core: Boutoir, classes: unknown): boolean {
  const { character, missing } = core.inspect({ class: classes });
  return Boolean(character) && !missing.includes("level");
}

/** Whether a text that was found under a field's name can be its value. */
export function fits(core: Boutoir, field: Sought, text: string, short: boolean): boolean {
  if (!text || text.length > LONGEST_TEXT) return false;
  if (field === "hitDice")
    return !core.inspect({ class: "monster", level: withoutRemark(core, "level", text) }).problems.length;
  if (isAbility(field) && short && isSmall(text)) return false;
  const fault = faultOf(core, field, withoutRemark(core, field, text));
  return !fault || fault === "ambiguous";
}

/** The form as the player sees it: no formulas, and lists that go by the core's own words ("large", not "Grande"). */
export function shownForm(core: Boutoir, form: CharacterForm): CharacterForm {
  const entries = Object.entries(form).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (!CHOICES.test(key)) return isFormula(`${value}`) ? [] : [[key, value]];
    const read = core.inspect({ [key]: value }).character?.[key as keyof Character];
    return [[key, read ?? (key === "feats" ? [] : value)]];
  });
  return Object.fromEntries(entries);
}
