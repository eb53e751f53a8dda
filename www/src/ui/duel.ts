import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type * as T from "../generated/types.js";
import { isolated, type Names, number } from "../words/phrases.js";
import { capital, statusWords } from "../words/sentences.js";
import { holdChart } from "./advice.js";
import { button, toggle } from "./controls.js";
import { type DuelMemory, DuelPlay, opening, type Pair, PAIRS } from "./duel-play.js";
import "./exchange-view.js";
import { define, Part, properties } from "./part.js";
import { revealSoon } from "./steady.js";

/**
 * Any manoeuvre of one character against another, of whom nothing need be known. Fires `remembered`
 * with its memory after each change. The `resolved` and `ruled` events of its exchange bubble through it.
 */
export class Duel extends Part {
  static override properties = properties("rulings", "actor", "opponent", "unnamed", "memory");
  declare rulings: T.RulingChanges | undefined;
  /** `null` while a field is at fault: the roll is kept, and no figure is shown. */
  declare actor: T.Character | null;
  declare opponent: T.Character | null;
  /** What to call one who has no name, within a sentence. */
  declare unnamed?: Partial<Names>;
  /** Set it to take a duel up where `remembered` left it. */
  declare memory?: DuelMemory;
  private play?: DuelPlay;
  private builtFrom = "";

  protected override willUpdate(changed: PropertyValues): void {
    const { core, actor, opponent, rulings } = this;
    const memory = (this.memory ??= opening());
    const inputs = JSON.stringify([actor, opponent, rulings]);
    if (inputs === this.builtFrom && !changed.has("memory")) return;
    this.builtFrom = inputs;
    this.play = actor && opponent ? new DuelPlay(core, { actor, opponent }, rulings, memory) : undefined;
  }

  /** Forgets the roll and the hold. */
  restart(): void {
    this.remember(opening());
  }

  private remember(memory: DuelMemory | undefined, focus?: string): void {
    this.memory = memory;
    this.requestUpdate();
    this.emit("remembered", memory);
    const find = (selector: string): unknown => this.querySelector<HTMLElement>(selector)?.focus();
    if (focus) void this.updateComplete.then(() => requestAnimationFrame(() => find(focus)));
  }

  private revised(): void {
    this.remember(this.memory);
    // What may follow a roll lies under its result, which on a phone is at the foot of the screen.
    const isDone = this.play?.exchange?.isPlayed && !this.querySelector("input:focus");
    if (isDone) revealSoon(() => this.querySelector(".suggested")?.parentElement ?? undefined);
  }

  private goOn(memory: DuelMemory): void {
    this.remember(memory, "[tabindex]");
  }

  private readonly name = (id: string): string => {
    const who = id as T.Who;
    return isolated(this[who]?.name ?? this.unnamed?.[who] ?? this.words.unnamed[who]);
  };

  private holds([holder, held]: Pair): string {
    return capital(this.words, this.words.holds(this.name(holder), this.name(held)));
  }

  private moveText(manoeuvre: T.Manoeuvre, id: string): string {
    const { words } = this;
    return capital(words, `${this.name(id)}${words.colon}${words.manoeuvres[manoeuvre]}`);
  }

  /** A roll of someone whose CMA is unknown is the GM's, who says how it went. */
  private gmRoll(play: DuelPlay, hold: Pair, roller: T.Who, against: T.CombatantView | undefined): TemplateResult {
    const { words } = this;
    const [holder, held] = hold.map(this.name) as [string, string];
    const lines = roller === hold[0] ? words.gmMaintains : words.gmEscapes;
    const cmd = against?.cmd ? number(against.cmd.total) : "?";
    return html`<p class="hint wide">${capital(words, lines(this.name(roller), cmd))}</p>
      ${button(capital(words, words.breaksFree(held)), () => this.goOn(play.closed({ hold: undefined, pinned: false })))}
      ${roller === hold[0] ? this.pinSwitch(play, capital(words, words.pins({ actor: holder, opponent: held }))) : nothing}`;
  }

  private pinSwitch(play: DuelPlay, label: string): TemplateResult {
    return toggle(label, play.isPinned, (pinned) => this.goOn(play.closed({ pinned })));
  }

