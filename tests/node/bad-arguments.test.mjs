// Whatever is passed, the answer is an error with a code, and the core still works afterwards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { isBoutoirError, load } from "../../pkg/index.mjs";

const B = await load();
const ana = { class: "fighter", level: 5, str: 17, dex: 12 };
const fight = B.fight({ party: [{ id: "ana", character: ana }] });
const confrontation = B.malefices.confrontation();
const saves = () => [fight.save(), confrontation.save()];
const untouched = saves();

function assertStillWorks() {
  assert.equal(B.scores(ana).cma.total, 9);
  assert.deepEqual(saves(), untouched);
  fight.do({ type: "nextTurn" });
  assert.equal(fight.undo(), true);
  untouched[0] = fight.save();
}

function nested(depth, wrap) {
  let value = 1;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

function throwing(thrown) {
  return () => {
    throw thrown;
  };
}

const withGetter = (get) => Object.defineProperty({}, "level", { enumerable: true, get });
const cyclic = {};
cyclic.self = cyclic;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const endless = () => withGetter(endless);
const overflow = () => overflow() + 1;
const fileError = Object.assign(new Error("no such file"), { code: "ENOENT", path: "ana.json" });

/** Each bad value, and its code when it is a character's `level`. */
const BAD = {
  NaN: [NaN, "notANumber"],
  infinity: [-Infinity, "notANumber"],
  "the largest number": [Number.MAX_VALUE, "outOfRange"],
  "the smallest number": [Number.MIN_VALUE, "notWhole"],
  null: [null, "wrongType"],
  "a bigint": [5n, "wrongType"],
  "a symbol": [Symbol("5"), "wrongType"],
  "a function": [() => 5, "wrongType"],
  "a Map": [new Map([["level", 5]]), "wrongType"],
  "a Date": [new Date(0), "wrongType"],
  "a boxed number": [Object(5), "wrongType"],
  "a toJSON method": [{ toJSON: () => 5 }, "wrongType"],
  "a __proto__ key": [JSON.parse('{ "__proto__": { "level": 5 } }'), "wrongType"],
  "a lone surrogate": ["\ud83d", "badText"],
  "a huge text": ["9".repeat(40_000_000), "limit"],
  "a huge key": [{ ["k".repeat(1_000_000)]: 1 }, "limit"],
  "a huge sparse array": [Object.assign([], { length: 2 ** 32 - 1 }), "limit"],
  "a huge typed array": [new Uint8Array(70_000_000), "wrongType"],
  "many long texts": [Array(15_000).fill("x".repeat(19_000)), "limit"],
  "many keys": [Object.fromEntries(Array.from({ length: 30_000 }, (_, key) => [`k${key}`, undefined])), "limit"],
  "a cycle": [cyclic, "limit"],
  "deep arrays": [nested(100_000, (value) => [value]), "limit"],
  "deep objects": [nested(100_000, (value) => ({ value })), "limit"],
  "a billion shared branches": [nested(9, (value) => Array(10).fill(value)), "limit"],
  "endless getters": [endless(), "limit"],
  "a throwing getter": [withGetter(throwing(new Error("no"))), "unreadable"],
  "a getter that throws null": [withGetter(throwing(null)), "unreadable"],
  "a getter that throws an error like ours": [withGetter(throwing(fileError)), "unreadable"],
  "a getter that throws a revoked proxy": [withGetter(throwing(revoked.proxy)), "unreadable"],
  "a getter that overflows the stack": [withGetter(overflow), "unreadable"],
  "a throwing proxy": [new Proxy({}, { ownKeys: throwing(new Error("no")) }), "unreadable"],
  "a revoked proxy": [revoked.proxy, "unreadable"],
};

const method = (owner, name) => (value) => owner[name](value);
const methods = (owner, names) => names.split(" ").map((name) => [name, method(owner, name)]);
const ENTRIES = [
  ...methods(B, "scores resolve odds preview advise holdOdds fight openFight rulings roll share readShared"),
  ...methods(B.malefices, "test order groupShot initiative confrontation openConfrontation"),
  ...methods(fight, "do status actions preview advise holdOdds log stored"),
  ...methods(confrontation, "do log stored"),
  ["rulings, last", (value) => B.scores(ana, value)],
  ["a command's field", (value) => fight.do({ type: "add", character: value })],
  ["an opponent's id", (value) => fight.actions("ana", value)],
];

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  return undefined;
}

for (const [name, [value, code]] of Object.entries(BAD)) {
  test(`${name} is refused everywhere`, () => {
    assert.throws(() => B.scores({ ...ana, level: value }), { code, path: /^level/ });
    for (const [entry, call] of ENTRIES) {
      const error = errorOf(() => call(value));
      assert.ok(isBoutoirError(error), `${entry} gave ${inspect(error)}`);
      assert.ok(error.message.length < 1000, `${entry} gave a message of ${error.message.length} characters`);
    }
    assertStillWorks();
  });
}

// A throw through Rust's frames leaks some of its stack, and kills the core after a few thousand.
test("the core outlives 50,000 bad calls", () => {
  const values = ["NaN", "null", "a cycle", "a throwing getter", "a __proto__ key"].map((name) => BAD[name][0]);
  for (let call = 0; call < 50_000; call++) {
    const [, entry] = ENTRIES[Math.floor(call / values.length) % ENTRIES.length];
    assert.throws(() => entry(values[call % values.length]), isBoutoirError);
    if (call % 1000 === 0) assertStillWorks();
  }
  assertStillWorks();
});

test("a getter is read once, and may itself call the core", () => {
  let reads = 0;
  const character = {
    ...ana,
    get level() {
      return ++reads + fight.view().combatants.length + 3;
    },
  };
  const before = fight.history().done;
  fight.do({ type: "edit", id: "ana", character });
  assert.deepEqual([reads, fight.history().done, fight.view().combatants[0].character.level], [1, before + 1, 5]);
});

test("a host page's toJSON on a prototype changes nothing", (t) => {
  // Old versions of Prototype.js add this one.
  // oxlint-disable-next-line no-extend-native
  Array.prototype.toJSON = () => "[]";
  t.after(() => delete Array.prototype.toJSON);
  const actor = { cma: 0, feats: ["trip"] };
  assert.equal(B.resolve({ manoeuvre: "trip", actor, opponent: { cmd: 10 } }).provokes, false);
});

test("a save nested without end is refused", () => {
  assert.throws(() => B.openFight('{"steps":' + "[".repeat(1_000_000)), { code: "notJson" });
  assert.equal(B.scores(ana).cma.total, 9);
});
