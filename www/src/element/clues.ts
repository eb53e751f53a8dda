// A place that may hold a field, and how far it can be trusted.

import type { Boutoir } from "../core/api.js";
import type { Language } from "../words/index.js";
import { isControl, textOf } from "./controls.js";
import { fits } from "./form.js";
import { isCaption, type Name } from "./names.js";
import type { Place } from "./places.js";

export const [BY_NAME, BY_LABEL, BY_NEIGHBOUR] = [0, 1, 2];
/** Added to the three above. */
export const SHORT = 3;
export const BY_AFFIX = 6;
export const IN_TEXT = 7;
const LONGEST_VALUE = 40;

export interface Clue extends Name {
  place: Place;
  /** How it was found, the surest way first. */
  tier: number;
  /** A control, or a text that the core takes for this field. */
  sound: boolean;
  /** May well be something else: a last resort. */
  weak?: boolean;
  /** Stands in a sentence. */
  prose?: boolean;
  /** Its sentence seems to tell of someone else, or of the past. */
  hearsay?: boolean;
  /** The core read it, with a doubt. */
  doubted?: boolean;
  /** What the core read as one creature with it, itself included. */
  creature?: Clue[];
  row?: Element;
  further?: boolean;
  language?: Language;
}

/** The first of some places that can hold the field. A text that cannot is kept if it may be a slip, or still to come. */
export function clueAt(core: Boutoir, name: Name, places: Place[], tier: number): Clue | undefined {
  const { field, short } = name;
  const sound = places.find((place) => isControl(place) || fits(core, field, textOf(place), short));
  const place = sound ?? places[0];
  if (!place) return undefined;
  const text = sound ? "" : textOf(place);
  const isWord = /^(class|size|weapon)$/.test(field);
  if (text && (text.length > LONGEST_VALUE || (isWord ? isCaption(text) : !/\d|\{/.test(text)))) return undefined;
  return { ...name, place, tier: tier + (short && tier < SHORT ? SHORT : 0), sound: Boolean(sound) };
}