  private hold(play: DuelPlay, hold: Pair, combatants: T.CombatantView[]): TemplateResult {
    const { words } = this;
    const [holder, held] = hold;
    const find = (id: T.Who): T.CombatantView | undefined => combatants.find((one) => one.id === id);
    const moves = [
      { manoeuvre: "escape", actor: held, opponent: holder },
      { manoeuvre: "maintain", actor: holder, opponent: held },
    ] as const;
    const own = moves.filter(({ actor }) => find(actor)?.cma);
    const move = ({ manoeuvre, actor, opponent }: (typeof moves)[number]): TemplateResult =>
      button(
        this.moveText(manoeuvre, actor),
        () => this.goOn(play.moved(manoeuvre, actor, opponent)),
        play.isRolling ? "" : "suggested",
      );
    const release = button(words.release, () => this.goOn(play.closed({ hold: undefined, pinned: false })));
    const { [holder]: holderAllies, [held]: heldAllies } = play.allies;
    const knowsHolder = find(holder)?.cma;
    return html`<div class="stack hold" part="hold">
      <div class="row">
        ${own.map(move)}${knowsHolder ? release : nothing}
        ${play.exchange || !knowsHolder ? nothing : this.pinSwitch(play, words.terms.pinned)}
        ${moves.filter((one) => !own.includes(one)).map(({ actor, opponent }) => this.gmRoll(play, hold, actor, find(opponent)))}
      </div>
      ${holdChart(words, play.fight, { holder, held, holderAllies, heldAllies }, this.name(held))}
    </div>`;
  }

  private states(combatants: T.CombatantView[]): TemplateResult[] {
    const { words } = this;
    return combatants.flatMap(({ id, status }) => {
      const states = statusWords(words, status, this.name).join(", ");
      return states ? html`<p class="hint states">${capital(words, this.name(id))}${words.colon}${states}.</p>` : [];
    });
  }

  private attackWith(prone: T.Who[]): void {
    this.goOn({ ...this.play?.closed({ prone }), entries: opening("attack").entries });
  }

  /** Whoever has just felled someone and taps Attack means to strike them where they lie. */
  private readonly follows = (manoeuvre: T.Manoeuvre): boolean => {
    const { exchange, fallen = [] } = this.play ?? {};
    const isNext = manoeuvre === "attack" && fallen.length > 0 && Boolean(exchange?.isPlayed);
    if (isNext) this.attackWith(fallen);
    return isNext;
  };

  /** A fall counts on the next roll, until whoever fell stands up. */
  private falls(play: DuelPlay): TemplateResult[] {
    const { words } = this;
    const { fallen } = play;
    const onward = (prone: T.Who[]) => (): void => this.attackWith(prone);
    const earlier = fallen.filter((id) => this.memory?.since?.prone.includes(id));
    const stands = (id: T.Who): TemplateResult =>
      button(capital(words, words.standsUp(this.name(id))), onward(fallen.filter((other) => other !== id)));
    return [
      ...(fallen.length > 0 && !play.isRolling ? [button(words.playOn, onward(fallen), "suggested")] : []),
      ...earlier.map(stands),
    ];
  }

  private holdStarts(): TemplateResult {
    const start = (hold: Pair): TemplateResult =>
      button(this.holds(hold), () => this.goOn({ since: { hold, pinned: false, prone: [] } }));
    return html`<details><summary>${this.words.inHold}</summary><div class="row">${PAIRS.map(start)}</div></details>`;
  }

  private again(): void {
    const { since, entries } = this.memory ?? {};
    const command = since ? undefined : entries?.moves[0]?.command;
    this.remember(opening(command?.type === "attempt" ? command.manoeuvre : undefined), "[aria-pressed=true]");
  }

  protected override render(): TemplateResult {
    const { play, words, memory } = this;
    if (!play) return html`<p class="hint">${words.incomplete}</p>`;
    const { fight, exchange, hold } = play;
    const command = exchange?.entries.moves[0]?.command;
    const started = memory?.since !== undefined || exchange?.isPlayed;
    const combatants = started ? fight.view().combatants : [];
    const title =
      command?.type === "attempt"
        ? this.moveText(command.manoeuvre, command.actor)
        : hold
          ? this.holds(hold)
          : words.holdOver;
    return html`${memory?.since ? html`<p class="verdict" tabindex="-1">${title}</p>` : nothing}
      ${
        exchange
          ? html`<boutoir-exchange .core=${this.core} .words=${words} .rulings=${fight.rulings()} .exchange=${exchange} .name=${this.name} .follows=${this.follows}
              @revised=${this.revised}></boutoir-exchange>`
          : nothing
      }
      ${hold ? this.hold(play, hold, combatants) : nothing}${this.states(combatants)}
      ${started ? html`<div class="row">${hold ? nothing : this.falls(play)}${button(hold ? words.forgetHold : words.again, () => this.again())}</div>` : nothing}
      ${memory?.since || hold ? nothing : this.holdStarts()}`;
  }
}

define("boutoir-duel", Duel);
