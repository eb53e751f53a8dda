import type * as T from "../generated/types.js";
import { fight, openFight } from "./fight.js";
/** A character's fields as a form holds them, right or wrong. */
export type CharacterForm = {
    [Key in keyof T.Character]?: unknown;
};
export declare const api: {
    /** CMA and CMD, with their terms. */
    scores: (character: T.Character, rulings?: T.RulingChanges) => T.Scores;
    /** Every fault in a half-filled form, and the scores that can already be trusted. */
    inspect: (form: CharacterForm, rulings?: T.RulingChanges) => T.Inspection;
    /** Resolves one attempt. */
    resolve: (attempt: T.Attempt, rulings?: T.RulingChanges) => T.Resolution;
    /** The exact chance of an attempt, and the lowest face that succeeds. */
    odds: (attempt: T.Attempt, rulings?: T.RulingChanges) => T.Odds;
    /** All that is known of an attempt before its roll, face by face. */
    preview: (attempt: T.Attempt, rulings?: T.RulingChanges) => T.Preview;
    /** The five manoeuvres side by side. */
    advise: (matchup: T.Matchup, rulings?: T.RulingChanges) => T.Advice[];
    /** The chance of being free by the end of each round after a grab. */
    holdOdds: (hold: T.Hold, rulings?: T.RulingChanges) => T.HoldOdds;
    fight: typeof fight;
    openFight: typeof openFight;
    malefices: {
        test: (test: T.Test, rulings?: T.RulingChanges) => Required<T.Verdict>;
        order: (entrants: T.Entrant[], rulings?: T.RulingChanges) => T.SequenceOrder;
        groupShot: (shot: T.GroupShot, rulings?: T.RulingChanges) => T.ShotVictim;
        initiative: (character: T.Persona, rulings?: T.RulingChanges) => number;
        confrontation: (setup?: T.ConfrontationSetup, rulings?: T.RulingChanges) => import("./malefices.js").Confrontation;
        openConfrontation: (save: import("./game.js").Save, rulings?: T.RulingChanges) => import("./malefices.js").Confrontation;
    };
    /** Every ruling: the defaults, with these changes. */
    rulings: (changes?: T.RulingChanges) => T.Rulings;
    presets: () => T.Presets;
    /** Rolls one die. */
    roll: (sides: number) => number;
    /** A character or rulings as a code to paste. */
    share: (shared: T.Shared) => string;
    /** Reads the code in a link or a message. */
    readShared: (message: string) => T.Shared;
};
/** What `load` gives. */
export type Boutoir = typeof api;
