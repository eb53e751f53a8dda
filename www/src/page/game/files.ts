// Export, import and earlier games.

import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../../core/errors.js";
import { checkSaveSize } from "../../core/game.js";
import { button } from "../../ui/controls.js";
import { isolated } from "../../words/phrases.js";
import { problemText } from "../../words/sentences.js";
import { download } from "../browser.js";
import type { AnyGame, Keeper } from "../storage/keeper.js";
import { everything, hasSetAside } from "../storage/shelf.js";
import type { Slot } from "../storage/slots.js";
import type { Table } from "../table.js";

function fileName(keeper: Keeper<AnyGame>, date: number, suffix = ""): string {
  // The Swedish locale writes the local date in ISO order.
  return `boutoir-${keeper.kind.name}${suffix}-${new Date(date).toLocaleDateString("sv")}.json`;
}

/** `done` is called once another game has replaced the present one. */
export function filesPanel(
  table: Table,
  keeper: Keeper<AnyGame>,
  newGame: string,
  hint: string,
  done: () => void,
): TemplateResult {
  const { words, core } = table;
  const replace = (game: AnyGame): void => {
    // With nowhere to keep the present game, this is the one step that could lose it.
    if (keeper.unsaved && !confirm(words.storage.confirmUnsaved)) return;
    keeper.replace(game);
    done();
  };
  const open = async (name: string, save: () => Promise<string | Uint8Array>): Promise<void> => {
    try {
      replace(keeper.kind.open(core, await save()));
      table.failure = undefined;
    } catch (error) {
      const cause = isBoutoirError(error) ? problemText(words, error) : String(words.faults.unreadable);
      const place =
        isBoutoirError(error) && /^(steps|setup|undone)/.test(error.path) ? words.storage.at(error.path) : "";
      table.failure = `${words.storage.notImported(name)} ${cause} ${place}`.trim();
    }
    table.changed();
  };
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Emptied, so that picking the same file again counts as a change.
    input.value = "";
    if (!file) return;
    void open(isolated(file.name), async () => {
      checkSaveSize(file.size / 2);
      return new Uint8Array(await file.arrayBuffer());
    });
  };
  const pick = ({ currentTarget }: Event): void =>
    ((currentTarget as HTMLElement).nextElementSibling as HTMLElement).click();
  const startNew = (): unknown => table.attempt(() => replace(keeper.game.sequel()));
  const earlier = (slot: Slot): TemplateResult => {
    const date = new Date(slot.date).toLocaleString(table.language, { dateStyle: "medium", timeStyle: "short" });
    return html`<div class="row earlier"><span>${date}<br /><small class="hint">${slot.unreadable ? words.storage.unreadable : words.storage.actions(slot.sealed + slot.recent.length)}</small></span>
      ${button(words.storage.reopen, () => void open(date, async () => keeper.textOf(slot)))}
      ${button(words.storage.exportShort, () => download(fileName(keeper, slot.date), keeper.textOf(slot)))}
      ${button(words.storage.delete, () => confirm(words.storage.confirmDelete(date)) && keeper.forget(slot))}</div>`;
  };
  return html`<div class="row">${button(newGame, startNew, "primary")}</div>
    <p class="hint">${hint}</p>
    <div class="row">
      ${button(words.storage.export, () => download(fileName(keeper, Date.now()), keeper.game.save()))}
      ${button(words.storage.exportPeople, () => download(fileName(keeper, Date.now(), "-characters"), keeper.game.sequel().save()))}
      <button type="button" @click=${pick}>${words.storage.import}</button><input type="file" hidden @change=${picked} />
    </div>
    ${keeper.earlier.length > 0 ? html`<h3>${words.storage.earlier}</h3>${keeper.earlier.map(earlier)}` : nothing}
    <p class="hint">${words.storage.earlierHint}</p>
    ${hasSetAside(keeper.kind.name) ? html`<div class="row"><p class="hint">${words.storage.events.unreadable}</p>${rescueButton(table)}</div>` : nothing}`;
}

/** Downloads all that is stored, readable or not. */
export function rescueButton({ words }: Table): TemplateResult {
  return button(words.storage.download, () => download("boutoir-storage.json", JSON.stringify(everything(), null, 1)));
}
