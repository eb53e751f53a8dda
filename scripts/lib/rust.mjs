// Finds or installs the one Rust that builds pkg/: its bytes are only the same under one compiler.

import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { cache, installFromConda } from "./cache.mjs";
import { output } from "./run.mjs";

const VERSION = "1.96.0";
export const WASM_TARGET = "wasm32-unknown-unknown";

const prefix = join(cache, `rust-${VERSION}`);

/** Puts the pinned Rust first on this process's PATH. */
export function useRust() {
  const folder = installed() ?? install();
  process.env.PATH = join(folder, "bin") + delimiter + process.env.PATH;
  // rustup's own cargo-clippy and cargo-fmt may be found first, and obey this.
  if (folder !== prefix) process.env.RUSTUP_TOOLCHAIN = VERSION;
}

function installed() {
  const env = { ...process.env, RUSTUP_AUTO_INSTALL: "0" };
  const rustc = output("rustup", ["which", "--toolchain", VERSION, "rustc"], { env });
  return [prefix, ...(rustc ? [dirname(dirname(rustc))] : [])].find(isComplete);
}

function isComplete(folder) {
  const has = (path) => existsSync(join(folder, path)) || existsSync(join(folder, `${path}.exe`));
  return [`lib/rustlib/${WASM_TARGET}`, "bin/cargo", "bin/cargo-clippy", "bin/rustfmt"].every(has);
}

function install() {
  console.log(`Installing Rust ${VERSION} with the ${WASM_TARGET} target`);
  const parts = ["--profile", "minimal", "--component", "clippy,rustfmt", "--target", WASM_TARGET];
  output("rustup", ["toolchain", "install", VERSION, "--no-self-update", ...parts]);
  if (!installed()) installFromConda(prefix, [`rust=${VERSION}`, `rust-std-${WASM_TARGET}=${VERSION}`]);
  const folder = installed();
  if (folder) return folder;
  throw new Error(
    `Neither rustup nor micromamba could install Rust ${VERSION}. Get rustup from https://rustup.rs, then run:\n` +
      `  rustup toolchain install ${VERSION} ${parts.join(" ")}`,
  );
}
