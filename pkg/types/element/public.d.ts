import type { Character, Effect, FightCommand, Problem, Resolution, RulingChanges, Scores } from "../generated/types.js";
/** The `detail` of `boutoir-change`. */
export interface SheetChange {
    /** `null` while a field is at fault. */
    character: Character | null;
    scores: Scores | null;
    /** The fields that still need a value. */
    missing: string[];
    problems: Problem[];
}
/** The `detail` of `boutoir-result`. */
export interface SheetResult extends Partial<Resolution> {
    /** The attempt, or the choice that followed it. A choice that rolls no d20 has no `success` or figures. */
    command: FightCommand;
    effects: Effect[];
    /** The sentence that the element shows. */
    text: string;
}
export interface BoutoirSheet extends HTMLElement {
    /** The character as read. Fields that are set here win over the sheet's; `null` gives them back. */
    character: Character | null;
    /** The rulings that differ from the defaults. */
    rulings: RulingChanges;
    /** `null` while something is missing. */
    readonly scores: Scores | null;
}
declare global {
    interface HTMLElementTagNameMap {
        "boutoir-sheet": BoutoirSheet;
    }
    interface GlobalEventHandlersEventMap {
        "boutoir-change": CustomEvent<SheetChange>;
        "boutoir-result": CustomEvent<SheetResult>;
    }
}
