import { html, nothing, type TemplateResult } from "lit";
import type * as T from "../generated/types.js";
import type { Names } from "../words/phrases.js";
import { attemptSentence, choiceSentence, problemText, reasonsText } from "../words/sentences.js";
import { manoeuvrePicker, needsLine } from "./advice.js";
import { circumstanceControls, opportunityControls } from "./circumstances.js";
import { segments, textField, toggle } from "./controls.js";
import { die } from "./die.js";
import type { Exchange, Step } from "./exchange.js";
import { define, Part, properties } from "./part.js";
import { rollText } from "./sums.js";

/** What a `resolved` event carries: each command played, with what came of it. */
export interface Resolved {
  command: T.FightCommand;
  result: T.FightReply;
  text: string;
}

function resolution({ reply }: Step): T.Resolution | undefined {
  return reply && "success" in reply ? reply : undefined;
}

function manoeuvreOf({ command }: Step): T.Manoeuvre | undefined {
  if (command.type === "attempt") return command.manoeuvre;
  return command.choice === "reverse" ? "reverse" : undefined;
}

/**
 * An exchange from the choice of manoeuvre to the last choice. Fires `revised` after any change,
 * `resolved` when there is a new result, and `ruled` with rulings that the user wants changed.
 */
export class ExchangeView extends Part {
  static override properties = {
    ...properties("names", "rulings", "committing", "allies"),
    // The exchange changes in place, so each render of the parent must reach here.
    exchange: { attribute: false, hasChanged: () => true },
  };
  declare exchange: Exchange;
  declare names: Names;
  declare rulings: T.Rulings;
  /** In a fight, picking another manoeuvre must not silently take back one that is played. */
  committing = false;
  /** Replaces the count of allies, where they are known by name. */
  declare allies?: (count: number) => TemplateResult;
  /** Set by a tap that brings a grid or a result, which on a phone falls below the screen. */
  private reveal = false;

  private change(act: () => void, reveal = false): void {
    const last = (): Step | undefined => this.exchange.steps.findLast((step) => step.reply);
    const before = JSON.stringify(last()?.reply);
    act();
    this.reveal = reveal;
    this.requestUpdate();
    this.emit("revised");
    const step = last();
    if (!step?.reply || JSON.stringify(step.reply) === before) return;
    const resolved: Resolved = { command: step.command, result: step.reply, text: this.sentence(step) };
    this.emit("resolved", resolved);
  }

  private revise(index: number, change: T.Circumstances | Partial<T.Answer>, reveal = false): void {
    this.change(() => this.exchange.revise(index, change), reveal);
  }

  private sentence(step: Step): string {
    const { command, reply } = step;
    const [manoeuvre, result] = [manoeuvreOf(step), resolution(step)];
    if (manoeuvre && result) return attemptSentence(this.words, manoeuvre, result, this.names);
    return reply && command.type === "choose"
      ? choiceSentence(this.words, command.choice, reply.effects, this.names)
      : "";
  }

  private errorAt({ error }: Step, path: string): string | undefined {
    return error?.path === path ? problemText(this.words, error) : undefined;
  }

  private opportunity(step: Step, preview: T.Preview): unknown {
    const { words, names } = this;
    if (step.command.type !== "attempt") return nothing;
    if (!preview.provokes) return html`<p class="hint">${words.doesNotProvoke}</p>`;
    const reminder = step.command.manoeuvre === "charge" ? words.counterCharge : words.provokes;
    const ac = preview.opportunityAc ? ` (${names.actor}${words.colon}${words.acChange(preview.opportunityAc)})` : "";
    const { opportunity } = step.command;
    const needs = preview.opportunityNeeds;
    return html`<details class="reminder"><summary>${reminder(names.opponent)}${ac}. <u>${words.record}</u></summary>
      ${opportunityControls(this, {
        value: opportunity,
        set: (value) => this.revise(0, { opportunity: value }),
        takesDie: needs !== null,
        hit: opportunity?.d20 !== undefined && needs !== null ? Number(opportunity.d20) >= needs : undefined,
        error: this.errorAt(step, "opportunity.damage"),
      })}</details>`;
  }

  private beforeRoll(step: Step, index: number): unknown {
    const { words } = this;
    const { command, preview } = step;
    if (command.type === "choose" && command.choice === "damage") {
      const value = command.d3 === undefined ? undefined : Number(command.d3);
      return die(this, { sides: 3, value, set: (d3) => this.revise(index, { d3 }, true) });
    }
    if (!preview) return nothing;
    const given: T.Circumstances = command;
    // A reversal takes its allies from the fight: only its modifier can be given.
    const asks = command.type === "attempt" ? preview.asks : (["bonus"] satisfies T.Circumstance[]);
    const controls = circumstanceControls(
      words,
      { ...preview, asks },
      given,
      (change) => this.revise(index, change),
      this.allies,
    );
    const forbidden = preview.reasons.length > 0;
    const overrule = toggle(words.overrule, given.override === true, (on) => this.revise(index, { override: on }));
    const warning = html`<div class="warning row"><p>${words.manoeuvres[manoeuvreOf(step) ?? "reverse"]}${words.colon}${reasonsText(words, preview.reasons, this.names)}.</p>
      ${preview.waivable && command.type === "attempt" ? overrule : nothing}</div>`;
    const mayRoll = !forbidden || (preview.waivable && given.override);
    const uncounted = preview.dexAcUnknown
      ? html`<p class="hint">${words.dexAcUnknown(this.names.opponent)}</p>`
      : nothing;
    return html`${controls}${uncounted}${forbidden ? warning : nothing}${mayRoll ? [this.opportunity(step, preview), this.roll(step, preview, index)] : nothing}`;
  }

