import type { Fight, RollCommand } from "../../core/fight.js";
import type { CombatantView, FightCommand, FightView } from "../../generated/types.js";
import type { PageWords } from "../../words/page.js";
import type { Panel } from "../game/game-screen.js";
import type { Table } from "../table.js";

/** What the fight screen gives to its board and panels. It always reads the fight as it stands. */
export interface Scene {
  readonly table: Table;
  readonly fight: Fight;
  readonly view: FightView;
  readonly words: PageWords;
  /** Who acts when a target is tapped: the active one, unless someone acts out of turn. */
  readonly actor: CombatantView | undefined;
  combatant(id: string): CombatantView | undefined;
  name(id: string): string;
  /** Carries out a command, and says whether the core took it. */
  run(command: FightCommand): boolean;
  /** Opens the die grid of a roll. */
  roll(command: RollCommand & { type: "attempt" }): void;
  actAs(id: string | undefined): void;
  show(panel: Panel | undefined): void;
}
