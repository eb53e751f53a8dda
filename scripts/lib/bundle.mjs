// From www/src to the scripts in pkg/.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { ESBUILD_TARGET } from "./oldest.mjs";
import { buildModules, buildTypes } from "./package.mjs";
import { root } from "./run.mjs";

/** The text loader alone would ship every comment and space. */
const cssAsText = {
  name: "css-as-text",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true, target: ESBUILD_TARGET });
      return { contents: code, loader: "text" };
    }),
};

const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  // A host page in Latin-1 would garble anything else, and browsers parse ASCII sooner.
  charset: "ascii",
  target: ESBUILD_TARGET,
  plugins: [cssAsText],
  logLevel: "warning",
};

export async function bundle(folder) {
  const script = { ...common, format: "iife", outdir: folder };
  await build({ ...script, entryPoints: { boutoir: "www/src/script.ts", page: "www/src/page/main.ts" } });
  await squeeze(join(folder, "boutoir.js"));
  for (const name of ["boutoir.js", "page.js"]) await escapeNonAscii(join(folder, name));
  await buildModules(folder, common);
  await buildTypes(folder);
}

/** Terser is slower than esbuild, and takes 4% more off the one script whose size is limited. */
async function squeeze(file) {
  const { code } = await minify(await readFile(file, "utf8"), { ecma: 2020, compress: { passes: 3 } });
  await writeFile(file, `${code}\n`);
}

/** esbuild leaves tagged templates and regular expressions as they are. An escape means the same in both. */
async function escapeNonAscii(file) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  await writeFile(file, (await readFile(file, "utf8")).replace(/[\u0080-\uffff]/g, escape));
}
