// The panels that add and edit combatants.

import { html } from "lit";
import type { CombatantView, Side } from "../../generated/types.js";
import type { Panel } from "../game/game-screen.js";
import { EDIT_DRAFT } from "./roster/editor.js";
import { ADD_DRAFT, hasEntries, isForm } from "./roster/newcomers.js";
import type { Scene } from "./scene.js";

export function addPanel(scene: Scene, side: Side): Panel {
  const { drafts } = scene.table;
  return {
    name: "add",
    subject: side,
    isUnfinished: () => isForm(drafts.get(ADD_DRAFT)),
    hasEntries: () => hasEntries(drafts.get(ADD_DRAFT)),
    dropEntries: () => drafts.set(ADD_DRAFT, undefined),
    title: () => scene.words.roster.title,
    content: () => html`<boutoir-newcomers .table=${scene.table} .scene=${scene} .side=${side}></boutoir-newcomers>`,
  };
}

export function editPanel(scene: Scene, { id }: CombatantView): Panel {
  const { drafts } = scene.table;
  return {
    name: "edit",
    subject: id,
    isCurrent: () => scene.combatant(id) !== undefined,
    isUnfinished: () => true,
    hasEntries: () => drafts.get(EDIT_DRAFT) !== undefined,
    dropEntries: () => drafts.set(EDIT_DRAFT, undefined),
    title: () => scene.name(id),
    content: () => html`<boutoir-editor .table=${scene.table} .scene=${scene} .subject=${id}></boutoir-editor>`,
  };
}
