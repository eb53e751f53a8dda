// Standing up: it happens at the tap, and its opportunity attack can be recorded afterwards.

import { html, nothing } from "lit";
import { isBoutoirError } from "../../core/errors.js";
import type { Opportunity } from "../../generated/types.js";
import { opportunityControls } from "../../ui/circumstances.js";
import { button, selectField } from "../../ui/controls.js";
import { problemText } from "../../words/sentences.js";
import type { Scene } from "./scene.js";

export function standUp(scene: Scene, id: string): void {
  const { table } = scene;
  const side = scene.combatant(id)?.side;
  const strikers = scene.view.combatants.filter((other) => other.side !== side && other.canMakeOpportunityAttack);
  let by = strikers[0]?.id;
  let opportunity: Opportunity | undefined;
  let error: string | undefined;
  if (!scene.run({ type: "standUp", id })) return;
  const { done } = scene.fight.history();

  const replay = (): void => {
    scene.fight.undo();
    try {
      error = undefined;
      scene.fight.do({ type: "standUp", id, by, opportunity });
    } catch (fault) {
      if (!isBoutoirError(fault)) throw fault;
      error = problemText(table.words, fault);
      scene.fight.do({ type: "standUp", id });
    }
  };
  const takesDie = (): boolean => scene.fight.preview({ type: "standUp", id, by }).target !== null;
  const form = (): unknown => {
    const stood = scene.fight
      .log(done - 1)
      .flat()
      .find((fact) => fact.type === "stoodUp");
    const pick = (picked: string): void => {
      [by, opportunity] = [picked, undefined];
      replay();
    };
    const record = (value: Opportunity | undefined): void => {
      opportunity = value;
      replay();
    };
    const names = Object.fromEntries(strikers.map((other) => [other.id, scene.name(other.id)]));
    return html`${selectField({ id: "striker", label: scene.words.fight.takenBy, value: by, set: pick }, names)}
      ${opportunityControls(table, { value: opportunity, set: record, takesDie: takesDie(), hit: stood?.opportunity?.hit, error })}`;
  };
  scene.show({
    name: "standing",
    isCurrent: () => scene.fight.history().done === done,
    title: () => scene.words.fight.log.standsUp(scene.name(id)),
    content: () => html`<p>${scene.words.fight.standingProvokes}</p>${strikers.length > 0 ? form() : nothing}
      ${button(scene.words.fight.done, () => scene.show(undefined))}`,
  });
}