  private roll(step: Step, preview: T.Preview, index: number): unknown {
    const { words } = this;
    const { d20, hit }: T.Circumstances = step.command;
    const caption = needsLine(words, preview);
    if (preview.stopped) return nothing;
    if (preview.target) {
      const set = (face: number): void => this.revise(index, { d20: face }, true);
      return die(this, {
        sides: 20,
        faces: preview.faces,
        caption,
        value: d20 === undefined ? undefined : Number(d20),
        set,
      });
    }
    const said = hit === undefined ? undefined : hit ? "hit" : "miss";
    const say = (word: string): void => this.revise(index, { hit: word === "hit" }, true);
    return [caption, segments(words.manoeuvres.charge, { hit: words.hit, miss: words.miss }, said, say)];
  }

  private result(step: Step): unknown {
    const { words, rulings } = this;
    const [manoeuvre, result] = [manoeuvreOf(step), resolution(step)];
    const pushed = step.reply?.effects.some((effect) => effect.type === "push");
    const pushSwitch = segments(words.pushDistance, words.pushDistances, rulings.pushDistance, (pushDistance) =>
      this.emit("ruled", { pushDistance }),
    );
    const rule = `${manoeuvre ? words.rules[manoeuvre](rulings) : ""} ${manoeuvre && manoeuvre !== "charge" ? words.checkRule(rulings) : ""}`;
    const why =
      result &&
      html`<details><summary>${words.why}</summary><div class="stack"><p class="sum">${result.stopped ? "" : rollText(words, result)}</p><p class="hint">${rule}</p></div></details>`;
    return html`<div class="result ${result?.success ? "won" : ""}" part="result"><p class="verdict">${this.sentence(step)}</p>${why}
      ${pushed ? pushSwitch : nothing}</div>`;
  }

  private damageRoll(step: Step): unknown {
    const { command } = step;
    const error = this.errorAt(step, "damageRoll");
    if (command.type !== "attempt" || command.manoeuvre !== "charge" || !(error || resolution(step)?.success))
      return nothing;
    const set = (text: string): void => this.revise(0, { damageRoll: text || undefined });
    return textField({
      id: "damage-roll",
      label: this.words.damageRoll,
      value: command.damageRoll,
      digits: true,
      error,
      set,
    });
  }

  /** The choices that lead to the step at `index`. */
  private choices(choices: T.Choice[], index: number): unknown {
    const { words } = this;
    const [first] = choices;
    if (!first) return nothing;
    const current = this.exchange.steps[index]?.command as T.Answer | undefined;
    const answers = choices.flatMap(({ type: choice }): T.Answer[] => {
      if (choice === "drag") return [{ choice }, { choice, floor: true }];
      return [choice === "acrobatics" ? { choice, bonus: 0 } : { choice }];
    });
    const buttons = answers.map((answer) =>
      toggle(
        words.choices[answer.floor ? "floor" : answer.choice],
        current?.choice === answer.choice && current.floor === answer.floor,
        (on) => this.change(() => this.exchange.answer(index, on ? answer : undefined), true),
      ),
    );
    const label = (first.type === "block" ? words.mustChoose : words.chooses)(this.names[first.who]);
    return html`<div class="row choices" part="choices" role="group" aria-label=${label}><span class="hint">${label}${words.colon}</span>${buttons}</div>`;
  }

  private step(step: Step, index: number): TemplateResult {
    const { error, reply } = step;
    const shownElsewhere =
      error?.code === "refused" || ["damageRoll", "opportunity.damage"].includes(error?.path ?? "");
    const fault =
      error?.code === "missing"
        ? reasonsText(this.words, [{ code: "incomplete", path: error.path }], this.names)
        : error && problemText(this.words, error);
    return html`${this.beforeRoll(step, index)}
      <div class="stack step">
        ${reply ? this.result(step) : nothing}${error && !shownElsewhere ? html`<p class="warning">${fault}</p>` : nothing}
        ${this.damageRoll(step)}${this.choices(reply?.choices ?? [], index + 1)}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { exchange, words, names } = this;
    const [first] = exchange.steps;
    const picked = first && manoeuvreOf(first);
    const canPick = exchange.options.length > 0 && !(this.committing && first?.reply);
    const pick = (manoeuvre: T.Manoeuvre): void => this.change(() => exchange.pick(manoeuvre), true);
    const latest = exchange.steps.findLast((step) => step.reply);
    return html`${canPick ? manoeuvrePicker(words, exchange.options, names, picked, pick) : nothing}
      ${this.choices(exchange.resumed, 0)}${exchange.steps.map((step, index) => this.step(step, index))}
      <p class="unseen" role="status">${latest && this.sentence(latest)}</p>`;
  }

  protected override updated(): void {
    if (!this.reveal) return;
    this.reveal = false;
    const latest = this.exchange.steps.at(-1)?.reply ? ".step" : ".die";
    requestAnimationFrame(() => [...this.querySelectorAll(latest)].at(-1)?.scrollIntoView({ block: "nearest" }));
  }
}

define("boutoir-exchange", ExchangeView);
