// The package as a stranger gets it: installed outside the checkout, with no Rust and no build step.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as vite from "vite";
import { open, root, serve } from "../support/browser.mjs";

const scratch = await mkdtemp(join(tmpdir(), "boutoir-package-"));
after(() => rm(scratch, { recursive: true, force: true }));

// Any attempt to build runs into these, which come first on the PATH.
const traps = join(scratch, "traps");
await mkdir(traps);
for (const tool of ["cargo", "rustc", "rustup"]) {
  await writeFile(join(traps, tool), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
}
const inherited = Object.entries(process.env).filter(([name]) => !/^(GIT_|NODE_TEST_)/.test(name));
const env = { ...Object.fromEntries(inherited), PATH: traps + delimiter + process.env.PATH };

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const sources = {
  async "npm pack"() {
    const [{ filename }] = JSON.parse(await run(root, "npm", "pack", "--json", "--pack-destination", scratch));
    return join(scratch, filename);
  },
  async "a git URL"() {
    const repository = join(scratch, "repository");
    const listed = await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    const files = listed.split("\0").filter((file) => file && existsSync(join(root, file)));
    for (const file of [...files, "pkg"]) await cp(join(root, file), join(repository, file), { recursive: true });
    const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
    const git = (...args) => run(repository, "git", ...settings.flatMap((it) => ["-c", it]), ...args);
    await git("init");
    await git("add", ".");
    await git("commit", "-m", "The working files");
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [name, source] of Object.entries(sources)) {
  describe(`installed from ${name}`, () => {
    const app = join(scratch, name.replaceAll(" ", "-"));

    before(async () => {
      await cp(join(root, "tests/fixtures/consumer"), app, { recursive: true });
      await writeFile(join(app, "package.json"), JSON.stringify({ private: true, type: "module" }));
      await run(app, "npm", "install", "--offline", "--no-audit", "--no-fund", await source());
    });

    test("it brings no other package, and no sources", async () => {
      const listed = async (folder) => (await readdir(join(app, folder))).filter((it) => !it.startsWith(".")).sort();
      assert.deepEqual(await listed("node_modules"), ["boutoir"]);
      const files = (await listed("node_modules/boutoir")).filter((it) => it !== "README.md");
      assert.deepEqual(files, ["LICENSE", "package.json", "pkg"]);
    });

    test("plain Node resolves a trip, and imports the element with no DOM", async () => {
      assert.deepEqual(JSON.parse(await run(app, process.execPath, "plain.mjs")), {
        success: true,
        total: 21,
        rolled: true,
        fault: "notANumber at level",
      });
    });

    for (const [module, resolution] of [
      ["nodenext", "nodenext"],
      ["esnext", "bundler"],
    ]) {
      test(`strict TypeScript compiles and runs it (${resolution})`, async () => {
        const flags = `--strict --exactOptionalPropertyTypes --skipLibCheck false --target es2022 --lib es2022,dom
          --module ${module} --moduleResolution ${resolution} --outDir ${resolution} strict.ts`;
        await run(app, process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...flags.split(/\s+/));
        const printed = JSON.parse(await run(app, process.execPath, join(resolution, "strict.js")));
        assert.deepEqual(printed, { success: true, ids: ["strength", "level"] });
      });
    }

    const options = { root: app, configFile: false, logLevel: "error" };

    test("a Vite app works in development", async (t) => {
      const server = await vite.createServer({ ...options, server: { host: "127.0.0.1", port: 0 } });
      try {
        await server.listen();
        await assertAppWorks(t, server.resolvedUrls.local[0]);
      } finally {
        await server.close();
      }
    });

    test("a Vite app works once built", async (t) => {
      await vite.build(options);
      await assertAppWorks(t, (await serve(t, join(app, "dist"))).url);
    });
  });
}

async function assertAppWorks(t, url) {
  const countStarts = () => {
    const { instantiate } = WebAssembly;
    window.starts = 0;
    WebAssembly.instantiate = (...args) => (window.starts++, instantiate(...args));
  };
  const page = await open(t, url, { before: (it) => it.addInitScript(countStarts), allow: [/favicon/] });
  await page.locator("#total", { hasText: "21" }).waitFor();
  await page.locator("#cma", { hasText: "9" }).waitFor();
  await page.fill("#strength", "18");
  await page.locator("#cma", { hasText: "10" }).waitFor();
  assert.equal(await page.evaluate("starts"), 1, "the element and load() share one wasm");
  await page.goto("about:blank");
}

test("no script makes npm build on a git install", async () => {
  const { scripts } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  const triggers = ["build", "prepare", "prepack", "preinstall", "install", "postinstall"];
  assert.deepEqual(
    triggers.filter((name) => name in scripts),
    [],
  );
});
