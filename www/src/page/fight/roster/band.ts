// Like creatures who join together, as a form holds them.

import type { Boutoir, CharacterForm } from "../../../core/api.js";
import { type BoutoirError, isBoutoirError } from "../../../core/errors.js";
import type { Character, Doubt, Inspection, Muster, Rulings } from "../../../generated/types.js";
import type { Creature } from "../../../ui/pasted.js";

export interface Band {
  form: CharacterForm;
  /** As typed. Empty, there are as many as the hit points listed. */
  count: string;
  /** As typed: "7, 6, 5" or "2d8". Empty, a monster's are rolled. */
  hitPoints: string;
  doubts: Doubt[];
  /** It follows the text in the box, until it is corrected. */
  isPasted?: boolean;
}

export interface Checked {
  inspection: Inspection;
  /** How many would join. */
  count: number;
  /** What is wrong with the count or the hit points. */
  error?: BoutoirError;
  /** Unless something is wrong or missing. */
  muster?: Muster;
}

/** The character, once it has no fault and gives at least one score. */
export function fitToFight({ character, cma, cmd }: Inspection): Character | undefined {
  return character && (cma || cmd) ? { ...character, name: character.name ?? character.class ?? "?" } : undefined;
}

export function bandOfMuster({ character: { hp, ...form }, count, hitPoints }: Muster): Band {
  return { form, count: String(count ?? ""), hitPoints: String(hitPoints ?? hp ?? ""), doubts: [] };
}

export function bandOfCreature({ character, count, hitPoints, hitPointDice, doubts }: Creature): Band {
  const name = character.name?.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  const points = character.hp ?? hitPointDice ?? hitPoints.join(", ");
  return { ...bandOfMuster({ character: { ...character, name }, count, hitPoints: points }), doubts, isPasted: true };
}

/** A band with some changes, less the doubts about what changed. */
export function corrected(band: Band, changes: Partial<Band>): Band {
  const after = { ...band, ...changes };
  const valueOf = ({ form, count, hitPoints }: Band, field: string): unknown =>
    ({ ...form, count, hitPoints, hp: hitPoints })[field];
  // Hit points that did not match the count are settled by a change to either.
  const stands = ({ field, code }: Doubt): boolean =>
    valueOf(band, field) === valueOf(after, field) && (code !== "mismatch" || band.count === after.count);
  return { ...after, doubts: band.doubts.filter(stands) };
}

function check(core: Boutoir, { form, count, hitPoints }: Band, rulings: Rulings): Checked {
  const inspection = core.inspect(form, rulings);
  const figures = { count: count.trim() || undefined, hitPoints: hitPoints.trim() || undefined };
  try {
    // An empty fight says what the two fields come to.
    const trial = core.fight();
    trial.do({ type: "muster", character: {}, ...figures });
    const [character, joining] = [fitToFight(inspection), trial.view().combatants.length];
    return { inspection, count: joining, muster: character && { character, ...figures, count: joining } };
  } catch (error) {
    if (!isBoutoirError(error)) throw error;
    return { inspection, count: Number.parseInt(count, 10) || 1, error };
  }
}

const results = new WeakMap<Band, { rulings: string; result: Checked }>();

/** Worked out once for each band, as a page of a module may hold dozens. */
export function checked(core: Boutoir, band: Band, rulings: Rulings): Checked {
  const [known, key] = [results.get(band), JSON.stringify(rulings)];
  if (known?.rulings === key) return known.result;
  const result = check(core, band, rulings);
  results.set(band, { rulings: key, result });
  return result;
}
