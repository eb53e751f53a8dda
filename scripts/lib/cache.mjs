// Tools too big to install once per checkout.

import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { succeeds } from "./run.mjs";

export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "boutoir");

/** Says whether conda-forge's packages could be installed in `prefix`, a folder of the cache. */
export function installFromConda(prefix, packages) {
  return ["micromamba", "mamba", "conda"].some((program) => {
    // What an interrupted install left would be refused.
    rmSync(prefix, { recursive: true, force: true });
    return succeeds(program, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  });
}
