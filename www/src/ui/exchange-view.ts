import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../generated/types.js";
import type { Names } from "../words/phrases.js";
import { capital, problemText, reasonsText } from "../words/sentences.js";
import { barredLines, manoeuvrePicker, needsLine } from "./advice.js";
import { circumstanceControls } from "./circumstances.js";
import { toggle } from "./controls.js";
import { damageControls } from "./damage.js";
import { die } from "./die.js";
import type { Exchange, Step } from "./exchange.js";
import { opportunityControls } from "./opportunity.js";
import { askingBox, manoeuvreOf, resolution, resultBox, stepSentence } from "./outcome.js";
import { define, Part, properties } from "./part.js";
import { holdStill, revealSoon } from "./steady.js";

/** What a `resolved` event carries: each command played, with what came of it. */
export interface Resolved {
  command: T.FightCommand;
  result: T.FightReply;
  text: string;
}

/**
 * An exchange from the choice of manoeuvre to the last choice. Fires `revised` after any change,
 * `resolved` when there is a new result, and `ruled` with rulings that the user wants changed.
 */
export class ExchangeView extends Part {
  static override properties = {
    ...properties("name", "rulings", "inFight", "follows", "showsHelpers", "showsOpportunity"),
    // The exchange changes in place, so each render of the parent must reach here.
    exchange: { attribute: false, hasChanged: () => true },
  };
  declare exchange: Exchange;
  declare name: (id: string) => string;
  declare rulings: T.Rulings;
  /** Allies then have names, and picking another manoeuvre must not silently take back one that is played. */
  inFight = false;
  /** Lets the parent take a picked manoeuvre for the next roll, not for a change of mind. True if it did. */
  declare follows?: (manoeuvre: T.Manoeuvre) => boolean;
  declare private showsHelpers?: boolean;
  /** Most opportunity attacks are not recorded, so their die is drawn only when asked for. */
  declare private showsOpportunity?: boolean;
  private tapped?: Element;
  private afterRedraw?: () => void;

  constructor() {
    super();
    const note = ({ target }: Event): unknown => (this.tapped = (target as Element).closest("button") ?? undefined);
    this.addEventListener("click", note, { capture: true });
    // A result leaves the foot of the screen when its sum is unfolded, so the page follows it.
    this.addEventListener("click", ({ target }) => {
      const summary = (target as Element).closest(".result summary");
      if (!summary) return;
      requestAnimationFrame(holdStill(summary));
      revealSoon(() => summary.closest(".result") ?? undefined);
    });
  }

  private get names(): Names {
    const { actor, opponent } = this.exchange.entries;
    return { actor: this.name(actor), opponent: this.name(opponent) };
  }

  /** `reveal` is for a tap that brings a die or a result, which on a phone falls below the screen. */
  private readonly change = (edit: (exchange: Exchange) => void, reveal = false): void => {
    this.afterRedraw = holdStill(this.tapped);
    this.tapped = undefined;
    edit(this.exchange);
    this.requestUpdate();
    this.announce();
    this.emit("revised");
    const wanted = this.exchange.steps.at(-1)?.reply ? ".end" : ".die";
    if (reveal) revealSoon(() => [...this.querySelectorAll(wanted)].at(-1));
  };

  private announce(): void {
    const { entries, steps } = this.exchange;
    const step = steps.findLast(({ reply }) => reply);
    const [before, ready] = [entries.announced, step?.prompt?.ready];
    entries.announced = JSON.stringify(step?.reply);
    if (!step?.reply || !ready || entries.announced === before) return;
    const played = ready.type === "told" ? ready.command : ready;
    const command = step.move.command.type === "choose" ? step.move.command : played;
    this.emit("resolved", { command, result: step.reply, text: this.sentence(step) } satisfies Resolved);
  }

  private sentence(step: Step): string {
    return stepSentence(this.words, step, this.names, this.name);
  }

