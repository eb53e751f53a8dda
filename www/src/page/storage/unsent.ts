// A closing page cannot wait for IndexedDB. What is still on its way there is left in localStorage,
// which takes it at once, for the next page to deliver.

import { type Change, isEntry, kindOf, randomId } from "./record.js";
import { parsed, type Unwritten } from "./values.js";

const PREFIX = "boutoir:unsent:";
const OWN_KEY = PREFIX + randomId();

export interface Parcel {
  games: Change[];
  values: Unwritten[];
}

let isLeft = false;

/** False if localStorage refuses it. */
export function leaveParcel(parcel: Parcel): boolean {
  try {
    localStorage.setItem(OWN_KEY, JSON.stringify(parcel));
    return (isLeft = true);
  } catch {
    return false;
  }
}

/** The page did not close after all, and has written everything. */
export function withdrawParcel(): void {
  if (isLeft) localStorage.removeItem(OWN_KEY);
  isLeft = false;
}

function isChange(change: Change): boolean {
  const { entry, head, from, steps, bases } = Object(change) as Change;
  const texts = Array.isArray(steps) && Array.isArray(bases) && [head, ...steps].every((it) => typeof it === "string");
  return texts && isEntry(entry) && Boolean(kindOf(entry.id)) && from + steps.length === entry.length;
}

function parcelIn(text: string | null): Parcel {
  const { games, values } = Object(parsed(text)) as Parcel;
  return {
    games: Array.isArray(games) ? games.filter(isChange) : [],
    values: Array.isArray(values) ? values.filter((value) => typeof value?.key === "string") : [],
  };
}

export function waitingParcels(): { parcel: Parcel; remove: () => void }[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => ({
      parcel: parcelIn(localStorage.getItem(key)),
      remove: () => localStorage.removeItem(key),
    }));
  } catch {
    return [];
  }
}
