// The screens, by the name that the address gives them.

import { html, type TemplateResult } from "lit";
import "./duel-screen.js";
import "./fight/fight-screen.js";
import "./malefices/malefices-screen.js";
import "./rulings/rulings-screen.js";
import "./rulings/summary-screen.js";
import type { Table } from "./table.js";

export const SCREENS = {
  duel: (table) => html`<boutoir-duel-screen .table=${table}></boutoir-duel-screen>`,
  fight: (table) => html`<boutoir-fight-screen .table=${table}></boutoir-fight-screen>`,
  malefices: (table) => html`<boutoir-malefices-screen class="malefices" .table=${table}></boutoir-malefices-screen>`,
  rulings: (table) => html`<boutoir-rulings-screen .table=${table}></boutoir-rulings-screen>`,
  summary: (table) => html`<boutoir-summary-screen .table=${table}></boutoir-summary-screen>`,
} satisfies Record<string, (table: Table) => TemplateResult>;

export type ScreenName = keyof typeof SCREENS;

/** Those with a tab in the header. */
export const TABS: ScreenName[] = ["duel", "fight", "malefices", "rulings"];

/** Those with a bar under the thumb, which shows the news. */
export const WITH_BAR: ScreenName[] = ["fight", "malefices"];

export function isScreen(name: unknown): name is ScreenName {
  return typeof name === "string" && Object.hasOwn(SCREENS, name);
}
