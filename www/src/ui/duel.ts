import { html, nothing, type TemplateResult } from "lit";
import { isBoutoirError } from "../core/errors.js";
import type { Fight, RollCommand } from "../core/fight.js";
import type * as T from "../generated/types.js";
import { isolated, type Names } from "../words/phrases.js";
import { statusWords } from "../words/sentences.js";
import { holdChart } from "./advice.js";
import { button, toggle } from "./controls.js";
import { Exchange } from "./exchange.js";
import "./exchange-view.js";
import { define, Part, properties } from "./part.js";

type Pair = [holder: T.Who, held: T.Who];

const PAIRS: Pair[] = [
  ["actor", "opponent"],
  ["opponent", "actor"],
];

/**
 * A fight of two, rebuilt and replayed whenever a character or a ruling changes. Its ids are
 * "actor" and "opponent". The `resolved` and `ruled` events of its exchange bubble through it.
 */
export class Duel extends Part {
  static override properties = properties("rulings", "actor", "opponent");
  declare rulings: T.RulingChanges | undefined;
  /** `null` while a field is at fault: the roll is kept, and no figure is shown. */
  declare actor: T.Character | null;
  declare opponent: T.Character | null;
  private fight?: Fight;
  private exchange?: Exchange;
  /** What was played before the present exchange, in a hold that goes on. */
  private past: T.FightCommand[] = [];
  /** Those who helped each of the two go on helping through the hold. */
  private allies: Record<string, T.Int | undefined> = {};
  private builtFrom = "";

  protected override willUpdate(): void {
    const inputs = JSON.stringify([this.actor, this.opponent, this.rulings]);
    if (inputs === this.builtFrom) return;
    this.builtFrom = inputs;
    this.rebuild();
  }

  private rebuild(): void {
    this.fight = undefined;
    if (!this.actor || !this.opponent) return;
    const fight = this.core.fight({ rulings: this.rulings });
    // A duel tracks no wounds, so nobody goes down in it.
    fight.do({ type: "add", id: "actor", character: { ...this.actor, hp: undefined } });
    fight.do({ type: "add", id: "opponent", character: { ...this.opponent, hp: undefined } });
    try {
      for (const command of this.past) fight.do(command);
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      // With the new figures, the hold was never taken.
      return this.restart();
    }
    this.fight = fight;
    if (this.exchange) this.exchange.moveTo(fight);
    else if (this.past.length === 0)
      this.exchange = new Exchange(fight, "actor", "opponent", attempt("bullRush", "actor", "opponent"));
  }

  /** Forgets the roll and the hold. */
  restart(): void {
    this.past = [];
    this.allies = {};
    this.exchange = undefined;
    this.rebuild();
    this.requestUpdate();
  }

  /** Closes the present exchange, plays `commands`, and opens the next one if there is one. */
  private goOn(commands: T.FightCommand[], next?: RollCommand & { type: "attempt" }): void {
    const [last] = this.exchange?.played ?? [];
    if (last?.type === "attempt") this.allies[last.actor] = last.allies;
    this.past.push(...(this.exchange?.played ?? []), ...commands);
    this.exchange = undefined;
    this.rebuild();
    if (next && this.fight)
      this.exchange = new Exchange(this.fight, next.actor, next.opponent, { ...next, allies: this.allies[next.actor] });
    this.requestUpdate();
    void this.updateComplete.then(() => this.querySelector<HTMLElement>("[tabindex]")?.focus());
  }

  private name(id: string): string {
    const [character, fallback] =
      id === "actor" ? [this.actor, this.words.attacker] : [this.opponent, this.words.defender];
    return isolated(character?.name ?? fallback);
  }

  private holdStarts(): TemplateResult {
    const start = ([holder, held]: Pair): TemplateResult =>
      button(this.words.holds(this.name(holder), this.name(held)), () => {
        this.exchange = undefined;
        this.goOn([{ type: "setState", id: held, state: "held", other: holder }]);
      });
    return html`<details><summary>${this.words.inHold}</summary><div class="row">${PAIRS.map(start)}</div></details>`;
  }

  private hold(fight: Fight, [holder, held]: Pair): TemplateResult {
    const { words } = this;
    const move = (manoeuvre: T.Manoeuvre, actor: T.Who, opponent: T.Who): TemplateResult =>
      button(`${this.name(actor)}${words.colon}${words.manoeuvres[manoeuvre]}`, () =>
        // Each move stands for a later round, when the hold is due again.
        this.goOn(
          [{ type: "setState", id: holder, state: "maintained", on: false }],
          attempt(manoeuvre, actor, opponent),
        ),
      );
    const pinned = fight.status(held).conditions.some(({ type }) => type === "pinned");
    return html`<div class="stack hold" part="hold">
      ${holdChart(words, fight, holder, held, this.name(held))}
      <div class="row">
        ${move("escape", held, holder)}${move("maintain", holder, held)}
        ${this.exchange ? nothing : toggle(words.terms.pinned, pinned, (on) => this.goOn([{ type: "setState", id: held, state: "pinned", on }]))}
      </div>
    </div>`;
  }

  private states(fight: Fight): TemplateResult[] {
    return fight.view().combatants.flatMap(({ id, status }) => {
      const states = statusWords(this.words, status, (other) => this.name(other));
      return states.length > 0
        ? [html`<p class="hint states">${this.name(id)}${this.words.colon}${states.join(", ")}.</p>`]
        : [];
    });
  }

  protected override render(): TemplateResult {
    const { fight, exchange, words } = this;
    if (!fight) return html`<p class="hint">${words.incomplete}</p>`;
    const hold = PAIRS.find(([, held]) => fight.status(held).conditions.some(({ type }) => type === "held"));
    const first = exchange?.steps[0];
    const started = this.past.length > 0 || first?.reply !== undefined;
    const names: Names | undefined = exchange && {
      actor: this.name(exchange.actor),
      opponent: this.name(exchange.opponent),
    };
    const move =
      first?.command.type === "attempt" &&
      names &&
      `${names.actor}${words.colon}${words.manoeuvres[first.command.manoeuvre]}`;
    const title = move || (hold && words.holds(this.name(hold[0]), this.name(hold[1])));
    return html`${this.past.length > 0 ? html`<p class="verdict" tabindex="-1">${title}</p>` : nothing}
      ${
        exchange
          ? html`<boutoir-exchange .core=${this.core} .words=${words} .rulings=${fight.rulings()} .exchange=${exchange} .names=${names}
              @revised=${() => this.requestUpdate()}></boutoir-exchange>`
          : nothing
      }
      ${started ? this.states(fight) : nothing}${hold ? this.hold(fight, hold) : nothing}
      ${started ? html`<div class="row">${button(words.again, () => this.again())}</div>` : this.holdStarts()}`;
  }

  private again(): void {
    const command = this.past.length === 0 ? this.exchange?.steps[0]?.command : undefined;
    this.restart();
    if (command?.type === "attempt") this.exchange?.pick(command.manoeuvre);
    void this.updateComplete.then(() =>
      requestAnimationFrame(() => this.querySelector<HTMLElement>("[aria-pressed=true]")?.focus()),
    );
  }
}

function attempt(manoeuvre: T.Manoeuvre, actor: T.Who, opponent: T.Who): RollCommand & { type: "attempt" } {
  return { type: "attempt", manoeuvre, actor, opponent };
}

define("boutoir-duel", Duel);
