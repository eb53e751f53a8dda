import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { fail, isBoutoirError } from "../../../core/errors.js";
import { button } from "../../../ui/controls.js";
import { creatureLines } from "../../../ui/creature.js";
import { define } from "../../../ui/part.js";
import { isolated } from "../../../words/phrases.js";
import { problemText, wordFor } from "../../../words/sentences.js";
import { offerFile } from "../../browser.js";
import { openGame } from "../../game/opening.js";
import { FIGHT } from "../../games.js";
import {
  addEncounters,
  arrival,
  type Encounter,
  encounters,
  fileText,
  MAX_FILE_BYTES,
  readFile,
  replaceEncounter,
} from "./encounters.js";
import { ScenePart } from "./scene-part.js";

/** The prepared encounters. Fires `opened` with one to look over or change. */
class EncounterList extends ScenePart {
  private bringIn(encounter: Encounter, inNewFight: boolean): void {
    const { table, scene } = this;
    // Its figures would be wrong here, and the GM must see that first.
    const { ac } = inNewFight ? table.rulings : scene.fight.rulings();
    if (encounter.ac !== ac) return this.emit("opened", encounter);
    if (!inNewFight) return void (scene.run(arrival(encounter.bands, "foes")) && scene.show(undefined));
    table.attempt(() => {
      const fight = scene.fight.sequel();
      table.bringInLine(FIGHT, fight);
      fight.do(arrival(encounter.bands, "foes"));
      void openGame(table, FIGHT, fight).then(() => scene.show(undefined));
    });
  }

  private forget({ name }: Encounter): void {
    this.table.ask(({ roster }) => ({
      text: roster.confirmDelete(isolated(name)),
      answers: [[roster.delete, () => replaceEncounter(this.table, name)]],
    }));
  }

  private async importFrom(input: HTMLInputElement): Promise<void> {
    const { table, core } = this;
    const file = input.files?.[0];
    // Emptied, so that picking the same file again counts as a change.
    input.value = "";
    if (!file) return;
    try {
      if (file.size > MAX_FILE_BYTES)
        fail({ code: "limit", of: "bytes", limit: MAX_FILE_BYTES, path: "", value: "" }, "is too large");
      const added = addEncounters(table, readFile(core, new Uint8Array(await file.arrayBuffer())));
      table.failure = undefined;
      table.tell(({ roster }) => roster.imported(added));
    } catch (error) {
      table.fail((words) => {
        if (!isBoutoirError(error)) return `${words.roster.notImported} ${words.faults.unreadable}`;
        const [name, path] = error.path.split("\n");
        const place = path
          ? `${isolated(name ?? "")}, ${wordFor(words, path.split(".").at(-1) ?? "")}${words.colon}`
          : "";
        return `${words.roster.notImported} ${place}${problemText(words, error)}`;
      });
    }
  }

  private row(encounter: Encounter): TemplateResult {
    const { roster } = this.words;
    const { name, bands } = encounter;
    const foes = this.scene.view.combatants.filter(({ side }) => side === "foes");
    const [hasFoes, isOver] = [foes.length > 0, foes.length > 0 && foes.every(({ states }) => states.includes("down"))];
    const cast = bands.map(({ count = 1, character }) => `${count} × ${character.name ?? "?"}`).join(", ");
    return html`<div class="encounter" role="group" aria-label=${name}>
      <div class="band-heading">
        <button type="button" class="creature" @click=${() => this.emit("opened", encounter)}>${creatureLines(name, cast)}<span class="cue">${roster.change}</span></button>
        <button type="button" class="quiet" aria-label=${roster.delete} title=${roster.delete} @click=${() => this.forget(encounter)}>×</button>
      </div>
      <div class="row">
        ${button(hasFoes ? roster.reinforce : roster.bringIn, () => this.bringIn(encounter, false), isOver ? "" : "primary")}
        ${hasFoes ? button(roster.newFight, () => this.bringIn(encounter, true), isOver ? "primary" : "") : nothing}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { roster } = this.words;
    const list = encounters(this.table);
    return html`${repeat(
      list,
      ({ name }) => name,
      (encounter) => this.row(encounter),
    )}
      ${list.length === 0 ? html`<p class="hint">${roster.noEncounters}</p>` : nothing}
      <div class="row">
        ${list.length > 0 ? button(roster.export, () => void offerFile("boutoir-encounters.json", fileText(list))) : nothing}
        ${button(roster.import, () => this.querySelector("input")?.click())}
        <input type="file" hidden @change=${({ target }: Event) => this.importFrom(target as HTMLInputElement)} />
      </div>`;
  }
}

define("boutoir-encounters", EncounterList);