  private helpers({ helpers }: T.Prompt, count: number): TemplateResult {
    const { words, showsHelpers } = this;
    const helper = ({ id, helping }: T.Helper): TemplateResult =>
      toggle(this.name(id), helping, (on) => this.change((exchange) => exchange.help(id, on)));
    return html`<button type="button" aria-expanded=${showsHelpers === true} ?disabled=${helpers.length === 0} @click=${() => (this.showsHelpers = !showsHelpers)}>${words.circumstances.allies}${words.colon}${count}</button>
      ${showsHelpers ? html`<div class="row wide switches">${helpers.map(helper)}</div>` : nothing}`;
  }

  private opportunity(step: Step, prompt: T.Prompt, { opportunityAc }: T.Preview): unknown {
    const { words, names } = this;
    const { opportunity, counter } = prompt;
    if (!opportunity) {
      if (counter === "unarmed") return html`<p class="hint">${words.noCounterCharge(names.opponent)}</p>`;
      return manoeuvreOf(step) === "attack" ? nothing : html`<p class="hint">${words.doesNotProvoke}</p>`;
    }
    const reminder = capital(words, (counter ? words.counterCharge : words.provokes)(names.opponent));
    const ac = opportunityAc ? ` (${names.actor}${words.colon}${words.acChange(opportunityAc)})` : "";
    // What was recorded before a reload must be seen.
    const isOpen = this.showsOpportunity ?? opportunity.strike !== null;
    const fold = (event: Event): void => {
      event.preventDefault();
      this.showsOpportunity = !isOpen;
    };
    return html`<details class="reminder" ?open=${isOpen}><summary @click=${fold}>${reminder}${ac}. <u>${words.record}</u></summary>
      ${counter === "reachUnknown" ? html`<p class="hint">${words.reachUnknown}</p>` : nothing}
      ${isOpen ? opportunityControls(this, step, opportunity, this.change) : nothing}</details>`;
  }

  private beforeRoll(step: Step, index: number): unknown {
    const { words, names } = this;
    const { move, prompt } = step;
    const given: T.Circumstances & Partial<T.Answer> = move.command;
    const revise = (change: typeof given): void => this.change((exchange) => exchange.revise(index, change));
    const face = (value: T.Int | undefined): number | undefined => (value === undefined ? undefined : Number(value));
    const preview = prompt?.preview;
    if (!prompt?.die && !preview) return nothing;
    if (!prompt || !preview) return die(this, { sides: 3, value: face(given.d3), set: (d3) => revise({ d3 }) });

    const isAttempt = move.command.type === "attempt";
    // A choice takes its allies from the roll that won it: only its modifier can be given.
    const asks = isAttempt ? preview.asks : (["bonus"] satisfies T.Circumstance[]);
    const named = this.inFight ? (count: number) => this.helpers(prompt, count) : undefined;
    const overrule = toggle(words.overrule, given.override === true, (override) => revise({ override }));
    const forbidden =
      preview.reasons.length > 0 &&
      html`<div class="warning row"><p>${words.manoeuvres[manoeuvreOf(step) ?? "reverse"]}${words.colon}${reasonsText(words, preview.reasons, names)}.</p>
        ${preview.waivable && isAttempt ? overrule : nothing}</div>`;
    const mayRoll = !forbidden || (preview.waivable && given.override);
    const caption = needsLine(words, prompt, preview);
    const { faces } = preview;
    const thrown = prompt.die
      ? die(this, {
          sides: 20,
          faces,
          caption,
          value: face(given.d20),
          replaced: move.replaced ?? [],
          set: (d20) => revise({ d20 }),
        })
      : caption;
    return html`${circumstanceControls(words, { ...preview, asks }, given, revise, named)}
      ${prompt.caution ? html`<p class="warning">${words.cautions[prompt.caution](names.actor)}</p>` : nothing}
      ${preview.dexAcUnknown ? html`<p class="hint">${capital(words, words.dexAcUnknown(names.opponent))}</p>` : nothing}
      ${isAttempt && (mayRoll || given.opportunity) ? this.opportunity(step, prompt, preview) : nothing}
      ${forbidden || nothing}${mayRoll && !preview.stopped ? thrown : nothing}`;
  }

