import { html, nothing, type TemplateResult } from "lit";
import type { CharacterForm } from "../../../core/api.js";
import type { Character, Side } from "../../../generated/types.js";
import "../../../ui/character.js";
import { segments } from "../../../ui/controls.js";
import { define, properties } from "../../../ui/part.js";
import { shareBox } from "../../sharing.js";
import { fitToFight } from "./band.js";
import { ScenePart } from "./scene-part.js";

export const EDIT_DRAFT = "fight:edit";

const OMITTED: (keyof Character)[] = ["prone"];

interface Draft {
  form: CharacterForm;
  side: Side;
}

/** A combatant's sheet. The fight knows nothing of the changes until they are saved. */
class Editor extends ScenePart {
  static override properties = { ...ScenePart.properties, ...properties("subject") };
  declare subject: string;

  protected override render(): TemplateResult | typeof nothing {
    const { table, scene, core, words, subject: id } = this;
    const combatant = scene.combatant(id);
    if (!combatant) return nothing;
    const rulings = scene.fight.rulings();
    const draft = table.drafts.get<Draft>(EDIT_DRAFT) ?? { form: combatant.character, side: combatant.side };
    const change = (changes: Partial<Draft>): void => this.keepDraft(EDIT_DRAFT, { ...draft, ...changes });
    const inspection = core.inspect(draft.form, rulings);
    const character = fitToFight(inspection);
    const save = (event: Event): void => {
      event.preventDefault();
      if (!character) this.querySelector("[aria-invalid=true], form > .hint")?.scrollIntoView({ block: "center" });
      else if (scene.run({ type: "edit", id, character, side: draft.side })) scene.show(undefined);
    };
    return html`<form class="stack" @submit=${save}>
        ${segments(words.roster.side, words.fight.sides, draft.side, (side) => change({ side }))}
        <boutoir-character .core=${core} .words=${words} .rulings=${rulings} .value=${draft.form} .inFight=${true} .omitted=${OMITTED}
          @edited=${({ detail }: CustomEvent<CharacterForm>) => change({ form: detail })}></boutoir-character>
        ${character ? nothing : html`<p class="hint">${inspection.problems.length > 0 ? words.roster.hasFaults : words.roster.needsFigures}</p>`}
        <div class="submit"><button class="primary">${words.roster.save}</button></div>
      </form>
      ${character ? html`<details><summary>${words.page.share}</summary>${shareBox(table, { character })}</details>` : nothing}`;
  }
}

define("boutoir-editor", Editor);
