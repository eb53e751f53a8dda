import type { Fight } from "../../core/fight.js";
import type { CombatantView, FightCommand, FightView } from "../../generated/types.js";
import type { MoveCommand } from "../../ui/exchange.js";
import { Part } from "../../ui/part.js";
import type { PageWords } from "../../words/page.js";
import type { Panel } from "../game/game-screen.js";
import type { Table } from "../table.js";

/** What the fight screen gives to its board and panels. It always reads the fight as it stands. */
export interface Scene {
  readonly table: Table;
  readonly fight: Fight;
  readonly view: FightView;
  readonly words: PageWords;
  /** Who acts when a target is tapped: one whose turn it is, unless someone acts out of turn. */
  readonly actor: CombatantView | undefined;
  combatant(id: string): CombatantView | undefined;
  name(id: string): string;
  /** Carries out a command, and says whether the core took it. */
  run(command: FightCommand): boolean;
  /** Opens the panel of a roll, or of standing up. */
  roll(command: MoveCommand): void;
  actAs(id: string | undefined): void;
  show(panel: Panel | undefined): void;
}

/** A component of the fight screen. The scene changes in place, so each render of the screen reaches it. */
export class ScenePart extends Part {
  static override properties = { scene: { attribute: false, hasChanged: () => true } };
  declare scene: Scene;
  declare words: PageWords;

  protected override willUpdate(): void {
    this.core = this.scene.table.core;
    this.words = this.scene.words;
  }
}
