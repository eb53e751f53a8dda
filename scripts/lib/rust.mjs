// Finds or installs the one Rust that builds pkg/: its bytes are only the same under one compiler.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, run } from "./run.mjs";

const VERSION = "1.96.0";
const TARGET = "wasm32-unknown-unknown";

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "boutoir");

/** Puts the pinned Rust first on this process's PATH. */
export function useRust() {
  const prefix = join(cache, `rust-${VERSION}`);
  if (!existsSync(join(prefix, "lib/rustlib", TARGET))) {
    const parts = ["--profile", "minimal", "--component", "clippy,rustfmt", "--target", TARGET];
    if (output("rustup", ["toolchain", "install", VERSION, "--no-self-update", ...parts]) !== undefined) {
      process.env.RUSTUP_TOOLCHAIN = VERSION;
      return;
    }
    const packages = [`rust=${VERSION}`, `rust-std-${TARGET}=${VERSION}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}
