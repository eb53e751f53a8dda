// Passing a character or the table's rulings to someone else.

import { html, nothing, type TemplateResult } from "lit";
import type { Character, RulingChanges, Shared } from "../generated/types.js";
import { button } from "../ui/controls.js";
import { scoreTiles } from "../ui/sums.js";
import { copyButton } from "./copy-button.js";
import { duelForms } from "./examples.js";
import { FIGHT } from "./games.js";
import { rulingsList } from "./rulings/describe.js";
import type { Table } from "./table.js";

/** A link where the page has an address that others can open, and else the bare code. */
export function shareBox(table: Table, shared: Shared): TemplateResult {
  const { words } = table;
  const hosted = location.protocol.startsWith("http");
  const code = table.core.share(shared);
  const content = hosted ? `${location.origin}${location.pathname}#${code}` : code;
  const label = hosted ? words.page.link : words.page.code;
  return html`<div class="stack share">
    <p class="hint">${words.page.shareHint}</p>
    <input readonly aria-label=${label} .value=${content} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
    <div class="row">${copyButton(words, hosted ? words.page.copyLink : words.page.copyCode, () => content)}</div>
  </div>`;
}

export function pasteBox(table: Table): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const pasted = String(new FormData(form).get("code"));
    if (table.attempt(() => (table.received = table.core.readShared(pasted)))) form.reset();
    scrollTo(0, 0);
  };
  return html`<form class="paste" @submit=${submit}>
    <div class="field"><label for="pasted-code">${table.words.page.paste}</label><input id="pasted-code" name="code" autocomplete="off" autocapitalize="off" spellcheck="false" /></div>
    <button>${table.words.page.read}</button>
  </form>`;
}

/** Adds a character to the party, or updates the member of that name. */
export function joinParty(table: Table, character: Character): void {
  const fight = table.keeper(FIGHT).game;
  const { combatants, reserve } = fight.view();
  const named = (member: { character: Character }): boolean =>
    Boolean(character.name) && member.character.name === character.name;
  const away = reserve.find(named);
  if (away) fight.do({ type: "recall", id: away.id });
  const id = (away ?? combatants.find((combatant) => combatant.side === "party" && named(combatant)))?.id;
  fight.do(id ? { type: "edit", id, character } : { type: "add", side: "party", character });
  location.hash = "fight";
}

function receivedCharacter(
  table: Table,
  character: Character,
  take: (label: string, act: () => void) => unknown,
): TemplateResult {
  const { words, core } = table;
  const toDuel = (): void => {
    table.set({ duel: [character, duelForms(table)[1]] });
    location.hash = "duel";
  };
  return html`<h2>${words.page.receivedCharacter}${words.colon}<bdi>${character.name ?? character.class}</bdi></h2>
    ${scoreTiles(words, core.inspect(character, table.rulings))}
    <div class="row">${take(words.page.joinParty, () => joinParty(table, character))}${take(words.page.useInDuel, toDuel)}</div>`;
}

function receivedRulings(
  table: Table,
  changes: RulingChanges,
  take: (label: string, act: () => void) => unknown,
): TemplateResult {
  const rulings = table.core.rulings(changes);
  const differences = rulingsList(table, rulings, table.rulings);
  return html`<h2>${table.words.page.receivedRulings}</h2>
    ${differences.length > 0 ? html`<ul>${differences.map((line) => html`<li>${line}</li>`)}</ul>` : html`<p>${table.words.page.sameRulings}</p>`}
    <div class="row">${take(table.words.page.adoptRulings, () => table.setRulings(rulings))}</div>`;
}

/** What a link or a code brought. Nothing changes until the user takes it. */
export function receivedCard(table: Table): unknown {
  const { received } = table;
  if (!received) return nothing;
  const taking = (part: keyof Shared) => (label: string, act: () => void) =>
    button(
      label,
      () => {
        const rest = { ...received, [part]: undefined };
        if (table.attempt(act)) table.received = rest.character || rest.rulings ? rest : undefined;
      },
      "primary",
    );
  return html`<section class="card stack received" aria-live="polite">
    ${received.character ? receivedCharacter(table, received.character, taking("character")) : nothing}
    ${received.rulings ? receivedRulings(table, received.rulings, taking("rulings")) : nothing}
    <div class="row">${button(table.words.page.ignore, () => table.attempt(() => (table.received = undefined)))}</div>
  </section>`;
}
