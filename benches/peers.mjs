// The libraries that Boutoir is measured against. They go in target/, and only when a benchmark runs.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, run } from "../scripts/lib/run.mjs";

export const VERSIONS = { dice: "5.5.1", icepool: "2.1.3" };
export const PYTHON = process.platform === "win32" ? "python" : "python3";
export const scratch = join(root, "target/benches");

/** The path of rpg-dice-roller and its dependencies as one minified script, as a sheet would load it. */
export async function diceRoller(format) {
  const prefix = join(scratch, `dice-${VERSIONS.dice}`);
  const outfile = join(prefix, format === "esm" ? "dice.mjs" : "dice.js");
  if (existsSync(outfile)) return outfile;
  mkdirSync(prefix, { recursive: true });
  const packages = [`@dice-roller/rpg-dice-roller@${VERSIONS.dice}`, "mathjs@14.9.1", "random-js@2.1.0"];
  const flags = ["--prefix", prefix, "--silent", "--ignore-scripts", "--no-audit", "--no-fund"];
  run("npm", ["install", ...flags, ...packages], { shell: process.platform === "win32" });
  const stdin = { contents: `export { DiceRoll } from "@dice-roller/rpg-dice-roller";`, resolveDir: prefix };
  await build({ stdin, outfile, format, globalName: "dice", bundle: true, minify: true, external: ["crypto"] });
  return outfile;
}

/** The folder to put on Python's path for icepool. */
export function icepool() {
  const folder = join(scratch, `icepool-${VERSIONS.icepool}`);
  if (!existsSync(join(folder, "icepool"))) {
    run(PYTHON, ["-m", "pip", "install", "--quiet", "--target", folder, `icepool==${VERSIONS.icepool}`]);
  }
  return folder;
}
