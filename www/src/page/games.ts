// The games that the page keeps.

import type { Boutoir } from "../core/api.js";
import type { Fight } from "../core/fight.js";
import type { Game } from "../core/game.js";
import type { Confrontation } from "../core/malefices.js";
import type { RulingsByGame } from "../generated/types.js";

export type AnyGame = Game<never, unknown, unknown, unknown>;

export type GameName = keyof RulingsByGame;

/** What the shelf shows of a game without opening it. */
export interface Summary {
  cast: string[];
  /** 0 until it begins. */
  round: number;
  underWay: boolean;
}

/** What the page needs to know of one of the two games. */
export interface GameKind<G extends AnyGame> {
  /** Names its records and its exported files. */
  name: GameName;
  screen: "fight" | "malefices";
  create(core: Boutoir): G;
  open(core: Boutoir, save: string | Uint8Array): G;
  summary(game: G): Summary;
}

const names = (people: { id: string; character: { name?: string } }[]): string[] =>
  people.map(({ id, character }) => character.name ?? id);

export const FIGHT: GameKind<Fight> = {
  name: "fight",
  screen: "fight",
  create: (core) => core.fight(),
  open: (core, save) => core.openFight(save),
  summary: (fight) => {
    const { combatants, reserve, round, started } = fight.view();
    return { cast: names(combatants.length > 0 ? combatants : reserve), round: started ? round : 0, underWay: started };
  },
};

export const CONFRONTATION: GameKind<Confrontation> = {
  name: "confrontation",
  screen: "malefices",
  create: (core) => core.malefices.confrontation(),
  open: (core, save) => core.malefices.openConfrontation(save),
  summary: (confrontation) => {
    const { cast, sequence, phase } = confrontation.view();
    return { cast: names(cast), round: sequence, underWay: phase !== "setup" };
  },
};

export const GAMES: GameKind<AnyGame>[] = [FIGHT, CONFRONTATION];
