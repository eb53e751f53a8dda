// Installs what is missing, then runs every check, or the named ones: `npm test [-- rust browser]`.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { differences, filesIn } from "./lib/files.mjs";
import { installBrowsers, installPackages } from "./lib/install.mjs";
import { findProgram } from "./lib/programs.mjs";
import { root, succeeds } from "./lib/run.mjs";
import { useRust, WASM_TARGET } from "./lib/rust.mjs";

/** A test file that takes longer than this has hung. */
const FILE_TIMEOUT_MS = 12 * 60_000;

const failures = [];
const warnings = [];

/** In the order they run. The JavaScript tests use pkg/ as it is, since that is what users get. */
const CHECKS = {
  async pkg() {
    console.log("\n> a fresh build, to compare with pkg/");
    const fresh = join(root, "target/pkg");
    const { build } = await import("./lib/build.mjs");
    await build(fresh);
    const stale = differences(join(root, "pkg"), fresh);
    if (stale.length > 0) failures.push(`pkg/ is not what the sources build; run "npm run pkg" (${stale.join(", ")})`);
  },
  async lint() {
    const { buildCore } = await import("./lib/core.mjs");
    if (!existsSync(join(root, "www/src/generated"))) await buildCore({ quick: true });
    tool("typescript/bin/tsc", "-p", ".");
    tool("typescript/bin/tsc", "-p", "www/src/worker");
    tool("oxlint/bin/oxlint");
    tool("prettier/bin/prettier.cjs", "--check", ".");
  },
  rust() {
    useRust();
    const fuzz = "--manifest-path tests/fuzz/Cargo.toml";
    cargo("fmt --all --check");
    cargo(`fmt ${fuzz} --check`);
    cargo("clippy --locked --workspace --all-targets --features typescript -- -D warnings");
    cargo(`clippy --locked --features wasm --target ${WASM_TARGET} -- -D warnings`);
    // Nothing is linked, so naming a libFuzzer spares compiling one with a C++ compiler.
    cargo(`clippy --locked ${fuzz} --target-dir target -- -D warnings`, {
      CUSTOM_LIBFUZZER_PATH: "./libfuzzer.a",
    });
    cargo("doc --locked --no-deps", { RUSTDOCFLAGS: "-D warnings" });
    cargo("test --locked --no-fail-fast");
  },
  node: () => nodeTests("tests/node"),
  release: () => browserTests("tests/release"),
  browser: () => browserTests("tests/browser"),
  engines: () => browserTests("tests/engines"),
  package: () => browserTests("tests/package"),
};

function step(title, program, args, env = {}) {
  console.log(`\n> ${title}`);
  if (!succeeds(program, args, { env: { ...process.env, ...env } })) failures.push(title);
}

function cargo(words, env) {
  step(`cargo ${words}`, "cargo", words.split(" "), env);
}

function tool(path, ...args) {
  step([path.split("/")[0], ...args].join(" "), process.execPath, [join("node_modules", path), ...args]);
}

function testFiles(folder) {
  const files = filesIn(join(root, folder)).filter((path) => /^[^/]+\.test\.mjs$/.test(path));
  if (files.length === 0) throw new Error(`${folder} has no test`);
  return files.map((path) => `${folder}/${path}`);
}

function testArguments(files) {
  return ["--test", "--test-reporter=spec", `--test-timeout=${FILE_TIMEOUT_MS}`, ...files];
}

function nodeTests(folder) {
  step(folder, process.execPath, testArguments(testFiles(folder)));
}

let untestedBrowsers;

/** Two files at a time: one works while the other waits, and more would starve each other. */
function browserTests(folder) {
  if (!untestedBrowsers) {
    untestedBrowsers = installBrowsers();
    (process.env.CI ? failures : warnings).push(...untestedBrowsers);
  }
  if (!findProgram("CHROMIUM")) throw new Error(`${folder} cannot run without Chromium`);
  step(folder, process.execPath, ["--test-concurrency=2", ...testArguments(testFiles(folder))]);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const unknown = chosen.filter((name) => !Object.hasOwn(CHECKS, name));
if (unknown.length > 0) {
  console.error(`No check is named ${unknown.join(" or ")}. The checks are: ${Object.keys(CHECKS).join(", ")}.`);
  process.exit(2);
}

installPackages();
for (const name of Object.keys(CHECKS).filter((check) => chosen.includes(check))) {
  try {
    await CHECKS[name]();
  } catch (error) {
    console.error(error);
    failures.push(`${name}: ${error.message}`);
  }
}

console.log();
for (const warning of warnings) console.log(`WARNING  ${warning}`);
for (const failure of failures) console.log(`FAILED   ${failure}`);
if (failures.length > 0) process.exitCode = 1;
else console.log(`Passed: ${chosen.join(", ")}.`);
