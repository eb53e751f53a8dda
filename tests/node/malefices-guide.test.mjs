import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "../../pkg/index.mjs";

const guide = readFileSync(new URL("../../docs/malefices.md", import.meta.url), "utf8");

test("the confrontation in docs/malefices.md plays as it says", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(guide);
  const brawl = runInNewContext(`${code}\nbrawl`, { B: await load() });
  const attack = brawl
    .log()
    .flat()
    .find((fact) => fact.type === "attacked");
  assert.deepEqual(attack.test, { threshold: 10, level: "special", d20: 3 });
  assert.equal(brawl.view().sequence, 2);
});
