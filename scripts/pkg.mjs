// Rebuilds pkg/. `--quick` skips the size optimisers, and `--web` the Rust, for trying a change.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { installPackages } from "./lib/install.mjs";
import { root } from "./lib/run.mjs";

const { values } = parseArgs({ options: { quick: { type: "boolean" }, web: { type: "boolean" } } });
try {
  installPackages();
  const { build } = await import("./lib/build.mjs");
  await build(join(root, "pkg"), values);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
