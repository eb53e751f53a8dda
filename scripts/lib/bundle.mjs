// From www/src to the scripts in pkg/.

import { join } from "node:path";
import { build } from "esbuild";
import { ESBUILD_TARGET } from "./oldest.mjs";
import { buildModules, buildTypes } from "./package.mjs";
import { root } from "./run.mjs";

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  // A host page in Latin-1 would garble anything else.
  charset: "ascii",
  target: ESBUILD_TARGET,
  loader: { ".css": "text" },
  logLevel: "warning",
};

export async function bundle(folder) {
  const scripts = { boutoir: "www/src/script.ts", page: "www/src/page/main.ts" };
  await build({ ...common, entryPoints: scripts, format: "iife", outdir: folder });
  await buildModules(folder, common);
  await buildTypes(folder);
}
