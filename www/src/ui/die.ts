// A die: rolled by the core, or tapped from a real one. The faces are also the picture of the odds.

import { html, nothing, type TemplateResult } from "lit";
import type { Boutoir } from "../core/api.js";
import type { Face, FaceOutcome } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { button } from "./controls.js";

const MARKS: Record<FaceOutcome, string> = { backfire: "▼", failure: "×", success: "✓", knockDown: "★" };

interface Die {
  sides: number;
  value: number | undefined;
  set: (face: number) => void;
  /** What each face gives, from 1. */
  faces?: Face[];
  /** What the roll needs, shown beside its button. */
  caption?: unknown;
  /** Replaces the manoeuvres' names for the outcomes. */
  outcomes?: Record<FaceOutcome, string>;
}

/** The grid is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent): void {
  const grid = event.currentTarget as HTMLElement;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...grid.querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

export function die(
  { core, words }: { core: Boutoir; words: Words },
  { sides, value, set, faces = [], caption, outcomes = words.outcomes }: Die,
): TemplateResult {
  const buttons = Array.from({ length: sides }, (_, index) => {
    const face = index + 1;
    const { outcome, feet } = faces[index] ?? {};
    const spoken = outcome && `, ${outcomes[outcome]}${feet ? `, ${words.feet(feet)}` : ""}`;
    const mark = outcome && MARKS[outcome] + (feet ? `\n${feet}′` : "");
    return html`<button type="button" part="face" class=${outcome ?? ""} data-face=${face}
      aria-pressed=${face === value} tabindex=${face === (value ?? 1) ? 0 : -1} @click=${() => set(face)}><b>${face}</b><small aria-hidden="true">${mark}</small><span class="unseen">${spoken}</span></button>`;
  });
  const legend = [...new Set(faces.map((face) => face.outcome))].map(
    (outcome) => `${MARKS[outcome]}\u00a0${outcomes[outcome]}`,
  );
  const realDie = html`<p class="hint">${words.realDie}</p>`;
  return html`<div class="thrower">${caption ?? realDie}${button(words.roll(sides), () => set(core.roll(sides)), "primary roll")}</div>
    <div class="die-box"><div class="die" part="die" role="group" aria-label=${words.faces(sides)} @keydown=${moveFocus}>${buttons}</div></div>
    ${legend.length > 0 ? html`<p class="hint legend"><span>${legend.join("\u2002")}</span> <span>${caption ? words.realDie : ""}</span></p>` : nothing}`;
}
