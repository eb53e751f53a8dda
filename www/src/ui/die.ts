// A die: rolled by the core, or tapped from a real one. The faces are also the picture of the odds.

import { html, nothing, type TemplateResult } from "lit";
import type { Boutoir } from "../core/api.js";
import type { Face, FaceOutcome } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { button } from "./controls.js";

const MARKS: Record<FaceOutcome, string> = { backfire: "▼", failure: "×", success: "✓", knockDown: "★" };
const COLUMNS = 5;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

interface Die {
  sides: number;
  value: number | undefined;
  set: (face: number) => void;
  /** What each face gives, from 1. */
  faces?: Face[];
  /** Replaces the manoeuvres' names for the outcomes. */
  outcomes?: Record<FaceOutcome, string>;
}

/** The grid is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

export function die(
  { core, words }: { core: Boutoir; words: Words },
  { sides, value, set, faces = [], outcomes = words.outcomes }: Die,
): TemplateResult {
  const buttons = Array.from({ length: sides }, (_, index) => {
    const face = index + 1;
    const { outcome, feet } = faces[index] ?? {};
    const label = [face, outcome && outcomes[outcome], feet && words.feet(feet)].filter(Boolean).join(", ");
    const mark = outcome && MARKS[outcome] + (feet ? `\n${feet}′` : "");
    return html`<button type="button" part="face" class=${outcome ?? ""} data-face=${face} aria-label=${label}
      aria-pressed=${face === value} tabindex=${face === (value ?? 1) ? 0 : -1} @click=${() => set(face)}><b>${face}</b><small>${mark}</small></button>`;
  });
  const legend = [...new Set(faces.map((face) => face.outcome))].map(
    (outcome) => `${MARKS[outcome]}\u00a0${outcomes[outcome]}`,
  );
  return html`<div class="row">${button(words.roll(sides), () => set(core.roll(sides)), "primary roll")}<span class="hint">${words.realDie}</span></div>
    <div class="die" part="die" role="group" aria-label=${words.faces(sides)} @keydown=${moveFocus}>${buttons}</div>
    ${legend.length > 0 ? html`<p class="hint legend">${legend.join("\u2003")}</p>` : nothing}`;
}
