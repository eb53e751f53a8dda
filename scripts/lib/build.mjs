// Every step from the sources to a folder such as pkg/.

import { rmSync } from "node:fs";
import { bundle } from "./bundle.mjs";
import { buildCore } from "./core.mjs";
import { writeSingleFile } from "./single-file.mjs";
import { writeWorker } from "./worker.mjs";

/** `web` reuses the last build of the Rust, and `quick` skips the size optimisers. */
export async function build(folder, { web = false, quick = false } = {}) {
  if (!web) await buildCore({ quick });
  rmSync(folder, { recursive: true, force: true });
  await bundle(folder);
  await writeSingleFile(folder);
  await writeWorker(folder);
}
