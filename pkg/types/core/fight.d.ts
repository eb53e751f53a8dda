import type * as T from "../generated/types.js";
import { type Game, type Save } from "./game.js";
/** A command that rolls, or may roll, a d20. */
export type RollCommand = Extract<T.FightCommand, {
    type: "attempt" | "choose";
}>;
export interface Fight extends Game<T.FightCommand, T.FightReply, T.FightView, T.FightFact> {
    do(command: Extract<T.FightCommand, {
        type: "attempt";
    }>): T.Resolution;
    do(command: T.FightCommand): T.FightReply;
    /** One combatant's conditions, and the sums of their modifiers. */
    status(id: string): T.Status;
    /** What a combatant could do, against one opponent or all, with the reasons against each. */
    actions(id: string, opponent?: string): T.Action[];
    /** All that is known of a command's roll before it is made. For `standUp`, that is the opportunity attack of `by`. */
    preview(command: RollCommand | Extract<T.FightCommand, {
        type: "standUp";
    }>): T.Preview;
    advise(matchup: T.Matchup<string>): T.Advice[];
    holdOdds(hold: T.Hold<string>): T.HoldOdds;
    /** The face that an ordinary attack of theirs needs against each of the others, where THAC0 and AC are known. */
    toHit(id: string): T.ToHit[];
    /** The fight as it was before its last `steps` commands, to try others on. */
    rehearse(steps?: number): Rehearsal;
}
/** A copy of a fight. What is played on it leaves no trace. */
export interface Rehearsal extends Pick<Fight, "do" | "view" | "preview"> {
    /** What an `attempt`, a `choose` or a `standUp` still waits for, and the command to play once nothing is. */
    prompt(command: T.FightCommand): T.Prompt;
    /** The ordinary attack and the five manoeuvres, beside the attempt that is being prepared. */
    openings(prepared: T.Attempt<string>): T.Opening[];
    /** The answers to the offer that would change something. */
    answers(): T.Answer[];
    /** The ids of those who are down. */
    fallen(): string[];
}
/** Starts a fight. Its rulings go in the set-up or last, as for any other function. */
export declare function fight(setup?: T.FightSetup, rulings?: T.RulingChanges): Fight;
/** Opens what `save()` wrote, from text or from a file's bytes. */
export declare function openFight(save: Save, rulings?: T.RulingChanges): Fight;
