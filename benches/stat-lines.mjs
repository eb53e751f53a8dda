// What reading a module's text costs.

import { readFileSync } from "node:fs";
import { best, cpuTime, duration, figure, interleaved } from "./measure.mjs";

const LENGTHS = [10_000, 100_000];

const examples = readFileSync(new URL("../tests/examples/stat-lines/manuals.txt", import.meta.url), "utf8");
const PROSE = "The door is locked, and the 12 barrels behind it hold nothing but vinegar.\n".repeat(100);

const TEXTS = {
  "a module's text": examples.replace(/^(###|=>).*\n/gm, "").slice(0, 2500) + PROSE,
  "one label repeated": "AC 5 (",
};

export async function statLines(B) {
  const rows = [];
  for (const [what, unit] of Object.entries(TEXTS)) {
    const texts = LENGTHS.map((length) => "".padEnd(length, unit));
    const samplers = texts.map((text) => () => cpuTime(() => B.readCreatures(text)));
    const [short, long] = (await interleaved(15, samplers)).map(best);
    rows.push({
      what: `Reading ${LENGTHS.map((length) => figure(length)).join(" and ")} characters of ${what}`,
      result: `${duration(short)} and ${duration(long)}`,
      target: "linear: at most 2 times the cost for each character",
      met: long / LENGTHS[1] <= (2 * short) / LENGTHS[0],
    });
  }
  return rows;
}
