// In a file of its own, since a panic leaves the wasm's stack in disorder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../pkg/index.mjs";

test("a panic says what and where", async (t) => {
  const B = await load();
  let panic;
  // No input panics. Rolling again while the dice are being seeded does.
  t.mock.method(crypto, "getRandomValues", () =>
    assert.throws(
      () => B.roll(6),
      (error) => Boolean((panic = error)),
    ),
  );
  B.roll(6);
  assert.match(panic.message, /panicked at \S+\.rs:\d+:\d+:\s.*already.*borrowed/);
});
