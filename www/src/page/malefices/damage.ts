import { html, nothing } from "lit";
import type { ConfrontationFact } from "../../generated/types.js";
import { roleOf, type Scene } from "./scene.js";

/** After a hit by a weapon with no figures, on someone whose Constitution is counted: asks how much. */
export function damageQuestion(scene: Scene, lastStep: ConfrontationFact[]): unknown {
  const { words, tell } = scene;
  const hit = lastStep.find((fact) => fact.type === "hit");
  if (!hit || hit.damage !== undefined || (roleOf(scene, hit.target)?.constitution ?? null) === null) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    scene.run({
      type: "damage",
      id: hit.target,
      amount: String(new FormData(event.currentTarget as HTMLFormElement).get("amount")),
    });
  };
  return html`<form class="paste" @submit=${submit}>
    <div class="field"><label for="malefices-damage">${words.malefices.damageTo(tell.name(hit.target))}</label>
      <input id="malefices-damage" name="amount" inputmode="numeric" autocomplete="off" required /></div>
    <button>${words.malefices.deduct}</button>
  </form>`;
}
