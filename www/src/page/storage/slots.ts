// How games lie in storage. Each has a slot: one key for the head of its save and one for each
// step. One index names the slots, and is written last, so a write that fails changes nothing.

import type { Stored } from "../../generated/types.js";
import * as shelf from "./shelf.js";

export interface Slot {
  id: string;
  /** How many steps have a key of their own. */
  sealed: number;
  /** The steps after those. They wait here while the index on disk still needs the keys that they replace. */
  recent: string[];
  tail: string;
  /** When it was last written, in milliseconds. */
  date: number;
  /** It could not be opened, and so is never dropped. */
  unreadable?: boolean;
}

export interface Index {
  version: 1;
  /** Differs after each write, which is how tabs notice each other. */
  revision: string;
  current: Slot;
  /** The latest first. */
  earlier: Slot[];
}

export function randomId(): string {
  return Math.random().toString(36).slice(2, 10);
}

function isSlot({ id, sealed, recent, tail, date }: Slot): boolean {
  const texts = [id, tail, ...recent];
  return Number.isSafeInteger(sealed) && Number.isFinite(date) && texts.every((text) => typeof text === "string");
}

export function parseIndex(text: string): Index | undefined {
  try {
    const index: Index = JSON.parse(text);
    return index.version === 1 && [index.current, ...index.earlier].every(isSlot) ? index : undefined;
  } catch {
    return undefined;
  }
}

/** The save in a slot. If a key has gone, the text ends there and does not open. */
export function readSlot(name: string, { id, sealed, recent, tail }: Slot): string {
  const head = shelf.read(`${name}:${id}:head`) ?? "";
  const steps: string[] = [];
  while (steps.length < sealed) {
    const step = shelf.read(`${name}:${id}:${steps.length}`);
    if (step === null) return head + steps.join(",\n");
    steps.push(step);
  }
  return head + [...steps, ...recent].join(",\n") + tail;
}

/** Stores the steps from index `from`, in the slot if there is one, and gives the slot to put in the index. */
export function writeSlot(name: string, slot: Slot | undefined, from: number, { head, steps, tail }: Stored): Slot {
  const id = slot?.id ?? randomId();
  const date = Date.now();
  if (slot && from < slot.sealed) return { id, sealed: from, recent: steps, tail, date };
  try {
    if (!slot) shelf.write(`${name}:${id}:head`, head);
    steps.forEach((step, offset) => shelf.write(`${name}:${id}:${from + offset}`, step));
  } catch (error) {
    dropSteps(name, id, from);
    if (!slot) shelf.remove(`${name}:${id}:head`);
    throw error;
  }
  return { id, sealed: from + steps.length, recent: [], tail, date };
}

export function dropSteps(name: string, id: string, from: number): void {
  for (let step = from; shelf.read(`${name}:${id}:${step}`) !== null; step++) shelf.remove(`${name}:${id}:${step}`);
}

export function dropSlot(name: string, { id }: Slot): void {
  dropSteps(name, id, 0);
  shelf.remove(`${name}:${id}:head`);
}
