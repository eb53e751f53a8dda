// Between the element's fields, which are texts, and the core's form of a character.

import type { Boutoir, CharacterForm } from "../core/api.js";
import type { Character, Problem, Weapon } from "../generated/types.js";
import { type Field, isFormula } from "./fields.js";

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
  core.inspect(formOf({ [field]: text.slice(0, LONGEST_TEXT) })).problems[0]?.code;

export const accepts = (core: Boutoir, field: Field, text: string): boolean => !faultOf(core, field, text);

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
