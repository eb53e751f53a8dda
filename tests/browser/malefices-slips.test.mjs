// On the Maléfices screen, nobody and nothing is lost, and nothing is said that did not happen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "../support/browser.mjs";
import { declare, table, tableAfter } from "../support/malefices.mjs";
import { doubleTap, reads, settled, TOUCH, unfold } from "../support/page.mjs";

const WEAPON = { normal: 3, special: 5, critical: 8 };
/** They declare from Léonie up. */
const CAST = {
  Armand: { side: "party", initiative: 14, constitution: 12, thresholds: { blade: 13 }, weapons: { blade: WEAPON } },
  Apache: { initiative: 11, constitution: 10, thresholds: { dodge: 12 } },
  Léonie: { side: "party", initiative: 9, thresholds: { shot: 12 }, weapons: { shot: WEAPON } },
};
const NO_SPECIALS = "Nobody has a special action";
const inPhaseIII = (...actions) => ["begin", ...actions.map((deeds) => declare(...deeds)), "noSpecials"];
const ALL_MOVE = inPhaseIII(["move"], ["move"], ["move"]);
const DUEL = inPhaseIII([], [], ["blade Apache"]);
const MELEE = { type: "engage", id: "Armand", other: "Apache" };

test("one who joins in phase III is asked about, and acts in their place or waits", async (t) => {
  const { page, tap, add, asks, role } = await tableAfter(t, CAST, ALL_MOVE);
  await tap("Add");
  await add("Agent", 10);
  await page.reload();
  await asks("Does Agent act in this sequence?");
  await tap("Yes", "Move", "That is all", "Add");
  await add("Baron", 13);
  await tap("No, from the next one");
  await role("Baron").getByText("next sequence").waitFor();
  for (const name of ["Armand", "Apache", "Agent", "Léonie"]) {
    await asks(`${name} moves`);
    await tap("Done");
  }
  await asks("Léonie declares");
});

test("one who joins in phase II declares first, and gives up an action for a spell", async (t) => {
  const { tap, add, asks, sees } = await tableAfter(t, CAST, ALL_MOVE.slice(0, -1));
  await tap("Add");
  await add("Mage", 2);
  await tap("Yes", "Move", "Dodge");
  await asks("Mage: a special action?");
  await tap("Cast a spell");
  await sees("which one is given up?");
});

test("damage with no figures waits for its answer, in view on a desktop, and stays with its victim", async (t) => {
  const punches = inPhaseIII(["unarmed Apache", "unarmed Armand"], [], []);
  const { page, button, field, tap, asks, role, log } = await tableAfter(t, CAST, punches, { viewport: DESKTOP });
  await tap("Success");
  await field("Another amount").fill("11");
  await role("Léonie").click();
  await tap("On the ground", "Close");
  await page.reload();
  await asks("Damage to Apache");
  assert.equal(await field("Another amount").inputValue(), "11");
  const [input, bar] = [await field("Another amount").boundingBox(), await page.locator(".bar").boundingBox()];
  assert.ok(input.y + input.height <= bar.y);
  await tap("Deduct", "Success");
  await asks("Damage to Armand");
  assert.equal(await field("Another amount").inputValue(), "");
  await tap("Do not count");
  await button("Nothing").waitFor();
  assert.match(
    await log(),
    /^No damage is counted for Armand\..*Apache takes 11 damage\. Apache is at −1 Constitution/,
  );
});

test("a reload keeps the chosen defence, its bonus and its threshold, and the log states the −4", async (t) => {
  const { page, field, tap, tells } = await tableAfter(t, CAST, DUEL);
  await tap("Parry undeclared, −4");
  await field("Threshold").fill("15");
  await page.locator(".tester .stepper button").last().click();
  await page.reload();
  await tap(12);
  await tells("Apache tries an undeclared parry, at −4: success (12 against 12).");
});

test("a half-made declaration outlasts a reload, and Undo takes it back before any step", async (t) => {
  const { page, button, tap, asks, tells } = await tableAfter(t, CAST, ["begin", declare()]);
  await tap("Dodge", "Blade");
  await page.reload();
  await button("Léonie").waitFor();
  await tap("↶ Undo", "Move");
  await tells("Apache declares: dodge, move.");
  await tap("Parry", "↶ Undo");
  await asks("Armand declares");
  await reads(page.locator(".slots"), /^one action ?one action$/);
});

