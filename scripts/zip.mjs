// Makes the zip that a player downloads, from the committed pkg/: `npm run zip [-- FILE]`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SITE_SCRIPTS, siteFiles } from "./lib/files.mjs";
import { installPackages } from "./lib/install.mjs";
import { root } from "./lib/run.mjs";

installPackages();
const { zipSync } = await import("fflate");

const read = (path) => readFileSync(join(root, path));
const { version } = JSON.parse(read("package.json"));

const inPlace = [
  ...siteFiles().map((path) => `www/${path}`),
  ...[...SITE_SCRIPTS, "worker.js"].map((name) => `pkg/${name}`),
];
const files = {
  "boutoir.html": read("pkg/boutoir.html"),
  "LISEZMOI.txt": read("scripts/zip-readme.txt"),
  "LICENSE.txt": read("LICENSE"),
  ...Object.fromEntries(inPlace.map((path) => [path, read(path)])),
};

const zip = resolve(process.argv[2] ?? join(root, `dist/boutoir-${version}.zip`));
mkdirSync(dirname(zip), { recursive: true });
// A fixed date, so that the same files make the same zip.
writeFileSync(zip, zipSync({ boutoir: files }, { level: 9, mtime: new Date(2000, 0, 1) }));
console.log(zip);
