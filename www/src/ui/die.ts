// A die: rolled by the core, or tapped from a real one. The faces are also the picture of the odds.

import { html, nothing, type TemplateResult } from "lit";
import { Directive, directive } from "lit/directive.js";
import type { Boutoir } from "../core/api.js";
import type { Face, FaceOutcome } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { button } from "./controls.js";

const MARKS: Record<FaceOutcome, string> = { backfire: "▼", failure: "×", success: "✓", knockDown: "★" };

interface Die {
  sides: number;
  value: number | undefined;
  set: (face: number) => void;
  /** The faces that `value` corrected, for an owner that keeps them. Otherwise the die remembers them while it is shown. */
  replaced?: number[];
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

interface Context {
  core: Boutoir;
  words: Words;
}

/** Remembers the faces that the present one replaced, for as long as it is the same roll. */
const corrections = directive(
  class extends Directive {
    private tapped: number[] = [];

    render(context: Context, given: Die): TemplateResult {
      const { value } = given;
      if (value !== this.tapped.at(-1)) this.tapped = value === undefined ? [] : [value];
      const set = (face: number): void => {
        if (face !== value) this.tapped.push(face);
        given.set(face);
      };
      return draw(context, { ...given, set }, given.replaced ?? this.tapped.slice(0, -1));
    }
  },
);

export function die(context: Context, given: Die): TemplateResult {
  return html`${corrections(context, given)}`;
}

function draw(
  { core, words }: Context,
  { sides, value, set, faces = [], caption, outcomes = words.outcomes }: Die,
  replaced: number[],
): TemplateResult {
  const buttons = Array.from({ length: sides }, (_, index) => {
    const face = index + 1;
    const { outcome, feet } = faces[index] ?? {};
    const spoken = outcome && `${face}, ${outcomes[outcome]}${feet ? `, ${words.feet(feet)}` : ""}`;
    const mark = outcome && MARKS[outcome] + (feet ? `\n${feet}′` : "");
    return html`<button type="button" part="face" class=${outcome ?? ""} data-face=${face} ?data-replaced=${face !== value && replaced.includes(face)}
      data-mark=${mark ?? nothing} aria-label=${spoken ?? nothing} aria-pressed=${face === value} tabindex=${face === (value ?? 1) ? 0 : -1} @click=${() => set(face)}><b>${face}</b></button>`;
  });
  const legend = [...new Set(faces.map((face) => face.outcome))].map(
    (outcome) => `${MARKS[outcome]}\u00a0${outcomes[outcome]}`,
  );
  const realDie = html`<p class="hint">${words.realDie}</p>`;
  return html`<div class="thrower">${caption ?? realDie}${button(words.roll(sides), () => set(core.roll(sides)), "primary roll")}</div>
    <div class="die-box"><div class="die" part="die" role="group" aria-label=${words.faces(sides)} @keydown=${moveFocus}>${buttons}</div></div>
    ${legend.length > 0 ? html`<p class="hint legend"><span>${legend.join("\u2002")}</span> <span>${caption ? words.realDie : ""}</span></p>` : nothing}
    ${value !== undefined && replaced.length > 0 ? html`<p class="corrected" role="status">${words.corrected}${words.colon}${[...replaced, value].join(" → ")}</p>` : nothing}`;
}