test("Begin adds someone who was typed, stops at a fault, and is not offered under a sheet", async (t) => {
  const { page, button, field, tap, add, asks, sees, role } = await table(t);
  await add("Armand", 14);
  await role("Armand").click();
  await field("Name").waitFor();
  assert.equal(await button("Begin").count(), 0);
  await page.keyboard.press("n");
  await tap("Close");
  await field("Name").fill("Léonie");
  await page.reload();
  await tap("Begin");
  await sees("Needed.", ".field:focus-within");
  await field("Initiative").fill("9");
  await tap("Begin");
  await asks("Léonie declares");
});

test("a prepared shot is mentioned, is not repeated away, and is only lost knowingly", async (t) => {
  const prepare = { type: "announce", special: { kind: "prepareShot" } };
  const before = ["begin", declare("dodge"), declare(), declare(), prepare, "noSpecials", "perform"];
  const { button, tap, asks, sees, tells } = await tableAfter(t, CAST, before);
  await sees("A shot is ready. Declare it, or it is lost.");
  assert.equal(await button("Same as last sequence").count(), 0);
  await tap("Dodge", "Parry");
  await asks("Léonie declares");
  await tap("Take back: parry", "Shot", "Nothing", "Nothing", "Cast a spell");
  await tap("shot → Apache loses the prepared shot", "No other special action", "Done");
  await tells("Léonie’s prepared shot was not fired, and is lost. Sequence 3 begins.");
});

test("a draw leaves out whoever has left, and a draw of one asks for no die", async (t) => {
  const shot = [MELEE, ...inPhaseIII(["shot Apache"], [], []), { type: "attack", level: "normal" }];
  const { page, tap, sees, tells, role } = await tableAfter(t, CAST, shot);
  await sees("a real d2");
  await role("Armand").click();
  await tap("Has left", "Close");
  await reads(page.locator(".stage button"), "Apache");
  assert.doesNotMatch(await page.locator(".stage").textContent(), /d1/);
  await tap("Apache");
  await tells(/^The shot finds Apache\./);
});

test("Out of action, switched on and off, costs no turn", async (t) => {
  const { tap, asks, role } = await tableAfter(t, CAST, [MELEE, ...ALL_MOVE, { type: "move", stay: true }]);
  await role("Apache").click();
  await tap("Out of action", "Out of action", "Close");
  await asks("Apache moves");
  await role("Apache")
    .getByText(/Melee\s1/)
    .waitFor();

  await role("Apache").click();
  await tap("Out of action", "On the ground", "Out of action", "Close");
  await asks("Does Apache act in this sequence?");
  await tap("Yes", "Done");
  await asks("Léonie moves");
  // The last to act takes the whole sequence with her.
  await role("Léonie").click();
  await tap("Out of action", "Out of action", "Close");
  await asks("Léonie moves");
});

test("namesakes are told apart, a name cannot be cleared, and no Initiative is lost to a switch", async (t) => {
  const { page, field, tap, add, sees, role, order } = await table(t);
  await add("Apache", 12);
  await add("Apache", 11);
  await role("Apache 2").click();
  await field("Name").fill(" ");
  await tap("Save");
  await sees("Needed.", ".field:focus-within");
  await field("Name").fill("Apache");
  await reads(page.locator(".panel .error:not(:empty)"), /twice/);
  await field("Name").fill("Gaston");
  await tap("Initiative from the attributes");
  await field("Habileté").fill("8");
  await page.reload();
  await tap("Initiative from the attributes");
  assert.equal(await field("Initiative").inputValue(), "11");
  await tap("Close");
  await page.getByRole("alertdialog").waitFor();
  await page.keyboard.press("Escape");
  await tap("Save");
  await role("Gaston").waitFor();
  assert.deepEqual(await order(), ["Apache", "Gaston"]);
});

