// Rebuilds pkg/. `--quick` skips the size optimisers, and `--web` the Rust, for trying a change.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundle } from "./lib/bundle.mjs";
import { buildCore } from "./lib/core.mjs";
import { root } from "./lib/run.mjs";

const { values } = parseArgs({ options: { quick: { type: "boolean" }, web: { type: "boolean" } } });
if (!values.web) await buildCore(values);
await bundle(join(root, "pkg"));
