// In a fight, those who help in a grapple are picked by name, and go on helping from round to round.

import { html, nothing, type TemplateResult } from "lit";
import { toggle } from "../../ui/controls.js";
import type { Exchange } from "../../ui/exchange.js";
import type { Scene } from "./scene.js";

/** Draws the count of allies, and on a tap who they may be. */
export function helperPicker(scene: Scene, exchange: Exchange): (count: number) => TemplateResult {
  const { table } = scene;
  const { actor, opponent } = exchange;
  const side = scene.combatant(actor)?.side;
  const friends = scene.view.combatants.filter(
    (other) => other.side === side && other.id !== actor && other.id !== opponent && !other.states.includes("down"),
  );
  // Kept here because a failed roll sends the helpers away, and the roll may yet be corrected.
  const helping = new Set(
    friends.flatMap(({ id, status }) =>
      status.conditions.some((it) => it.type === "helping" && it.ally === actor) ? id : [],
    ),
  );
  let open = false;

  const set = (id: string, on: boolean): void =>
    exchange.replay(() => {
      if (scene.run({ type: "setState", id, state: "helping", on, other: actor })) helping[on ? "add" : "delete"](id);
    });
  const names = (): TemplateResult =>
    html`<div class="row wide switches">${friends.map(({ id }) => toggle(scene.name(id), helping.has(id), (on) => set(id, on)))}</div>`;
  return (count) =>
    html`<button type="button" aria-expanded=${open} ?disabled=${friends.length === 0} @click=${() => table.attempt(() => (open = !open))}>${table.words.circumstances.allies}${table.words.colon}${count}</button>${open ? names() : nothing}`;
}
