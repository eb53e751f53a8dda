// What a manoeuvre is worth, before the die is thrown.

import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../core/errors.js";
import type { Fight } from "../core/fight.js";
import type { Hold, HoldOdds, Manoeuvre, Opening, Preview, Prompt } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { type Names, number, signed } from "../words/phrases.js";
import { reasonsText } from "../words/sentences.js";
import { termList } from "./sums.js";

type Holding = Omit<Hold<string>, "rounds">;

const CHART_ROUNDS = 6;
const CHART_HEIGHT = 44;

function tileFigures(words: Words, { advice, modifier }: Opening): TemplateResult {
  const { chance, needs, reasons, provokes, risk } = advice;
  if (reasons.length > 0) return html`<strong>—</strong><small>${words.forbidden}</small>`;
  const opportunity = provokes ? words.provokesShort : words.safeShort;
  if (chance === null) {
    const detail = advice.naturalOnly ? words.naturalShort : words.onTheDie;
    return html`<strong>${signed(modifier)}</strong><small>${detail}</small><small>${opportunity}</small>`;
  }
  const danger = risk?.fall
    ? `${words.fallRisk} ${words.percent(risk.fall)}`
    : risk?.sidestep
      ? `${words.sidestepRisk} ${words.percent(risk.sidestep)}`
      : "";
  const face = needs === null ? "—" : needs === 20 ? "20" : `${needs}+`;
  return html`<strong>${words.percent(chance)}</strong><small>${face}${provokes ? ` · ${opportunity}` : ""}</small><small>${provokes ? "" : opportunity} ${danger}</small>`;
}

interface Picker {
  openings: Opening[];
  names: Names;
  picked: Manoeuvre | undefined;
  /** Left out once the choice is final. The tiles stay, so that the die does not move. */
  pick?: (manoeuvre: Manoeuvre) => void;
}

/** The attack and the five manoeuvres side by side. */
export function manoeuvrePicker(words: Words, { openings, picked, pick }: Picker): TemplateResult {
  const tiles = openings.map((opening) => {
    const { manoeuvre, reasons } = opening.advice;
    return html`<button type="button" part="manoeuvre" data-manoeuvre=${manoeuvre} class=${reasons.length > 0 ? "barred" : ""}
      aria-pressed=${manoeuvre === picked} ?disabled=${!pick && manoeuvre !== picked} @click=${() => pick?.(manoeuvre)}><b>${words.manoeuvres[manoeuvre]}</b> ${tileFigures(words, opening)}</button>`;
  });
  return html`<div class="manoeuvres" role="group" aria-label=${words.manoeuvre}>${tiles}</div>`;
}

/** Why those that are not picked are forbidden. */
export function barredLines(words: Words, { openings, names, picked }: Picker): TemplateResult[] {
  const barred = new Map<string, string[]>();
  for (const { manoeuvre, reasons } of openings.map(({ advice }) => advice)) {
    if (reasons.length === 0 || manoeuvre === picked) continue;
    const why = reasonsText(words, reasons, names);
    barred.set(why, [...(barred.get(why) ?? []), words.manoeuvres[manoeuvre]]);
  }
  return [...barred].map(
    ([why, which]) => html`<p class="hint barred-why">${which.join(", ")}${words.colon}${why}.</p>`,
  );
}

/** What the roll needs, and what its figures are made of. */
export function needsLine(words: Words, { attackRoll, die }: Prompt, preview: Preview): TemplateResult {
  const { odds, naturalOnly, modifiers, target } = preview;
  const roll = `d20${signed(modifiers.total)}`;
  const parts = [modifiers.terms, attackRoll ? (target?.terms ?? []) : []].filter((terms) => terms.length > 0);
  const line = (needs: string, sum = ""): TemplateResult =>
    html`<div><p class="needs" part="needs"><b>${needs}</b> <span class="hint">${sum}</span></p>
      <p class="terms" part="terms">${parts.map((terms, index) => html`${index ? words.semicolon : ""}${termList(words, terms)}`)}</p></div>`;
  if (die === null) return line(words.paperAttack(modifiers.total));
  if (odds.chance === null || !target)
    return line(naturalOnly ? words.naturalOnly : roll, words.unknownTarget(attackRoll));
  if (odds.needs === null) return line(words.cannotSucceed);
  const sum = `${words.percent(odds.chance)} · ${roll} ${words.against} ${number(target.total)}`;
  return line(naturalOnly ? words.naturalOnly : words.needs(odds.needs), sum);
}

function holdOddsIfKnown(fight: Fight, hold: Holding): HoldOdds | undefined {
  try {
    return fight.holdOdds({ ...hold, rounds: CHART_ROUNDS });
  } catch (error) {
    if (isBoutoirError(error) && error.code === "missing") return undefined;
    throw error;
  }
}

/** The chance of being free by each round, and the better way out. Nothing if a figure is missing. */
export function holdChart(words: Words, fight: Fight, hold: Holding, heldName: string): unknown {
  const odds = holdOddsIfKnown(fight, hold);
  if (!odds) return nothing;
  const bars = odds.freeBy.map(
    (chance, index) =>
      // The height goes through the style object, which a strict Content-Security-Policy allows.
      html`<li><span><span class="unseen">${words.round} </span>${index + 1}</span><i .style=${`height:${chance * CHART_HEIGHT}px`}></i><b>${words.percent(Math.min(chance, 0.99))}</b></li>`,
  );
  const ways = odds.ways.map((way) => `${way.skill ? words.terms.escapeArtist : "CMA"} ${words.percent(way.chance)}`);
  return html`<figure part="chart"><figcaption class="hint">${words.holdChart(heldName)}</figcaption><ol class="chart">${bars}</ol>
    <p class="hint">${words.betterWay}${words.colon}${ways.join(` ${words.against} `)}</p></figure>`;
}
