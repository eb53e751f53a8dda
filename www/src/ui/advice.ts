// What a manoeuvre is worth, before the die is thrown.

import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../core/errors.js";
import type { Fight } from "../core/fight.js";
import type { HoldOdds, Manoeuvre, Preview } from "../generated/types.js";
import type { Words } from "../words/index.js";
import { type Names, number, signed } from "../words/phrases.js";
import { reasonsText } from "../words/sentences.js";

const CHART_ROUNDS = 6;
const CHART_HEIGHT = 44;

function tileFigures(words: Words, { odds, reasons, provokes, risk, modifiers }: Preview): TemplateResult {
  if (reasons.length > 0) return html`<strong>—</strong><small>${words.forbidden}</small>`;
  const opportunity = provokes ? words.provokesShort : words.safeShort;
  if (odds.chance === null) {
    return html`<strong>${signed(modifiers.total)}</strong><small>${words.onPaper}</small><small>${opportunity}</small>`;
  }
  const danger = risk?.fall
    ? `${words.fallRisk} ${words.percent(risk.fall)}`
    : risk?.sidestep
      ? `${words.sidestepRisk} ${words.percent(risk.sidestep)}`
      : "";
  const needs = odds.needs === 20 ? "20" : `${odds.needs}+`;
  return html`<strong>${words.percent(odds.chance)}</strong><small>${needs}${provokes ? ` · ${opportunity}` : ""}</small><small>${provokes ? "" : opportunity} ${danger}</small>`;
}

/** The five manoeuvres side by side, and why any is forbidden. */
export function manoeuvrePicker(
  words: Words,
  options: [Manoeuvre, Preview][],
  names: Names,
  picked: Manoeuvre | undefined,
  pick: (manoeuvre: Manoeuvre) => void,
): TemplateResult {
  const tiles = options.map(
    ([manoeuvre, preview]) =>
      html`<button type="button" part="manoeuvre" data-manoeuvre=${manoeuvre} class=${preview.reasons.length > 0 ? "barred" : ""}
        aria-pressed=${manoeuvre === picked} @click=${() => pick(manoeuvre)}><b>${words.manoeuvres[manoeuvre]}</b> ${tileFigures(words, preview)}</button>`,
  );
  const barred = new Map<string, string[]>();
  for (const [manoeuvre, { reasons }] of options) {
    if (reasons.length === 0 || manoeuvre === picked) continue;
    const why = reasonsText(words, reasons, names);
    barred.set(why, [...(barred.get(why) ?? []), words.manoeuvres[manoeuvre]]);
  }
  return html`<div class="manoeuvres" role="group" aria-label=${words.manoeuvre}>${tiles}</div>
    ${[...barred].map(([why, which]) => html`<p class="hint">${which.join(", ")}${words.colon}${why}.</p>`)}`;
}

export function needsLine(words: Words, { odds, naturalOnly, modifiers, target }: Preview): TemplateResult {
  const line = (needs: string, sum = ""): TemplateResult =>
    html`<p class="needs" part="needs"><b>${needs}</b> <span class="hint">${sum}</span></p>`;
  if (odds.chance === null || !target) return line(words.paperAttack(modifiers.total));
  if (odds.needs === null) return line(words.cannotSucceed);
  const sum = `${words.percent(odds.chance)} · d20${signed(modifiers.total)} ${words.against} ${number(target.total)}`;
  return line(naturalOnly ? words.naturalOnly : words.needs(odds.needs), sum);
}

function holdOddsIfKnown(fight: Fight, holder: string, held: string): HoldOdds | undefined {
  try {
    return fight.holdOdds({ holder, held, rounds: CHART_ROUNDS });
  } catch (error) {
    if (isBoutoirError(error) && error.code === "missing") return undefined;
    throw error;
  }
}

/** The chance of being free by each round, and the better way out. Nothing if a figure is missing. */
export function holdChart(words: Words, fight: Fight, holder: string, held: string, heldName: string): unknown {
  const odds = holdOddsIfKnown(fight, holder, held);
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
