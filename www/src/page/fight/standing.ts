// Standing up: it happens at the tap, and its opportunity attack can be recorded afterwards.

import { html, nothing, type TemplateResult } from "lit";
import { button, selectField } from "../../ui/controls.js";
import type { Exchange } from "../../ui/exchange.js";
import { opportunityControls } from "../../ui/opportunity.js";
import { define, properties } from "../../ui/part.js";
import { outSentences } from "../../words/sentences.js";
import { ScenePart } from "./scene.js";

/** Fires `revised` after any change. */
class Standing extends ScenePart {
  static override properties = { ...ScenePart.properties, ...properties("exchange") };
  declare exchange: Exchange;

  private readonly change = (edit: (exchange: Exchange) => void): void => {
    edit(this.exchange);
    this.emit("revised");
  };

  protected override render(): TemplateResult {
    const { scene, words } = this;
    const [step] = this.exchange.steps;
    const { ready, opportunity } = step?.prompt ?? {};
    const strikers = Object.fromEntries(opportunity?.strikers.map((id) => [`:${id}`, scene.name(id)]) ?? []);
    // The prefix keeps numeric ids in order.
    const pick = (key: string): void =>
      this.change((exchange) => exchange.revise(0, { by: key.slice(1), opportunity: undefined }));
    const form =
      step &&
      opportunity &&
      ready?.type === "standUp" &&
      html`${selectField({ id: "striker", label: words.fight.takenBy, value: `:${ready.by}`, set: pick }, strikers)}
        ${opportunityControls(this, step, opportunity, this.change)}`;
    return html`<p>${words.fight.standingProvokes}</p>${form || nothing}
      <p role="status">${outSentences(words, step?.fell.map(scene.name) ?? []).join(" ")}</p>
      ${button(words.fight.done, () => scene.show(undefined))}`;
  }
}

define("fight-standing", Standing);
