// Whether memory stays flat. Wasm memory never shrinks, so each figure needs a core of its own.

import assert from "node:assert/strict";
import { mock } from "node:test";
import { setTimeout } from "node:timers/promises";
import { ana, fightOfTen, orc, playUntil } from "./cast.mjs";
import { figure } from "./measure.mjs";

/** Half a byte for each call, or 50 for each fight. */
const FLAT_BYTES = 500_000;

async function freshCore(name) {
  const instantiate = mock.method(WebAssembly, "instantiate");
  const B = await (await import(`../pkg/index.mjs?${name}`)).load();
  const { instance } = await instantiate.mock.calls[0].result;
  instantiate.mock.restore();
  return { B, memory: instance.exports.memory };
}

/** Finalisers run in a task after the collection that finds their objects. */
async function collect() {
  for (let pass = 0; pass < 2; pass++) {
    globalThis.gc();
    await setTimeout();
  }
}

async function growth(what, batches, batch) {
  const { B, memory } = await freshCore(batch.name);
  const used = [];
  for (let done = 0; done <= batches; done++) {
    batch(B);
    await collect();
    used.push({ wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed });
  }
  const [wasm, heap] = ["wasm", "heap"].map((part) => used.at(-1)[part] - used[0][part]);
  const signed = (bytes) => `${bytes < 0 ? "" : "+"}${figure(bytes / 1000, 2)} kB`;
  return {
    what,
    result: `wasm ${signed(wasm)} on ${figure(used[0].wasm / 1e6, 2)} MB; JavaScript heap ${signed(heap)}`,
    target: "flat",
    met: wasm + heap < FLAT_BYTES,
  };
}

function calls(B) {
  const pair = { actor: ana, opponent: orc };
  const cyclic = {};
  cyclic.actor = cyclic;
  const bad = [
    { manoeuvre: "trip", ...pair, d20: NaN },
    { manoeuvre: "trip", ...pair, actor: { ...ana, class: "jester" } },
    { manoeuvre: "chargingBullRush", ...pair, distance: 0 },
    cyclic,
  ];
  for (let fifth = 0; fifth < 10_000; fifth++) {
    B.scores(ana);
    B.resolve({ manoeuvre: "trip", ...pair });
    B.odds({ manoeuvre: "grapple", ...pair });
    B.holdOdds({ holder: ana, held: orc, rounds: 3 });
    assert.throws(() => B.resolve(bad[fifth % bad.length]));
  }
}

function fights(B) {
  for (let made = 0; made < 250; made++) playUntil(fightOfTen(B), 15);
}

export async function memory() {
  return [
    await growth("Memory after 1,000,000 calls, a fifth of them bad", 20, calls),
    await growth("Memory after 10,000 fights made and dropped", 40, fights),
  ];
}
