// The table's way with initiative, picked whole.

import { html, type TemplateResult } from "lit";
import type { Rulings } from "../../generated/types.js";
import { toggle } from "../../ui/controls.js";
import type { Table } from "../table.js";

const WAYS = ["firstEdition", "secondEdition", "secondEditionEach", "fixedOrder"] as const;
const PICKED = "initiativeWay";
const REAL_DICE = "initiativeByHand";

type Way = (typeof WAYS)[number];

function isInForce({ core, rulings }: Table, way: Way): boolean {
  return Object.entries(core.presets()[way]).every(([key, value]) => rulings[key as keyof Rulings] === value);
}

/** A table that has changed these rulings, or taken them from a code, has said its way too. */
export function hasWay(table: Table): boolean {
  return table.storage.kept(PICKED) === true || !isInForce(table, "fixedOrder");
}

export function wayButtons(table: Table): TemplateResult {
  const known = hasWay(table);
  const pick = (way: Way): unknown =>
    table.attempt(() => {
      table.setRulings(table.core.presets()[way]);
      table.storage.keep(PICKED, true);
    });
  const choice = (way: Way): TemplateResult => {
    const [title, detail] = table.words.fight.ways[way];
    return toggle(html`<b>${title}</b> <small>${detail}</small>`, known && isInForce(table, way), () => pick(way));
  };
  return html`<div class="ways">${WAYS.map(choice)}</div>`;
}

/** A table that entered its last initiative is asked for the next, and one that rolled it has it rolled. */
export function entersInitiative(table: Table): boolean {
  return table.storage.kept(REAL_DICE) === true;
}

export function noteInitiativeEntered(table: Table, entered: boolean): void {
  if (entered !== entersInitiative(table)) table.storage.keep(REAL_DICE, entered);
}
