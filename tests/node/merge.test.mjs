// What two tabs did to one kept value, at once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { transform } from "esbuild";
import { read } from "../support/docs.mjs";

const { code } = await transform(read("www/src/page/storage/merge.ts"), { loader: "ts" });
const { merge } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

test("a list keeps what either added, and loses what either removed", () => {
  const [a, b, c, d, e] = [..."abcde"].map((name) => ({ name }));
  assert.deepEqual(merge([a, b, c], [b, c, d], [a, c, e]), [c, e, d]);
  assert.deepEqual(merge(undefined, [a, b], [b, c]), [b, c, a]);
});

test("an object takes our changes, and keeps theirs to other keys", () => {
  const merged = merge({ a: 1, b: 1, c: 1, d: 1 }, { a: 2, b: 1, c: 2 }, { a: 1, b: 3, c: 3, d: 1 });
  assert.equal(JSON.stringify(merged), '{"a":2,"b":3,"c":2}');
});

test("two different items of one name are both kept, and told apart once and for all", () => {
  const [ours, theirs] = [4, 6].map((orcs) => ({ name: "Ford", orcs }));
  const merged = merge([], [ours], [theirs]);
  assert.deepEqual(merged, [theirs, { name: "Ford (2)", orcs: 4 }]);
  assert.deepEqual(merge([], [ours], merged), merged);
});
