// From the Rust source to www/src/generated: the glue, the types, and the wasm as base64.

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, run } from "./run.mjs";
import { useRust } from "./rust.mjs";

const generated = join(root, "www/src/generated");

// The stack comes first in memory and grows down, so its last kilobyte is as good as unused.
const WASM_OPT =
  "--low-memory-unused --zero-filled-memory --one-caller-inline-max-function-size 20 " +
  "--flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-target-features";

/** Panic messages hold source paths, which would tie the wasm to the machine that built it. */
function pathRemappings() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const registries = existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [];
  const pairs = [`${resolve(root)}=.`, ...registries.map((folder) => `${folder}=crates`)];
  return pairs.map((pair) => `--remap-path-prefix=${pair}`);
}

const xtask = (...args) => run("cargo", ["run", "--locked", "--quiet", "--package", "xtask", "--", ...args]);

/** `quick` skips the slow size optimisers, for trying a change. */
export async function buildCore({ quick }) {
  useRust();
  run("cargo", ["fetch", "--locked", "--quiet"]);
  const target = join(root, "target");
  const wasmBuild = "--lib --crate-type cdylib --features wasm --profile wasm --target wasm32-unknown-unknown";
  // For xtask/src/panics.rs.
  const keepRelocations = ["--", "-Clink-arg=--emit-relocs"];
  run("cargo", ["rustc", "--locked", "--quiet", "--target-dir", target, ...wasmBuild.split(" "), ...keepRelocations], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: pathRemappings().join("\x1f") },
  });
  const compiled = join(target, "wasm32-unknown-unknown/wasm/boutoir.wasm");
  xtask("bind", compiled, generated);

  const wasm = join(generated, "glue_bg.wasm");
  if (!quick) {
    const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
    run(process.execPath, [wasmOpt, wasm, ...WASM_OPT.split(" "), "-o", wasm]);
  }
  const packed = join(generated, "glue_bg.lzma");
  xtask("pack", wasm, packed);
  const constant = (name, file) => `export const ${name}: string = "${readFileSync(file, "base64")}";\n`;
  const size = `export const wasmSize: number = ${statSync(wasm).size};\n`;
  writeFileSync(join(generated, "plain.ts"), constant("plainWasm", wasm));
  writeFileSync(join(generated, "packed.ts"), constant("packedWasm", packed) + size);
}
