// The panels that add and edit combatants.

import { html, nothing, type TemplateResult } from "lit";
import type { CharacterForm } from "../../core/api.js";
import type { Character, CombatantView, Member, Side } from "../../generated/types.js";
import "../../ui/character.js";
import { button, segments, stepper } from "../../ui/controls.js";
import { isolated } from "../../words/phrases.js";
import type { Panel } from "../game/game-screen.js";
import { pasteBox, shareBox } from "../sharing.js";
import type { Scene } from "./scene.js";

const FEATURED: Record<Side, (keyof Character)[]> = { party: ["hp"], foes: ["hp", "cma", "cmd"] };
const OMITTED: (keyof Character)[] = ["prone"];

/** A form being filled in, which the fight knows nothing of until it is submitted. */
class Draft {
  constructor(
    private readonly scene: Scene,
    public form: CharacterForm,
    public side: Side,
  ) {}

  /** The character, once it has no fault and gives at least one score. */
  get character(): Character | undefined {
    const { character, cma, cmd } = this.scene.table.core.inspect(this.form, this.scene.fight.rulings());
    return character && (cma || cmd) ? { ...character, name: character.name ?? character.class ?? "?" } : undefined;
  }

  private fields(setSide: (side: Side) => void): TemplateResult {
    const { table, words, fight } = this.scene;
    const edited = ({ detail }: CustomEvent<CharacterForm>): unknown => table.attempt(() => (this.form = detail));
    return html`${segments(words.fight.side, words.fight.sides, this.side, (side) => table.attempt(() => setSide(side)))}
      <boutoir-character .core=${table.core} .words=${table.words} .rulings=${fight.rulings()} .value=${this.form}
        .featured=${FEATURED[this.side]} .omitted=${OMITTED} @edited=${edited}></boutoir-character>`;
  }

  /** The whole form. `beside` sits next to its button. */
  draw(
    setSide: (side: Side) => void,
    label: string,
    submit: (character: Character) => unknown,
    beside?: unknown,
  ): TemplateResult {
    const { character } = this;
    const submitted = (event: Event): void => {
      event.preventDefault();
      if (character) submit(character);
    };
    return html`<form class="stack" @submit=${submitted}>${this.fields(setSide)}
      ${character ? nothing : html`<p class="hint">${this.scene.words.fight.needsFigures}</p>`}
      <div class="submit">${beside}<button class="primary" ?disabled=${!character}>${label}</button></div>
    </form>`;
  }
}

function reserve(scene: Scene): unknown {
  const { words, view } = scene;
  const member = ({ id, character }: Member): TemplateResult =>
    html`<div class="row earlier"><span><bdi>${character.name ?? id}</bdi></span>
      ${button(words.fight.recall, () => scene.run({ type: "recall", id }))}${button(words.fight.forget, () => scene.run({ type: "remove", id, forget: true }))}</div>`;
  return view.reserve.length > 0 ? html`<h3>${words.fight.sittingOut}</h3>${view.reserve.map(member)}` : nothing;
}

export function addPanel(scene: Scene, side: Side): Panel {
  const { table } = scene;
  const blank = (of: Side): CharacterForm =>
    of === "foes" ? { class: table.words.page.examples.monster, level: "1" } : {};
  const draft = new Draft(scene, blank(side), side);
  let count = 1;
  let added: string | undefined;
  const setSide = (picked: Side): void => {
    if (JSON.stringify(draft.form) === JSON.stringify(blank(draft.side))) draft.form = blank(picked);
    draft.side = picked;
  };
  // Foes come as a band, but the party one by one: its form stays open for the next member.
  const add = (character: Character): void => {
    if (!scene.run({ type: "add", character, side: draft.side, count })) return;
    if (draft.side === "foes") return scene.show(undefined);
    [draft.form, count, added] = [blank("party"), 1, character.name];
    document.querySelector<HTMLElement>(".panel boutoir-character input")?.focus();
  };
  return {
    name: "add",
    isUnfinished: () => true,
    title: () => scene.words.fight.addTitle,
    content: () => {
      const { words } = scene;
      const counter = stepper(table.words, {
        label: words.fight.count,
        value: count,
        min: 1,
        max: 99,
        set: (value) => table.attempt(() => (count = value)),
      });
      const done =
        added &&
        html`<div class="notice row"><p>${words.fight.log.joined([isolated(added)])}</p>${button(words.fight.done, () => scene.show(undefined))}</div>`;
      return html`${done}${reserve(scene)}${draft.draw(setSide, words.fight.addCount(count), add, counter)}${pasteBox(table)}`;
    },
  };
}

export function editPanel(scene: Scene, { id, character, side }: CombatantView): Panel {
  const draft = new Draft(scene, character, side);
  const save = (edited: Character): unknown =>
    scene.run({ type: "edit", id, character: edited, side: draft.side }) && scene.show(undefined);
  return {
    name: "edit",
    isUnfinished: () => true,
    title: () => scene.name(id),
    content: () => html`${draft.draw((picked) => (draft.side = picked), scene.words.fight.save, save)}
      <details><summary>${scene.table.words.page.share}</summary>${shareBox(scene.table, { character: draft.character ?? character })}</details>`,
  };
}
