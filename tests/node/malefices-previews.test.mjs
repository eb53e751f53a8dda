// What the core tells a screen before a sheet is added, a declaration made or a die rolled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../pkg/index.mjs";

const { malefices } = await load();

/** Irma is about to attack the thug, who declared a dodge. */
function attackBy(irma, kind) {
  const game = malefices.confrontation({
    cast: [
      { id: "irma", character: { side: "party", ...irma } },
      { id: "thug", character: { initiative: 1, thresholds: { parry: 13, dodge: 13 } } },
    ],
  });
  game.do({ type: "begin" });
  game.do({ type: "declare", actions: [{ kind: "dodge" }] });
  game.do({ type: "declare", actions: [{ kind, target: "thug" }] });
  game.do({ type: "noSpecials" });
  return game;
}

const letters = ({ faces }) => faces.map((level) => (level === "fumble" ? "!" : level[0])).join("");

test("a preview gives the level of each face, with every modifier", () => {
  const game = attackBy({ initiative: 12, thresholds: { blade: 13 } }, "blade");
  assert.equal(letters(game.preview()), "csssnnnnnnnnnffffff!");
  assert.equal(letters(game.preview({ defence: "parry" })), "cssnnnnnnffffffffff!");
  assert.equal(game.preview({ defence: "dodge", bonus: -2 }).needs, 11);
  game.do({ type: "dodge", level: "critical" });
  assert.equal(game.preview({ threshold: "15" }).needs, 9);
  assert.throws(() => game.preview({ defence: "parry" }), { reasons: [{ code: "alreadyDefended" }] });
  assert.throws(() => game.preview({ threshold: "x" }), { code: "notANumber", path: "threshold" });
  assert.throws(() => malefices.confrontation().preview(), { reasons: [{ code: "notNow" }] });
});

for (const [kind, wounds, threshold, woundPenalty] of [
  ["unarmed", 0, 12, 0],
  ["blade", 3, 12, 0],
  ["blade", 4, 12, -1],
  ["blade", 5, 11, -2],
  ["unarmed", 11, 8, -8],
  ["shot", 11, 14, 0],
]) {
  test(`Aptitudes physiques 11, Habileté 14 and Constitution ${12 - wounds} give ${kind} ${threshold}`, () => {
    const game = attackBy({ physique: 11, skill: 14, constitution: 12 }, kind);
    game.do({ type: "damage", id: "irma", amount: wounds });
    const preview = game.preview();
    assert.deepEqual([preview.threshold, preview.woundPenalty, preview.derived], [threshold, woundPenalty, true]);
    assert.equal(game.view().cue.threshold, null);
    assert.throws(() => game.do({ type: "attack", d20: 5 }), { code: "missing", path: "threshold" });
  });
}

test("a threshold on the sheet wins over a derived one", () => {
  const preview = attackBy({ physique: 11, skill: 14, constitution: 3, thresholds: { blade: 9 } }, "blade").preview();
  assert.deepEqual([preview.threshold, preview.woundPenalty, preview.derived], [9, 0, false]);
});

test("a plan counts the actions left, and lists the other side first", () => {
  const game = attackBy({ initiative: 12, actions: 3 }, "shot");
  game.do({ type: "add", id: "abbot", character: { side: "party", initiative: 20 } });
  game.do({ type: "setState", id: "irma", state: "prepared" });
  const expected = { free: 2, targets: ["thug", "abbot"], soleOpponent: "thug", wastesShot: true };
  assert.deepEqual(game.plan("irma", [{ kind: "move" }]), expected);
  assert.equal(game.plan("irma", [{ kind: "shot", target: "thug" }]).wastesShot, false);
  assert.equal(game.plan("thug").soleOpponent, null);
});

const faults = (form) => malefices.inspect(form).problems.map(({ path, code }) => `${path} ${code}`);

test("every fault of a sheet is told at once", () => {
  assert.deepEqual(faults({ constitution: "huit", thresholds: { dodge: "?" }, weapons: { shot: { special: "x" } } }), [
    "constitution notANumber",
    "thresholds.dodge notANumber",
    "weapons.shot.normal missing",
    "weapons.shot.special notANumber",
    "weapons.shot.critical missing",
    "initiative missing",
  ]);
  assert.deepEqual(faults({ physique: "dix", skill: 9 }), ["physique notANumber"]);
  assert.deepEqual(faults({ initiative: 9, normal: 1 }), ["normal unknownKey"]);
  assert.deepEqual(faults({ initiative: " 12 " }), []);
  assert.throws(() => malefices.inspect([]), { code: "wrongType" });
});

test("a sheet shows what its attributes give, and what each action takes", () => {
  const { initiative, deeds } = malefices.inspect({ physique: "10", skill: "13", constitution: 7 });
  assert.equal(initiative, 11);
  assert.deepEqual(deeds.map(Object.values), [
    ["unarmed", true, true, 10, null],
    ["blade", true, true, 10, null],
    ["shot", true, true, 13, null],
    ["parry", false, true, null, -4],
    ["dodge", false, true, null, -4],
    ["move", false, false, null, null],
  ]);
});
