// Modules of www/src that the package does not export, for tests that need no browser.

import { build } from "esbuild";
import { root } from "../../scripts/lib/run.mjs";

export async function importSource(path) {
  const options = { absWorkingDir: root, bundle: true, write: false, format: "esm" };
  const { outputFiles } = await build({ entryPoints: [`www/src/${path}`], ...options });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
