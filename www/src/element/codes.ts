// Codes in and out: the GM's rulings, and the player's character.

import { html, nothing, type TemplateResult } from "lit";
import type { Boutoir } from "../core/api.js";
import { type BoutoirError, isBoutoirError } from "../core/errors.js";
import type { RulingChanges } from "../generated/types.js";
import { button, textField } from "../ui/controls.js";
import { problemText } from "../words/sentences.js";
import type { SheetWords } from "../words/sheet.js";
import { recall } from "./memory.js";
import type { Model } from "./model.js";
import { copyable } from "./set-up.js";

export class Codes {
  private pasted = "";
  private fault?: BoutoirError | "noRulings";

  constructor(
    private readonly model: Model,
    private readonly changed: (focus?: string) => void,
  ) {}

  /** With none, goes back to the sheet's. */
  keepRulings(core: Boutoir, rulings?: RulingChanges): void {
    this.model.keepRulings(rulings ? core.share({ rulings }) : "");
    this.pasted = "";
    this.changed(rulings ? undefined : "#code");
  }

  private paste(core: Boutoir, text: string): void {
    this.pasted = text;
    this.fault = undefined;
    try {
      const rulings = text.trim() ? core.readShared(text).rulings : null;
      if (rulings) this.keepRulings(core, rulings);
      else if (rulings === undefined) this.fault = "noRulings";
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      this.fault = error;
    }
    this.changed();
  }

  render(core: Boutoir, words: SheetWords): TemplateResult {
    const { fault } = this;
    const { actor } = this.model;
    const error = fault === "noRulings" ? words.sheet[fault] : fault && problemText(words, fault);
    const inUse = html`${words.sheet.ownRulings} ${button(words.sheet.forget, () => this.keepRulings(core), "quiet")}`;
    return html`<details part="codes">
      <summary>${words.sheet.codes}</summary>
      <div class="stack">
        ${textField({ id: "code", label: words.sheet.gmCode, value: this.pasted, error, set: (text) => this.paste(core, text) })}
        <p role="status">${recall("rulings") ? inUse : nothing}</p>
        ${actor ? copyable(words.sheet.ownCode, core.share({ character: actor }), 3) : nothing}
      </div>
    </details>`;
  }
}
