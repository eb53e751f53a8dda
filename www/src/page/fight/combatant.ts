// What the GM can do to one combatant: hit points, states, the sheet, and taking them out.

import { html, nothing, type TemplateResult } from "lit";
import type { CombatantView, StateKind } from "../../generated/types.js";
import { button, selectField, toggle } from "../../ui/controls.js";
import { scoreTiles } from "../../ui/sums.js";
import { number } from "../../words/phrases.js";
import { statusWords } from "../../words/sentences.js";
import { editPanel } from "./roster.js";
import type { Scene } from "./scene.js";

const SWITCHES: StateKind[] = [
  "prone",
  "down",
  "holdingAction",
  "hasAttacked",
  "opportunitySpent",
  "charged",
  "roundLost",
  "tied",
];
const ANYONE = "*";

function hitPoints(scene: Scene, { id, hp, character }: CombatantView): unknown {
  const { words } = scene;
  if (hp === null) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    // People type "-5" for five points of damage: the button gives the direction.
    const points = String(new FormData(form).get("points"))
      .trim()
      .replace(/^[-−+]/, "");
    const heals = points !== "" && event.submitter?.dataset.heals !== undefined;
    if (scene.run({ type: "damage", id, amount: heals ? `-${points}` : points })) form.reset();
  };
  const wounds = Number(character.hp) - hp;
  return html`<form class="row hit-points" @submit=${submit}>
    <div class="field"><label for="points">${number(hp)} / ${character.hp} ${words.fight.hp}</label>
      <input id="points" name="points" inputmode="numeric" autocomplete="off" placeholder=${words.fight.amount} required /></div>
    <button>${words.fight.wound}</button><button data-heals>${words.fight.heal}</button>
    ${wounds > 0 ? button(words.fight.healFully, () => scene.run({ type: "damage", id, amount: -wounds })) : nothing}
  </form>`;
}

function links(scene: Scene, { id, status }: CombatantView): TemplateResult {
  const { words } = scene;
  const others = scene.view.combatants.filter((other) => other.id !== id && !other.states.includes("down"));
  // The prefix keeps ids apart from the two values that are not ids, and numeric ids in order.
  const people = Object.fromEntries(others.map((other) => [`:${other.id}`, scene.name(other.id)]));
  const link = (state: keyof typeof words.fight.links): TemplateResult => {
    const condition = status.conditions.find(({ type }) => type === state);
    const other = condition && ("ally" in condition ? condition.ally : "by" in condition ? condition.by : undefined);
    const set = (picked: string): unknown =>
      scene.run({ type: "setState", id, state, on: picked !== "", other: picked.slice(1) || undefined });
    const value = other === undefined ? condition && ANYONE : `:${other}`;
    const options = { "": "—", ...(state === "flanked" && { [ANYONE]: words.fight.anyone }), ...people };
    return selectField({ id: `link-${state}`, label: words.fight.links[state], value, set }, options);
  };
  return html`<div class="fields">${link("held")}${link("helping")}${link("flanked")}</div>`;
}

function stateSwitches(scene: Scene, { id, states, status }: CombatantView): TemplateResult {
  const inHold: StateKind[] = status.conditions.flatMap(({ type }) =>
    type === "held" ? ["pinned"] : type === "holding" ? ["maintained"] : [],
  );
  const stateSwitch = (state: StateKind): TemplateResult =>
    toggle(scene.words.fight.stateNames[state], states.includes(state), (on) =>
      scene.run({ type: "setState", id, state, on }),
    );
  return html`<div class="row switches" role="group" aria-label=${scene.words.fight.states}>${[...SWITCHES, ...inHold].map(stateSwitch)}</div>`;
}

export function combatantControls(scene: Scene, combatant: CombatantView): TemplateResult {
  const { words, table } = scene;
  const { id, status, side } = combatant;
  const states = statusWords(table.words, status, (other) => scene.name(other));
  return html`<div class="stack manage">
    <h3>${scene.name(id)}${states.length > 0 ? html`<span class="hint">${table.words.colon}${states.join(", ")}</span>` : nothing}</h3>
    ${hitPoints(scene, combatant)}${stateSwitches(scene, combatant)}${links(scene, combatant)}${scoreTiles(table.words, combatant)}
    <div class="row">
      ${id === scene.actor?.id ? nothing : button(words.fight.actNow, () => scene.actAs(id))}
      ${button(words.fight.edit, () => scene.show(editPanel(scene, combatant)))}
      ${button(side === "party" ? words.fight.sitOut : words.fight.remove, () => scene.run({ type: "remove", id }) && scene.show(undefined))}
    </div>
  </div>`;
}
