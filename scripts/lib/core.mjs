// From the Rust source to www/src/generated: the glue, the types, and the wasm as base64.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, run } from "./run.mjs";
import { useRust } from "./rust.mjs";

const generated = join(root, "www/src/generated");

// The download is gzipped, and small functions that resemble their neighbours pack better than large ones.
const LLVM = ["-inline-max-stacksize=256", "-max-store-memcpy=2"].map((option) => `-Cllvm-args=${option}`);
const WASM_OPT = [
  "-Oz --gufa -Oz --one-caller-inline-max-function-size 20 --reorder-functions-by-name",
  "--low-memory-unused --zero-filled-memory --strip-debug --strip-target-features",
].join(" ");

/** Panic messages hold source paths, which would tie the wasm to the machine that built it. */
function pathRemappings() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const registries = existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [];
  const pairs = [`${resolve(root)}=.`, ...registries.map((folder) => `${folder}=crates`)];
  return pairs.map((pair) => `--remap-path-prefix=${pair}`);
}

const xtask = (...args) => run("cargo", ["run", "--locked", "--quiet", "--package", "xtask", "--", ...args]);

/** `quick` skips the slow optimisers, for trying a change. */
export async function buildCore({ quick }) {
  useRust();
  run("cargo", ["fetch", "--locked", "--quiet"]);
  const target = join(root, "target");
  const profile = quick ? "quick" : "wasm";
  const wasmBuild = `--lib --crate-type cdylib --features wasm --profile ${profile} --target wasm32-unknown-unknown`;
  run("cargo", ["rustc", "--locked", "--quiet", "--target-dir", target, ...wasmBuild.split(" "), "--", ...LLVM], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: pathRemappings().join("\x1f") },
  });
  xtask(join(target, `wasm32-unknown-unknown/${profile}/boutoir.wasm`), generated);

  const wasm = join(generated, "glue_bg.wasm");
  if (!quick) {
    const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
    run(process.execPath, [wasmOpt, wasm, ...WASM_OPT.split(" "), "-o", wasm]);
  }
  const bytes = readFileSync(wasm);
  // Node's own zlib packs 4% worse, and gives other bytes from one version to the next.
  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = await gzipAsync(bytes, { numiterations: quick ? 1 : 20, blocksplittingmax: quick ? 1 : 100 });
  writeFileSync(
    join(generated, "packed.ts"),
    `export const packedWasm: string = "${Buffer.from(packed).toString("base64")}";\n`,
  );
}
