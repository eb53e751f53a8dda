// Who sits on each side of the Duel: someone typed there, a member of the party, or a stranger.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CharacterForm } from "../core/api.js";
import type { PageWords } from "../words/page.js";
import { duelForms } from "./examples.js";
import { FIGHT } from "./games.js";
import type { Table } from "./table.js";

/** The attacker's, or the defender's. */
export type Seat = 0 | 1;

const REPLACED = "duellists";
const MAX_REPLACED = 6;

export function seat(table: Table, index: Seat, form: CharacterForm): void {
  const [attacker, defender] = duelForms(table);
  table.set({ duel: index === 0 ? [form, defender] : [attacker, form] });
}

function label(words: PageWords, form: CharacterForm): string {
  const career = [form.class, form.level].filter((part) => part !== undefined).join(" ");
  return String(form.name ?? career) || words.duel.stranger;
}

const same = (left: CharacterForm, right: CharacterForm): boolean => JSON.stringify(left) === JSON.stringify(right);

function party(table: Table): CharacterForm[] {
  const { combatants, reserve } = table.keeper(FIGHT).game.view();
  return [...combatants.filter(({ side }) => side === "party"), ...reserve].map(({ character }) => character);
}

/** Those who gave up their seat, so that a pick can be taken back. */
function replaced(table: Table): CharacterForm[] {
  const kept = table.storage.kept(REPLACED);
  return Array.isArray(kept) ? kept.filter((form) => form?.constructor === Object) : [];
}

/** Seats someone else. The one who was there stays on offer, unless the party has them. */
export function replaceSeat(table: Table, index: Seat, form: CharacterForm): void {
  const present = duelForms(table)[index];
  const isKnown = [{}, ...party(table)].some((known) => same(known, present));
  const others = replaced(table).filter((other) => !same(other, form) && !same(other, present));
  table.storage.keep(REPLACED, (isKnown ? others : [present, ...others]).slice(0, MAX_REPLACED));
  seat(table, index, form);
}

/** The party is read at the first touch of a picker: opening the Duel must not wait for a long fight. */
const wantsParty = new WeakSet<Table>();

export function seatPicker(table: Table, index: Seat, picked: () => void): TemplateResult {
  const { words } = table;
  const present = duelForms(table)[index];
  const members = wantsParty.has(table) ? party(table) : [];
  const others = replaced(table).filter((form) => !same(form, present));
  const forms = [present, {}, ...members, ...others];
  const pick = ({ target }: Event): void => {
    picked();
    replaceSeat(table, index, forms[(target as HTMLSelectElement).selectedIndex] ?? present);
  };
  const prepare = (): void => {
    if (wantsParty.has(table)) return;
    wantsParty.add(table);
    table.changed();
  };
  const options = (list: CharacterForm[]): TemplateResult[] =>
    list.map((form) => html`<option .selected=${live(false)}>${label(words, form)}</option>`);
  const group = (title: string, list: CharacterForm[]): unknown =>
    list.length > 0 ? html`<optgroup label=${title}>${options(list)}</optgroup>` : "";
  return html`<select class="seat" aria-label=${words.duel.pick[index]} @pointerdown=${prepare} @focus=${prepare} @change=${pick}>
    <option .selected=${live(true)}>${label(words, present)}</option>
    <option .selected=${live(false)}>${words.duel.clear[index]}</option>
    ${group(words.fight.sides.party, members)}${group(words.duel.earlier, others)}
  </select>`;
}
