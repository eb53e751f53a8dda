import { html, type TemplateResult } from "lit";
import { isBoutoirError } from "../../core/errors.js";
import type { Side } from "../../generated/types.js";
import { textField } from "../../ui/controls.js";
import { problemText } from "../../words/sentences.js";
import type { Panel } from "../game/game-screen.js";
import type { Scene } from "./scene.js";

/** Initiative for each combatant, or for a whole side at once. Nothing changes until it is applied. */
export function initiativePanel(scene: Scene): Panel {
  const { table } = scene;
  const typed = new Map<string, string>();
  const typedForSide = new Map<Side, string>();
  let fault: { id: string | undefined; text: string } | undefined;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const entries = [...typed].map(([id, text]) => ({ id, initiative: text.trim() || undefined }));
    table.attempt(() => {
      try {
        if (entries.length > 0) scene.fight.do({ type: "setInitiative", entries });
        scene.show(undefined);
      } catch (error) {
        if (!isBoutoirError(error) || !error.path.endsWith(".initiative")) throw error;
        fault = { id: entries[Number(error.path.split(".")[1])]?.id, text: problemText(table.words, error) };
      }
    });
  };
  const column = (side: Side): TemplateResult => {
    const { words, view } = scene;
    const members = view.combatants.filter((combatant) => combatant.side === side);
    const setAll = (value: string): unknown =>
      table.attempt(() => {
        typedForSide.set(side, value);
        for (const { id } of members) typed.set(id, value);
      });
    const fields = members.map(({ id, initiative }, index) =>
      textField({
        id: `initiative-${side}-${index}`,
        label: scene.name(id),
        value: typed.get(id) ?? initiative,
        digits: true,
        error: fault?.id === id ? fault.text : undefined,
        set: (value) => typed.set(id, value),
      }),
    );
    const all = textField({
      id: `initiative-${side}`,
      label: words.fight.wholeSide(words.fight.sides[side]),
      value: typedForSide.get(side),
      digits: true,
      set: setAll,
    });
    return html`<div class="fields" ?hidden=${members.length === 0}>${all}${fields}</div>`;
  };
  return {
    name: "initiative",
    isUnfinished: () => true,
    title: () => scene.words.fight.initiative,
    content:
      () => html`<form class="stack initiatives" @submit=${submit} @focusin=${({ target }: Event) => (target as Partial<HTMLInputElement>).select?.()}>
      <p class="hint">${scene.words.fight.initiativeHint}</p>${column("party")}${column("foes")}
      <div class="submit"><button class="primary">${scene.words.fight.apply}</button></div>
    </form>`,
  };
}
