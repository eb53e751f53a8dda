// Builds the service worker, with the list of what it must keep for use offline.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { SITE_SCRIPTS, siteFiles, www } from "./files.mjs";
import { ESBUILD_TARGET } from "./oldest.mjs";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("base64");

/** Writes worker.js in `folder`, which holds the built scripts. `site` is the folder of the pages. */
export async function writeWorker(folder, site = www) {
  const contents = [
    ...siteFiles(site).map((path) => [path, readFileSync(join(site, path))]),
    ...SITE_SCRIPTS.map((name) => [`../pkg/${name}`, readFileSync(join(folder, name))]),
  ].filter(([path]) => path !== "worker.js");

  const release = {
    version: sha256(contents.map(([path, bytes]) => path + sha256(bytes)).join()),
    pages: {},
    files: {},
  };
  for (const [path, bytes] of contents) {
    if (/\.(html|css)$/.test(path)) release.pages[path] = bytes.toString();
    else release.files[path] = path.endsWith(".js") ? `sha256-${sha256(bytes)}` : "";
  }
  await build({
    entryPoints: [join(www, "src/worker/main.ts")],
    outfile: join(folder, "worker.js"),
    define: { RELEASE: JSON.stringify(release) },
    bundle: true,
    minify: true,
    target: ESBUILD_TARGET,
    logLevel: "warning",
  });
}