test("a save's namesakes are numbered, and someone with no name is not called by a made-up id", async (t) => {
  const { page, field, tap, role } = await tableAfter(t, CAST, [
    { type: "add", character: { initiative: 1 } },
    { type: "add", id: "second-apache", character: { name: "Apache", initiative: 2 } },
    "begin",
  ]);
  await role("Apache (2)").waitFor();
  await role("Unnamed 4").click();
  await unfold(page, "Edit the sheet");
  await field("Initiative").fill("20");
  await tap("Save");
  await reads(page.locator(".latest"), "Unnamed 4’s sheet is changed.");
});

test("a blow that fells offers no trade and no phase IV, and the page says that a side is out", async (t) => {
  const { tap, asks, sees, tells } = await tableAfter(t, CAST, [{ type: "damage", id: "Apache", amount: 7 }, ...DUEL]);
  await tap(1);
  await tells(/Apache is out of action\. Apache is out of the melee\. Sequence 2 begins\.$/);
  await sees("No foe is left in the fight.");
  await tap("↶ Undo");
  await asks("Armand attacks Apache");
  await tap(1, "New confrontation");
  await asks("Which foes stay?");
});

test("a double tap answers for one character, and passes one phase", async (t) => {
  const { page, button, tap, asks, sees } = await tableAfter(t, CAST, ["begin"], TOUCH);
  for (const [name, title] of [
    ["Nothing", "Apache declares"],
    ["Nothing", "Armand declares"],
    ["Blade", "Armand declares"],
    ["That is all", "Léonie: a special action?"],
    ["None", "Apache: a special action?"],
    [NO_SPECIALS, "Armand attacks Apache"],
    ["20, critical failure", "Léonie declares"],
    ["Switch to order only", "Léonie declares"],
    ["Next name", "Apache declares"],
    ["Next phase", "Léonie: a special action?"],
    ["Next phase", "Armand acts"],
  ]) {
    await doubleTap(button(name));
    await reads(page.locator(".stage h3"), new RegExp(`^${title.replace("?", "\\?")}`));
  }
  await tap("Next phase");
  await asks("Armand: an extra move?");
  await sees("Sequence 2", ".tools");
});

test("a control that stays does not move when it is tapped", async (t) => {
  const { page, button, tap } = await tableAfter(t, CAST, ["begin"]);
  const assertStill = async (...names) => {
    for (const name of names) {
      const before = await button(name).boundingBox();
      await tap(name);
      await settled(page);
      assert.deepEqual(await button(name).boundingBox(), before, name);
    }
  };
  await tap("Move", "↶ Undo");
  await assertStill("Nothing", "Dodge", "Parry", "Blade");
  await tap("That is all", NO_SPECIALS);
  await assertStill(
    "Attack no defence",
    "Parry declared",
    "Dodge declared",
    "Another target, or drop it",
    "Another target, or drop it",
  );
});

test("someone with no Constitution is given one where wounds are entered, and a half-edited sheet keeps it", async (t) => {
  const { page, field, tap, sees, role, check } = await tableAfter(t, CAST, ALL_MOVE);
  await role("Léonie").click();
  await unfold(page, "Edit the sheet");
  await field("Initiative").fill("8");
  await tap("Set");
  await sees("Needed.", ".amount");
  await check();
  await field("Constitution, to count wounds").fill("11");
  await tap("Set");
  await field("Points").fill("4");
  await tap("Wound", "Save");
  await reads(role("Léonie"), /8\s+Léonie Con\.\s7\/11/);
});

test("the attribute chosen for one parry serves the next character's, but not a dodge or a sheet's own", async (t) => {
  const cast = {
    Armand: { side: "party", physique: 14, skill: 15 },
    Apache: { physique: 11, skill: 9 },
    Baron: { physique: 8, skill: 8, thresholds: { parry: 5 } },
  };
  const blows = inPhaseIII(["parry"], ["blade Armand", "parry"], ["blade Apache", "blade Baron"]);
  const { button, field, tap, sees } = await tableAfter(t, cast, blows);
  await tap("9 Habileté", 16, 19);
  await sees("Baron needs 5 or less.");
  await tap(16, 19, "Parry undeclared, −4");
  await sees("Armand needs 11 or less. Derived.");
  await field("Threshold").fill("");
  await button("14 Aptitudes phys.").waitFor();
  await tap("Dodge undeclared, −4");
  await sees("Armand rolls: give the result, or a threshold.");
});
