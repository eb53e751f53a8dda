// Measures pkg/ as it is, and prints the table of docs/performance.md: `npm run bench [-- resolve size]`.

import { cpus, loadavg, totalmem } from "node:os";
import { installPackages } from "../scripts/lib/install.mjs";

installPackages();
const { load } = await import("../pkg/index.mjs");
const { VERSIONS } = await import("./peers.mjs");
const { resolve, holdOdds, size } = await import("./calls.mjs");
const { memory } = await import("./memory.mjs");
const { command, opening } = await import("./scale.mjs");
const { start, response, storage } = await import("./page.mjs");
const { sheet } = await import("./sheet.mjs");
const { statLines } = await import("./stat-lines.mjs");
const { closeBrowser } = await import("./browser.mjs");

const BENCHMARKS = { resolve, holdOdds, size, start, response, memory, command, storage, opening, sheet, statLines };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!chosen.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const B = await load();
console.log("| What | Result | Target | |\n|---|---|---|---|");
for (const name of chosen) {
  for (const { what, result, target, met } of [await BENCHMARKS[name](B)].flat()) {
    const verdict = target ? `${target} | ${met ? "met" : "**missed**"}` : "|";
    console.log(`| ${what} | ${result} | ${verdict} |`);
  }
}
const chromium = await closeBrowser();
const engines = `Node ${process.versions.node}${chromium ? `, Chromium ${chromium}` : ""}`;
const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`\nMeasured on ${machine}, at a load average of ${loadavg()[1].toFixed(1)},`);
console.log(`with ${engines}, rpg-dice-roller ${VERSIONS.dice} and icepool ${VERSIONS.icepool}.`);
