import { html, nothing, type TemplateResult } from "lit";
import type { Boutoir } from "../core/api.js";
import type { Circumstances, Opportunity, OpportunityPrompt } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { segments } from "./controls.js";
import { damageControls } from "./damage.js";
import { die } from "./die.js";
import type { Exchange, Step } from "./exchange.js";

/** How the opportunity attack on an exchange's first step went. `change` makes each change, and redraws. */
export function opportunityControls(
  context: { core: Boutoir; words: Words },
  step: Step,
  { needs, faces, damage, strike }: OpportunityPrompt,
  change: (edit: (exchange: Exchange) => void, reveal?: boolean) => void,
): TemplateResult {
  const { words } = context;
  const { opportunity: given }: Circumstances = step.move.command;
  const set = (opportunity: Opportunity | undefined): void =>
    change((exchange) => exchange.revise(0, { opportunity }), true);
  const options = { none: words.notTaken, miss: words.miss, hit: words.hit };
  const say = (word: keyof typeof options): void => set(word === "none" ? undefined : { hit: word === "hit" });
  const thrown =
    needs !== null &&
    die(context, {
      sides: 20,
      faces,
      caption: html`<p class="needs"><span class="hint">${words.opportunity}</span><br /><b>${words.needs(needs)}</b></p>`,
      value: given?.d20 === undefined ? undefined : Number(given.d20),
      set: (d20) => set({ d20 }),
    });
  const type = (text: string): void => change((exchange) => exchange.type(0, "opportunity.damage", text));
  return html`<div class="stack opportunity">
    ${segments(words.opportunity, options, strike ? (strike.hit ? "hit" : "miss") : "none", say)}${thrown || nothing}
    ${strike?.hit ? damageControls(words, { step, field: "opportunity.damage", dice: damage, roll: strike.damage, type }) : nothing}
  </div>`;
}
