// What a long fight costs in the core.

import { fightOfTen, playUntil } from "./cast.mjs";
import { best, cpuTime, duration, figure, interleaved } from "./measure.mjs";

export const [SHORT, LONG] = [500, 5000];

/** The row for a cost that must not grow with the fight. */
export function scaleRow(what, [short, long], lengths = [SHORT, LONG]) {
  return {
    what: `${what}, at ${figure(lengths[0])} and ${figure(lengths[1])} commands`,
    result: `${duration(short)} and ${duration(long)}: ${figure(long / short, 2)} times`,
    target: "at most 2 times",
    met: long <= 2 * short,
  };
}

export async function command(B) {
  const batch = 200;
  const samplers = [SHORT, LONG].map((length) => {
    const fight = playUntil(fightOfTen(B), length);
    return () => {
      const time = cpuTime(() => playUntil(fight, length + batch));
      for (let undone = 0; undone < batch; undone++) fight.undo();
      return time / batch;
    };
  });
  return scaleRow("A command in the core", (await interleaved(40, samplers)).map(best));
}

export async function opening(B) {
  const lengths = [SHORT, LONG, 20_000];
  const saves = lengths.map((length) => playUntil(fightOfTen(B), length).save());
  const samplers = saves.map((save) => async () => {
    const time = cpuTime(() => B.openFight(save));
    // Frees the fight just opened.
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve));
    return time;
  });
  const times = (await interleaved(10, samplers)).map(best);
  const perCommand = times.map((time, index) => time / lengths[index]);
  return {
    what: `Opening a save of ${lengths.map((length) => figure(length)).join(", ")} commands`,
    result: times.map(duration).join(", "),
    target: "linear: at most 2 times the cost for each command",
    met: Math.max(...perCommand) <= 2 * perCommand[0],
  };
}
