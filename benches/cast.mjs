// What the benchmarks play with.

export const ana = { class: "guerrière", level: 5, str: 17, dex: 12 };
export const orc = { class: "monster", level: 1, strBonus: 2, dexBonus: 0 };

/** Four against six. */
export function fightOfTen(B) {
  const fight = B.fight({ seed: 1 });
  for (const name of ["Ana", "Bran", "Cléo", "Dorn"]) {
    fight.do({ type: "add", id: name, side: "party", character: { ...ana, name } });
  }
  fight.do({ type: "add", id: "orc", character: { ...orc, name: "Orc" }, count: 6 });
  return fight;
}

/** Plays grabs, trips and turns until the fight has this many commands. */
export function playUntil(fight, commands) {
  const ids = fight.view().combatants.map(({ id }) => id);
  for (let done = fight.history().done; done < commands; done++) {
    const pair = Math.floor(done / 5);
    const [actor, opponent] = [ids[pair % 4], ids[4 + (pair % 6)]];
    const attempt = (manoeuvre) => ({ type: "attempt", manoeuvre, actor, opponent, d20: 20, override: true });
    const cycle = [
      attempt("grapple"),
      { type: "release", id: actor },
      attempt("trip"),
      { type: "standUp", id: opponent, override: true },
      { type: "nextTurn" },
    ];
    fight.do(cycle[done % 5]);
  }
  return fight;
}
