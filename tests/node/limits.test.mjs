// Limits as JavaScript meets them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { load } from "../../pkg/index.mjs";

const B = await load();

test("a limit in characters counts an emoji as one", () => {
  const named = (length) => () => B.scores({ name: "🐉".repeat(length), cma: 1, cmd: 11 });
  assert.throws(named(20_000), { code: "limit", limit: 100 });
  assert.throws(named(20_001), { code: "limit", limit: 20_000 });
  const inAll = (texts) => () => B.scores({ feats: Array(texts).fill("🐉".repeat(10_000)) });
  assert.throws(inAll(99), { code: "unknownWord" });
  assert.throws(inAll(101), { code: "limit", limit: 1_000_000 });
  const code = B.share({ character: { cma: 9 } });
  const after = (length) => () => B.readShared(`${"🐉".repeat(length - code.length - 1)} ${code}`);
  assert.deepEqual(after(20_000)(), { character: { cma: 9 } });
  assert.throws(after(20_001), { code: "limit", limit: 20_000 });
});

test("30 MB of junk is refused in a few times its size of memory", () => {
  const script = `
    const B = await (await import(${JSON.stringify(import.meta.resolve("../../pkg/index.mjs"))})).load();
    const before = process.resourceUsage().maxRSS;
    const junk = Buffer.alloc(30e6, "0,");
    junk.write('{"format":"boutoir-fight","version":1,"setup":{},"steps":[[ ');
    junk.write("0]]}", 30e6 - 4);
    try { B.openFight(junk); } catch ({ code }) { console.log(code, process.resourceUsage().maxRSS - before); }`;
  const [code, kilobytes] = String(execFileSync(process.execPath, ["--input-type=module", "-e", script])).split(" ");
  assert.equal(code, "limit");
  assert.ok(Number(kilobytes) < 200_000, `${kilobytes} kB`);
});
