// The target, as far as the player knows it, and the duel against it.

import { html, type TemplateResult } from "lit";
import type { Boutoir, CharacterForm } from "../core/api.js";
import type { Character, Problem, RulingChanges } from "../generated/types.js";
import { button, selectField, textField } from "../ui/controls.js";
import "../ui/duel.js";
import type { Resolved } from "../ui/exchange-view.js";
import "../ui/paste-box.js";
import { problemText } from "../words/sentences.js";
import type { SheetWords } from "../words/sheet.js";
import { shownForm } from "./form.js";
import { keepDraft, recallDraft } from "./memory.js";
import type { Model } from "./model.js";
import type { SheetResult } from "./public.js";
import { nameOf } from "./review.js";

/** What a reload must not lose. */
interface Draft {
  target: CharacterForm;
  /** The duel's roll and hold. */
  duel?: unknown;
}

interface Owner {
  changed(): void;
  resolved(result: SheetResult): void;
  ruled(rulings: RulingChanges): void;
  /** Reads the sheet and draws it, at once. */
  catchUp(): void;
}

export class Play {
  private draft: Draft = { target: {} };
  private draftKey?: string;

  constructor(
    private readonly model: Model,
    private readonly owner: Owner,
  ) {}

  private keep(changes: Partial<Draft>): void {
    keepDraft(this.draftKey!, (this.draft = { ...this.draft, ...changes }));
    this.owner.changed();
  }

  /** Any tap in the duel may roll, so it first gets the sheet as it is at this instant. */
  private readonly beforeRoll = {
    capture: true,
    handleEvent: (event: Event): void => {
      const duel = event.currentTarget as Element & { performUpdate(): void };
      this.owner.catchUp();
      duel.performUpdate();
      if (!this.model.actor) event.stopPropagation();
    },
  };

  /** CMA matters only in a hold, and AC only for an attack. */
  private fields(words: SheetWords, problems: Problem[]): TemplateResult {
    const { target } = this.draft;
    const field = (key: keyof CharacterForm, label = words.fields[key]) => {
      const problem = problems.find(({ path }) => path === key);
      return {
        id: `target-${key}`,
        label,
        value: target[key],
        error: problem && problemText(words, problem),
        set: (text: string) => this.keep({ target: { ...target, [key]: text.trim() ? text : undefined } }),
      };
    };
    return html`<div class="fields">
      ${textField(field("cmd", "CMD"))}${selectField({ ...field("size"), value: target.size ?? "medium", className: "size" }, words.sizes)}
      ${textField({ ...field("legs"), digits: true, placeholder: "2" })}${textField(field("cma", "CMA"))}${textField(field("ac"))}
    </div>`;
  }

  /** A pasted creature keeps what the fields do not show, such as its name and its damage. */
  private aimAt(core: Boutoir, character: Character): void {
    const { cma, cmd } = core.inspect(character, this.model.rulings);
    const figures = { cma: cma?.total, cmd: cmd?.total, cmaBonus: undefined, cmdBonus: undefined };
    this.keep({ target: shownForm(core, { ...character, ...figures }), duel: undefined });
  }

  render(core: Boutoir, words: SheetWords): TemplateResult {
    const { model, owner } = this;
    const { rulings, actor } = model;
    const key = model.keyOf("play");
    if (key !== this.draftKey) this.draft = { target: {}, ...(recallDraft((this.draftKey = key)) as Partial<Draft>) };
    const { target, duel } = this.draft;
    const inspection = core.inspect(target, rulings);
    const warning = (problem: Problem) =>
      html`<p class="warning">${words.sheet.without(nameOf(words, problem.path) + words.colon + problemText(words, problem))}</p>`;
    const resolved = ({ detail: { result, command, text } }: CustomEvent<Resolved>): void =>
      owner.resolved(structuredClone({ ...result, command, text }) as SheetResult);
    const isAimed = Object.values(target).some((value) => value !== undefined);
    return html`<div class="stack">
      <fieldset part="target">
        <legend>${words.sheet.target}${target.name ? html`${words.colon}<bdi>${target.name}</bdi>` : ""}</legend>
        ${this.fields(words, inspection.problems)}
        <details part="paste"><summary>${words.sheet.pasteTarget}</summary><div class="stack">
          <boutoir-paste-box .core=${core} .words=${words} .rulings=${core.rulings(rulings)}
            @picked=${({ detail }: CustomEvent<Character>) => this.aimAt(core, detail)}></boutoir-paste-box>
          ${button(words.sheet.clearTarget, () => this.keep({ target: {}, duel: undefined }), "quiet", !isAimed)}
        </div></details>
      </fieldset>
      ${actor ? model.reading!.problems.map(warning) : ""}
      <boutoir-duel part="duel" .core=${core} .words=${words} .rulings=${rulings} .actor=${actor}
        .opponent=${inspection.usable} .unnamed=${{ opponent: words.theTarget }} .memory=${duel}
        @click=${this.beforeRoll} @resolved=${resolved} @remembered=${({ detail }: CustomEvent) => this.keep({ duel: detail })}
        @ruled=${({ detail }: CustomEvent<RulingChanges>) => owner.ruled({ ...rulings, ...detail })}></boutoir-duel>
    </div>`;
  }
}
