// All that the GM can change about one character, at any time.

import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../../generated/types.js";
import { button, stepper, toggle } from "../../ui/controls.js";
import { number } from "../../words/phrases.js";
import "./declaration.js";
import { keysOf, type Scene } from "./scene.js";
import "./sheet.js";

function constitution({ words, run }: Scene, { id, constitution: left, character }: T.RoleView): unknown {
  if (left === null) return nothing;
  const set = (value: number): boolean => value !== left && run({ type: "damage", id, amount: left - value });
  const max = Number(character.constitution);
  return stepper(words, {
    label: words.malefices.fields.constitution,
    value: left,
    set,
    min: left - 1,
    max,
    show: (value) => `${number(value)} / ${max}`,
  });
}

function engagements({ words, tell, view, run }: Scene, { id, engaged }: T.RoleView): unknown {
  const others = view.present.filter((other) => other !== id);
  if (!view.present.includes(id) || others.length === 0) return nothing;
  const link = (other: string): TemplateResult =>
    toggle(tell.name(other), engaged.includes(other), (on) => run({ type: on ? "engage" : "disengage", id, other }));
  return html`<fieldset><legend>${words.malefices.engagedWith}</legend><div class="row">${others.map(link)}</div></fieldset>`;
}

export function person(scene: Scene, role: T.RoleView, close: () => void): TemplateResult {
  const { words, tell, view, run } = scene;
  const { id } = role;
  const state = (name: T.Plight): TemplateResult =>
    toggle(words.malefices.states[name], role.states.includes(name), (on) =>
      run({ type: "setState", id, state: name, on }),
    );
  const ahead = view.cast[view.cast.indexOf(role) - 1];
  const isLate = role.mayDeclare && view.phase !== "declarations";
  return html`${isLate ? html`<fieldset><legend>${words.malefices.declareLate}</legend><malefices-declaration class="stack" .scene=${scene} .actor=${role}></malefices-declaration></fieldset>` : nothing}
    <div class="row">
      ${constitution(scene, role)}
      ${role.promotable && ahead ? button(words.malefices.promote(tell.name(ahead.id)), () => run({ type: "promote", id })) : nothing}
    </div>
    <fieldset><legend>${words.malefices.statesTitle}</legend><div class="row">${keysOf(words.malefices.states).map(state)}</div></fieldset>
    ${engagements(scene, role)}
    <details ?open=${view.phase === "setup"}><summary>${words.malefices.sheet}</summary><malefices-sheet .scene=${scene} .editing=${role} @saved=${close}></malefices-sheet></details>
    ${button(words.malefices.remove, () => run({ type: "remove", id }) && close(), "quiet")}`;
}
