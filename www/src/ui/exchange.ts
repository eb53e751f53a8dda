// One attempt and the choices that follow it, kept open to correction: any change takes its
// commands back out of the fight and plays them again, with the same dice.

import { type BoutoirError, isBoutoirError } from "../core/errors.js";
import type { Fight, RollCommand } from "../core/fight.js";
import type { Answer, Choice, Circumstances, FightReply, Manoeuvre, Preview } from "../generated/types.js";

export const OPENINGS: Manoeuvre[] = ["charge", "bullRush", "chargingBullRush", "grapple", "trip"];

export interface Step {
  command: RollCommand;
  /** As things stood just before the step; only for one that rolls a d20. */
  preview?: Preview;
  /** Only once it is played. */
  reply?: FightReply;
  error?: BoutoirError;
}

/** Whether a command has all the dice that it needs. */
function isReady(command: RollCommand): boolean {
  if (command.type === "attempt") return command.d20 !== undefined || command.hit !== undefined;
  if (command.choice === "damage") return command.d3 !== undefined;
  return !rollsD20(command) || command.d20 !== undefined;
}

function rollsD20(command: RollCommand): boolean {
  return command.type === "attempt" || command.choice === "acrobatics" || command.choice === "reverse";
}

function withoutNumber(command: RollCommand, { code, path }: BoutoirError): RollCommand | undefined {
  if (command.type !== "attempt" || code === "missing") return undefined;
  if (path === "damageRoll") return { ...command, damageRoll: undefined };
  return path === "opportunity.damage"
    ? { ...command, opportunity: { ...command.opportunity, damage: undefined } }
    : undefined;
}

export class Exchange {
  steps: Step[] = [];
  /** The five manoeuvres under the present circumstances, when there is a choice of them. */
  options: [Manoeuvre, Preview][] = [];
  private commands: RollCommand[];
  private doneAfter = 0;

  /** The choices that an earlier roll left open, when the exchange starts from them. */
  readonly resumed: Choice[];

  /** It starts from a command, from choices left open, or else from the five manoeuvres. */
  constructor(
    public fight: Fight,
    readonly actor: string,
    readonly opponent: string,
    start?: RollCommand | Choice[],
  ) {
    this.resumed = Array.isArray(start) ? start : [];
    this.commands = start && !Array.isArray(start) ? [start] : [];
    this.play();
  }

  get played(): RollCommand[] {
    return this.steps.filter((step) => step.reply).map((step) => step.command);
  }

  /** Whether what it played is still the last that the fight did, and so can be taken back. */
  get isCurrent(): boolean {
    return this.steps.length === 0 || this.fight.history().done === this.doneAfter;
  }

  /** Whether something has been entered that the fight does not hold yet. */
  get isUnfinished(): boolean {
    const { command, reply } = this.steps.at(-1) ?? {};
    return command !== undefined && !reply && (command.type === "choose" || command.opportunity !== undefined);
  }

  /** Starts over with another manoeuvre, keeping the circumstances but not the roll. */
  pick(manoeuvre: Manoeuvre): void {
    this.replay(() => (this.commands = [this.opening(manoeuvre)]));
  }

  /** Changes a die or a circumstance. Later choices stand if they are still on offer. */
  revise(index: number, change: Circumstances | Partial<Answer>): void {
    this.replay(() => {
      const command = this.commands[index];
      if (command) this.commands[index] = { ...command, ...change };
    });
  }

  /** Sets, or with no answer takes back, the choice at this index. */
  answer(index: number, answer?: Answer): void {
    this.replay(() => {
      this.commands.length = index;
      if (answer) this.commands.push({ type: "choose", ...answer });
    });
  }

  /** Takes the exchange back, lets `change` act on the fight as it was, and plays it again. */
  replay(change: () => unknown): void {
    this.played.forEach(() => this.fight.undo());
    change();
    this.play();
  }

  /** Plays the same exchange in another fight between the same two. */
  moveTo(fight: Fight): void {
    this.fight = fight;
    this.play();
  }

  private opening(manoeuvre: Manoeuvre): RollCommand {
    const [first] = this.commands;
    const { bonus, flanking, allies, distance, hasted, mounted, expectsCharge }: Circumstances =
      first?.type === "attempt" ? first : {};
    const circumstances = { bonus, flanking, allies, distance, hasted, mounted, expectsCharge };
    return { type: "attempt", manoeuvre, actor: this.actor, opponent: this.opponent, ...circumstances };
  }

  private play(): void {
    const [first] = this.commands;
    const opens = first ? first.type === "attempt" && OPENINGS.includes(first.manoeuvre) : this.resumed.length === 0;
    this.options = opens ? OPENINGS.map((manoeuvre) => [manoeuvre, this.fight.preview(this.opening(manoeuvre))]) : [];
    this.steps = [];
    for (const command of this.commands) {
      const offered = this.steps.at(-1)?.reply?.choices;
      if (offered && command.type === "choose" && !offered.some(({ type }) => type === command.choice)) {
        this.commands.length = this.steps.length;
        break;
      }
      const step = this.playStep(command);
      this.steps.push(step);
      if (!step.reply) break;
    }
    this.doneAfter = this.fight.history().done;
  }

  private playStep(command: RollCommand): Step {
    const step: Step = { command };
    try {
      if (command.type === "attempt") {
        // First without the opportunity attack, which may no longer be allowed.
        step.preview = this.fight.preview({ ...command, opportunity: undefined });
        if (!step.preview.provokes) delete command.opportunity;
        // The player's word on a hit only stands in for figures that are unknown.
        delete command[step.preview.target || command.manoeuvre !== "charge" ? "hit" : "d20"];
      }
      if (rollsD20(command) && (command.type === "choose" || command.opportunity)) {
        const preview = this.fight.preview(command);
        if (!step.preview || preview.faces.length > 0) step.preview = preview;
      }
      if (isReady(command) || step.preview?.stopped) step.reply = this.fight.do(command);
    } catch (error) {
      if (!isBoutoirError(error)) throw error;
      // A slip in typing the damage must not take back the roll: it is played without that number.
      const rest = withoutNumber(command, error);
      return { ...(rest ? this.playStep(rest) : step), command, error };
    }
    return step;
  }
}
