// Who acts when a target is tapped.

import type { CombatantView, FightView } from "../../generated/types.js";

/** Someone whom the GM picked. It holds for one turn of one game. */
export interface Picked {
  id: string;
  turn: string;
  /** They had attacks left when picked, and give way once those are made. */
  untilSpent: boolean;
}

export function turnKey({ round, acting, sides }: FightView): string {
  return `${round} ${sides ? sides.active : acting[0]}`;
}

/** Under initiative by side, the members are offered in turn, going on from the last one picked. */
export function actorOf(view: FightView, picked: Picked | undefined): CombatantView | undefined {
  const { combatants, acting, sides } = view;
  const place = picked?.turn === turnKey(view) ? combatants.findIndex(({ id }) => id === picked.id) : -1;
  const chosen = combatants[place];
  if (chosen?.canAct && !(picked?.untilSpent && chosen.attacksLeft === 0)) return chosen;
  if (!sides) return combatants.find(({ id }) => id === view.active);
  const inTurn = [...combatants.slice(place + 1), ...combatants.slice(0, place + 1)];
  return inTurn.find(({ id, canAct, attacksLeft }) => acting.includes(id) && canAct && attacksLeft > 0);
}