  private damage(step: Step, index: number): unknown {
    const { prompt } = step;
    if (!prompt?.attackRoll || !resolution(step)?.success) return nothing;
    const type = (text: string): void => this.change((exchange) => exchange.type(index, "damageRoll", text));
    return damageControls(this.words, {
      step,
      field: "damageRoll",
      dice: prompt.damage,
      roll: prompt.damageRoll,
      type,
    });
  }

  /** The answers that lead to the step at `index`. */
  private choices([first]: T.Choice[], answers: T.Answer[], index: number): unknown {
    const { words } = this;
    if (!first || answers.length === 0) return nothing;
    const current = this.exchange.steps[index]?.move.command as T.Answer | undefined;
    const buttons = answers.map((answer) =>
      toggle(
        words.choices[answer.floor ? "floor" : answer.choice],
        current?.choice === answer.choice && current.floor === answer.floor,
        (on) => this.change((exchange) => exchange.answer(index, on ? answer : undefined), true),
      ),
    );
    const label = capital(words, (first.type === "block" ? words.mustChoose : words.chooses)(this.names[first.who]));
    return html`<div class="row choices" part="choices" role="group" aria-label=${label}><span class="hint">${label}${words.colon}</span>${buttons}</div>`;
  }

  private fault({ error }: Step): unknown {
    if (!error || error.path === "damageRoll" || error.path === "opportunity.damage") return nothing;
    const { words, names } = this;
    const reasons =
      error.code === "missing" ? [{ code: "incomplete", path: error.path }] : "reasons" in error && error.reasons;
    return html`<p class="warning">${reasons ? `${reasonsText(words, reasons as T.Reason[], names)}.` : problemText(words, error)}</p>`;
  }

  private step(step: Step, index: number): TemplateResult {
    const { words, rulings } = this;
    const { reply, answers, prompt } = step;
    const tell = (outcome: T.FaceOutcome): void => this.change((exchange) => exchange.tell(index, outcome), true);
    const rule = (changes: T.RulingChanges): void => this.emit("ruled", changes);
    const { fight, entries } = this.exchange;
    const acChange = prompt?.blind && prompt.attackRoll ? fight.status(entries.opponent).ac : 0;
    // The last outcome stays in view by itself, so that the page need not scroll under the finger.
    const isLatest = step === this.exchange.steps.at(-1) && (reply ?? prompt?.blind);
    return html`${this.beforeRoll(step, index)}
      <div class="stack step ${isLatest ? "latest-step" : ""}">
        ${askingBox(words, step, rulings, tell, acChange)}${reply ? resultBox(words, step, this.sentence(step), rulings, rule) : nothing}
        ${this.fault(step)}${this.damage(step, index)}${this.choices(reply?.choices ?? [], answers, index + 1)}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { exchange, words, names } = this;
    const { steps, openings, entries, answers } = exchange;
    const [first] = steps;
    const isFinal = this.inFight && exchange.isPlayed;
    const pick = (manoeuvre: T.Manoeuvre): unknown =>
      this.follows?.(manoeuvre) || this.change(() => exchange.pick(manoeuvre), true);
    const picker = { openings, names, picked: first && manoeuvreOf(first), pick: isFinal ? undefined : pick };
    const latest = steps.findLast((step) => step.reply);
    return html`${openings.length > 0 ? manoeuvrePicker(words, picker) : nothing}
      ${this.choices(entries.offer ?? [], answers, 0)}${steps.map((step, index) => this.step(step, index))}
      <div class="end"></div>${latest ? nothing : barredLines(words, picker)}
      <p class="unseen" role="status">${latest && this.sentence(latest)}</p>`;
  }

  /** A result also changes with a character or a ruling. */
  protected override updated(): void {
    this.afterRedraw?.();
    this.afterRedraw = undefined;
    this.announce();
  }
}

define("boutoir-exchange", ExchangeView);
