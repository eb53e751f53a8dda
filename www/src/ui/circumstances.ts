// What may change a roll: only what the core says matters to it.

import { html, nothing, type TemplateResult } from "lit";
import type { Boutoir } from "../core/api.js";
import type { Circumstance, Circumstances, Opportunity, Preview } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { signed } from "../words/phrases.js";
import { segments, stepper, textField, toggle } from "./controls.js";
import { die } from "./die.js";

export function circumstanceControls(
  words: Words,
  preview: Preview,
  given: Circumstances,
  revise: (change: Circumstances) => void,
  namedAllies?: (count: number) => TemplateResult,
): TemplateResult {
  const known = preview.circumstances;
  const control = (key: Circumstance): TemplateResult => {
    const label = words.circumstances[key];
    const set = (value: unknown): void => revise({ [key]: value });
    switch (key) {
      case "bonus":
        return stepper(words, { label, set, value: Number(given.bonus ?? 0), min: -50, max: 50, show: signed });
      case "allies":
        if (namedAllies) return namedAllies(Number(known.allies));
        return stepper(words, { label, set, value: Number(known.allies ?? 0), min: 0, max: 20 });
      case "distance":
        return stepper(words, {
          label,
          set,
          value: Number(known.distance ?? preview.distances?.[0]),
          min: 0,
          max: 200,
          step: 10,
          show: (feet) => `${feet}′`,
        });
      case "skill":
        return toggle(label, known.skill !== undefined, (on) => set(on ? "escapeArtist" : undefined));
      default:
        return toggle(label, known[key] === true, set);
    }
  };
  return html`<div class="row circumstances" part="circumstances">${preview.asks.map(control)}</div>`;
}

interface OpportunityForm {
  value: Opportunity | undefined;
  set: (value: Opportunity | undefined) => void;
  /** Whether THAC0 and AC are known, so that a face is enough. */
  takesDie: boolean;
  /** What came of the face, if one was given. */
  hit: boolean | undefined;
  error: string | undefined;
}

/** How an opportunity attack went. */
export function opportunityControls(
  context: { core: Boutoir; words: Words },
  { value, set, takesDie, hit = value?.hit, error }: OpportunityForm,
): TemplateResult {
  const { words } = context;
  const options = { none: words.notTaken, miss: words.miss, hit: words.hit };
  const state = value === undefined ? "none" : hit === undefined ? undefined : hit ? "hit" : "miss";
  const say = (word: keyof typeof options): void =>
    set(word === "none" ? undefined : { hit: word === "hit", damage: value?.damage });
  const face = value?.d20 === undefined ? undefined : Number(value.d20);
  const damage = textField({
    id: "opportunity-damage",
    label: words.damageDealt,
    value: value?.damage,
    digits: true,
    error,
    set: (text) => set({ ...value, damage: text || undefined }),
  });
  return html`<div class="stack opportunity">
    ${segments(words.opportunity, options, state, say)}
    ${takesDie ? die(context, { sides: 20, value: face, set: (d20) => set({ d20, damage: value?.damage }) }) : nothing}
    ${hit || error ? damage : nothing}
  </div>`;
}
