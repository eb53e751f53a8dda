// The games that the page keeps.

import type { Fight } from "../core/fight.js";
import type { Confrontation } from "../core/malefices.js";
import type { AnyGame, GameKind } from "./storage/keeper.js";

export const FIGHT: GameKind<Fight> = {
  name: "fight",
  create: (core) => core.fight(),
  open: (core, save) => core.openFight(save),
  isUnderWay: (fight) => fight.view().started,
};

export const CONFRONTATION: GameKind<Confrontation> = {
  name: "confrontation",
  create: (core) => core.malefices.confrontation(),
  open: (core, save) => core.malefices.openConfrontation(save),
  isUnderWay: (confrontation) => confrontation.view().phase !== "setup",
};

export const GAMES: GameKind<AnyGame>[] = [FIGHT, CONFRONTATION];
