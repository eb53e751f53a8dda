// The duel. Ana has CMA +9 and CMD 20; Morgal, a magic-user, CMA +3 and CMD 16.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, open } from "../support/browser.mjs";
import { face, openScreen, pick, press, reads, settled, told, unfold } from "../support/page.mjs";

async function openDuel(t, options) {
  const page = await openScreen(t, "", options);
  const [attacker, defender] = [0, 1].map((index) => page.locator(".duellist").nth(index));
  return { page, attacker, defender, needs: page.locator(".needs").last() };
}

const field = (side, label) => side.getByLabel(label, { exact: true });

async function fillFolded(side, values) {
  await unfold(side, "More");
  for (const [label, value] of Object.entries(values)) await field(side, label).fill(value);
}

test("CMA and CMD follow each keystroke, with their terms", async (t) => {
  const { attacker } = await openDuel(t);
  await reads(attacker.locator(".scores"), "CMA+9STR +4, level +5CMD20base 10, STR +4, DEX +1, level +5");
  await field(attacker, "Strength").fill("18/76");
  await reads(attacker.locator(".score output"), "+10 21");
  await field(attacker, "Class").fill("moine");
  await reads(attacker.locator(".score output"), "+12 23");
});

test("a wrong or half-typed value gets a message and no number, and the roll survives it", async (t) => {
  const { page, attacker } = await openDuel(t);
  await face(page, 12);
  for (const [label, slip, message, fixed] of [
    ["Strength", "18/", /^Strength: “18\/” is not a number/, "17"],
    ["Strength", "26", /^Strength: From 1 to 25/, "17"],
    ["Level", "", /^Level: Needed/, "5"],
    ["Class", "🐗".repeat(30_000), /100 characters at most/, "Fighter"],
    ["Class", "M", /ambiguous: mage or monk or monster/, "Fighter"],
  ]) {
    await field(attacker, label).fill(slip);
    await reads(attacker.locator(".error"), message);
    await reads(attacker.locator(".score output"), "— —");
    assert.equal(await page.locator(".result").count(), 0);
    await field(attacker, label).fill(fixed);
    await told(page, "Ana pushes Morgal back 25 ft.");
  }
});

test("a bull rush is recomputed with the same roll, and played to the Acrobatics check", async (t) => {
  const { page, attacker, needs } = await openDuel(t);
  await reads(needs, "Needs 7 or more 70% · d20+9 against 16");
  await face(page, 12);
  await unfold(page, "The sum and the rule");
  await reads(page.locator(".sum"), /^d20 12, STR \+4, level \+5 = 21 against 16 .*margin \+5$/);
  await press(page, "Bonus: more");
  await told(page, "Ana pushes Morgal back 30 ft.");
  await press(page, "5 ft per 5 points");
  await told(page, "Ana pushes Morgal back 10 ft.");
  await press(page, "Fall together");
  await told(page, "Ana and Morgal fall together.");
  await fillFolded(attacker, { Acrobatics: "4" });
  await press(page, "Acrobatics, to stay up");
  await face(page, 11);
  await told(page, "Ana fails at Acrobatics, and falls too.");
  await face(page, 12);
  await told(page, "Ana stays up.");
  await reads(page.locator(".states"), "Morgal: prone, AC worse by 4, to hit −4.");
  await page.locator('[data-face="5"]').first().click();
  await reads(page.locator(".result .verdict"), "Ana fails to push Morgal back.");
});

test("the roll button plays a face of the grid", async (t) => {
  const { page } = await openDuel(t);
  await press(page, "Roll the d20");
  const rolled = Number(await page.locator(".die [aria-pressed=true]").getAttribute("data-face"));
  await told(
    page,
    rolled < 7 ? "Ana fails to push Morgal back." : `Ana pushes Morgal back ${Math.max(5, 5 * (rolled - 7))} ft.`,
  );
});

test("a charge kept on paper takes the player's word, and its damage roll", async (t) => {
  const { page, attacker, needs } = await openDuel(t);
  await unfold(attacker, "More");
  await field(attacker, "Weapon").selectOption("thrustingPolearm");
  await pick(page, "charge");
  await reads(needs, "Roll the attack at +2, then say:");
  await press(page, "Hit");
  await told(page, "Ana charges Morgal and hits (damage +2, then ×1.5); Ana’s AC is worse by 2 for a round.");
  await page.getByLabel("Damage rolled").fill("7x");
  await reads(page.locator("#damage-roll-error"), "“7x” is not a number.");
  await page.getByLabel("Damage rolled").fill("7");
  await told(page, /Morgal takes 14 damage/);
});

test("a polearm's counter-charge, thrown with a real die, stops the charge", async (t) => {
  const { page, attacker, defender, needs } = await openDuel(t);
  await fillFolded(attacker, { THAC0: "16", AC: "4" });
  await fillFolded(defender, { THAC0: "19", AC: "8" });
  await field(defender, "Weapon").selectOption("thrustingPolearm");
  await pick(page, "charge");
  await reads(needs, /^Needs 6 or more/);
  await face(page, 6);
  await unfold(page, "Morgal may counter-charge");
  await face(page.locator(".opportunity"), 14);
  await told(page, /^Ana charges Morgal and hits .*Morgal’s opportunity attack misses/);
  await face(page.locator(".opportunity"), 15);
  await told(page, /^Morgal stops Ana’s charge, and both lose the round; Ana’s AC/);
  await reads(
    page.locator(".struck, .sum, .opportunity .thrower b"),
    "Needs 15 or more Opportunity attack: d20 15 → 15 against 15",
  );
  await press(page, "Defender is ready");
  await told(page, /^Ana charges Morgal and hits \(damage \+2\); Ana’s AC/);
});

test("a failed charging bull rush is blocked or sidestepped", async (t) => {
  const { page } = await openDuel(t);
  await pick(page, "chargingBullRush");
  await face(page, 4);
  await press(page, "Block");
  await told(page, "Morgal blocks, and stays face to face with Ana.");
  await press(page, "Sidestep");
  await told(page, /^Morgal sidesteps; Ana ends up 10 ft behind; Ana is flanked; Ana’s AC is worse by 2/);
});

test("a grapple goes on through maintain, damage, pin, escape and reverse", async (t) => {
  const { page, needs } = await openDuel(t);
  await pick(page, "grapple");
  await face(page, 7);
  await told(page, "Ana grabs and holds Morgal.");
  // Round 1: free on 19-20, or else on Ana's natural 1: 0.1 + 0.9 × 0.05.
  await reads(page.locator(".chart li").first(), /^Round 1\s*1[45]%$/);
  await press(page, "Ana: Maintain");
  await face(page, 2);
  await press(page, "Deal damage");
  await face(page, 3);
  await told(page, "Morgal takes 7 damage.");
  await press(page, "Put on the ground");
  await told(page, "Morgal falls prone.");
  await press(page, "Pin");
  await press(page, "Morgal: Escape");
  await reads(needs, /^Needs a 20/);
  await face(page, 20);
  await told(page, "Morgal breaks free of Ana.");
  await press(page, "Move away");
  await told(page, "Morgal moves away, with no opportunity attack.");
  await press(page, "Reverse the hold");
  await face(page, 17);
  await told(page, "Morgal reverses the hold, and now holds Ana.");
});

test("an escape can be played from a hold that was taken on paper", async (t) => {
  const { page, needs } = await openDuel(t);
  await unfold(page, "Already in a hold?");
  await press(page, "Ana holds Morgal");
  await press(page, "Morgal: Escape");
  await reads(needs, /^Needs 19 or more/);
});

test("a trip's grid tells each face apart without colour, and size leaves only the 20", async (t) => {
  const { page, defender, needs } = await openDuel(t);
  await fillFolded(defender, { Legs: "6" });
  await pick(page, "trip");
  // +9 - 8 against 16: 15 succeeds, and 5 or less fails by 10.
  const marks = await page.locator(".die button").evaluateAll((faces) => faces.map(({ dataset }) => dataset.mark));
  assert.equal(marks.join(""), "▼".repeat(5) + "×".repeat(9) + "✓".repeat(6));
  await reads(page.locator("[data-manoeuvre=trip]"), /30%15\+ · OA fall 25%/);
  await face(page, 5);
  await told(page, "Ana fails to trip Morgal; Ana falls prone.");
  await field(defender, "Size").selectOption("huge");
  await reads(needs, /^Natural 20 only/);
});

test("only the circumstances that matter show", async (t) => {
  const { page } = await openDuel(t);
  const circumstances = page.locator(".circumstances");
  await pick(page, "grapple");
  await reads(circumstances, "−Bonus+0+Flanking−Allies0+");
  await pick(page, "chargingBullRush");
  await reads(circumstances, "−Bonus+0+Flanking−Distance20′+HastedMounted");
});

test("a forbidden manoeuvre says why, and can be overruled", async (t) => {
  const { page, attacker } = await openDuel(t);
  await unfold(attacker, "More");
  await field(attacker, "Shield").selectOption("shield");
  await reads(page.locator(".barred-why"), "Grapple: Ana carries a shield.");
  await pick(page, "grapple");
  assert.equal(await page.locator(".die").count(), 0);
  await press(page, "Allow it anyway");
  await face(page, 7);
  await told(page, "Ana grabs and holds Morgal.");
});

test("characters, rulings, language and theme survive a reload", async (t) => {
  const { page, attacker, defender } = await openDuel(t, { locale: "fr-CA" });
  await field(attacker, "Niveau").fill("6");
  await page.getByRole("link", { name: "Règles" }).click();
  await press(page, "Meilleure de FOR et DEX");
  await press(page, "Sombre");
  await press(page, /^EN/);
  await page.getByRole("link", { name: "Duel" }).click();
  await page.reload();
  await reads(attacker.locator(".score output"), "+10 21");
  await reads(defender.locator(".score").first(), "CMA+6DEX +3, level +3");
  assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]), [
    "en",
    "dark",
  ]);
});

test("if the wasm cannot start, the page says why", async (t) => {
  const before = (page) => page.addInitScript(() => delete globalThis.WebAssembly);
  const page = await open(t, "www/index.html", { before });
  await reads(page.getByRole("alert"), /cannot start.*WebAssembly/);
});

test("the page says what it lacks only when its script did not run", async (t) => {
  const isShown = async (context) =>
    (await open(t, "www/index.html", { context })).getByText("Unzip the whole download").isVisible();
  assert.deepEqual([await isShown({ javaScriptEnabled: false }), await isShown({})], [true, false]);
});

test("a hold and its allies outlast a look at the rulings, and a reload", async (t) => {
  const { page, needs } = await openDuel(t);
  await pick(page, "grapple");
  await press(page, "Allies: more");
  await face(page, 5);
  await page.getByRole("link", { name: "Rulings" }).click();
  await page.getByRole("link", { name: "Duel" }).click();
  await page.reload();
  await press(page, "Ana: Maintain");
  await reads(needs, /d20\+16 against 16/);
});

test("editing a character in a hold never undoes it, and the holder can let go", async (t) => {
  const { page, attacker, needs } = await openDuel(t);
  await pick(page, "grapple");
  await face(page, 7);
  await press(page, "Ana: Maintain");
  for (const strength of ["1", "", "18"]) await field(attacker, "Strength").fill(strength);
  await reads(needs, /d20\+15 against 16/);
  await face(page, 10);
  await press(page, "Pin");
  await press(page, "Ana: Maintain");
  await face(page, 10);
  await reads(page.locator(".choices button"), "Deal damage Move or turn Put on the ground");
  await press(page, "Let go");
  await reads(page.locator("boutoir-duel .states, .hold"), "");
});

test("allies count in the hold's chart, and go on to a reversal", async (t) => {
  const { page } = await openDuel(t);
  await pick(page, "grapple");
  await face(page, 10);
  await press(page, "Morgal: Escape");
  await press(page, "Allies: more");
  await press(page, "Allies: more");
  // Free on 15 to 20, or else on Ana's natural 1: 0.3 + 0.7 × 0.05.
  await reads(page.locator(".chart li").first(), /^Round 1\s*3[34]%$/);
  await face(page, 16);
  await press(page, "Reverse the hold");
  await face(page, 14);
  await reads(page.locator(".sum").last(), /= 21 against 20/);
});

test("the modifier is spelt out before the roll, and a failure by size says so", async (t) => {
  const { page, defender } = await openDuel(t);
  await field(defender, "Size").selectOption("huge");
  await fillFolded(defender, { Legs: "4" });
  await pick(page, "trip");
  await reads(page.locator(".thrower .terms"), "STR +4, level +5, size −4, legs −4");
  await face(page, 19);
  await told(page, "Ana fails to trip Morgal (the target is too big for anything but a natural 20).");
});

async function openBlind(t, options) {
  const duel = await openDuel(t, options);
  await duel.defender.locator(".seat").selectOption({ index: 1 });
  await duel.page.reload();
  return { ...duel, blind: duel.page.locator(".blind .verdict") };
}

test("once entered, a character opens on the scores and the whole die, and rolls in two taps", async (t) => {
  const { page, blind } = await openBlind(t);
  await pick(page, "trip");
  await settled(page);
  const bottom = await page.locator(".die").evaluate((die) => die.getBoundingClientRect().bottom + scrollY);
  assert.ok(bottom <= 640, `the die ends at ${bottom}`);
  await reads(page.locator(".score output"), "+9 20 — —");
  await face(page, 12);
  await reads(blind, "21: succeeds against CMD 21 or less; against 31 or more you fall.");
  await assertAccessible(page);
});

test("a blind roll is completed by the CMD typed in its tile, with the same die", async (t) => {
  const { page, blind } = await openBlind(t);
  await face(page, 12);
  await reads(blind, "21: succeeds against CMD 21 or less; against 16 or less you may bring them down.");
  await page.getByLabel("The defender’s CMD").fill("15");
  await told(page, "Ana pushes the defender back 30 ft.");
});

test("a blind roll plays on through the hold on the GM's word", async (t) => {
  const { page, blind } = await openBlind(t);
  await pick(page, "grapple");
  await face(page, 12);
  await press(page, "Succeeds");
  await told(page, "Ana grabs and holds the defender.");
  await press(page, "Ana: Maintain");
  await face(page, 20);
  await reads(blind, "34 (natural 20): succeeds against any CMD.");
  await press(page, "Pin");
  await press(page, "The defender is free");
  await press(page, "New attempt");
  await unfold(page, "Already in a hold?");
  await press(page, "The defender holds Ana");
  await press(page, "Ana: Escape");
  await face(page, 10);
  await reads(blind, "17: succeeds against CMD 17 or less.");
});

test("in French, the nameless are common nouns", async (t) => {
  const { page } = await openBlind(t, { locale: "fr-FR" });
  await pick(page, "trip");
  await reads(page.locator(".reminder summary"), /^Provoque une attaque d’opportunité du défenseur/);
  await face(page, 12);
  await press(page, "Réussite");
  await told(page, "Ana fait tomber le défenseur.");
});

test("either side is picked from the party, and whoever gave way can come back", async (t) => {
  const page = await openScreen(t, "fight");
  await press(page, "Try four against six");
  await page.getByRole("link", { name: "Duel" }).click();
  const [attacker, defender] = ["Who attacks", "Who defends"].map((label) => page.getByLabel(label));
  await attacker.focus();
  await attacker.selectOption({ label: "Fouine" });
  await defender.selectOption({ index: 1 });
  await pick(page, "attack");
  await face(page, 12);
  await reads(page.locator(".blind .verdict"), "12: hits AC 7 or worse.");
  await defender.selectOption({ label: "Morgal" });
  await reads(page.locator(".score output"), "+4 19 +3 16");
});

test("a wrong value in a field that the roll does not use is told, and blocks nothing", async (t) => {
  const { page, attacker } = await openDuel(t);
  await fillFolded(attacker, { THAC0: "16/14" });
  await reads(attacker.locator(".error"), /16\/14/);
  await face(page, 12);
  await told(page, "Ana pushes Morgal back 25 ft.");
});

test("a fall counts on the next roll, until the fallen one stands up", async (t) => {
  const { page, blind } = await openBlind(t);
  await press(page, "The two sheets");
  await page.getByLabel("THAC0").fill("15");
  await pick(page, "trip");
  await face(page, 12);
  await press(page, "Succeeds");
  await pick(page, "attack");
  await face(page, 14);
  await reads(page.locator(".blind"), /Already counted: AC worse by 4\./);
  await press(page, "Miss");
  await press(page, "Play on from here");
  await face(page, 14);
  // 15 − 14 is AC 1, and prone is 4 worse.
  await reads(blind, /hits AC −3 or worse/);
  await press(page, "The defender stands up");
  await face(page, 14);
  await reads(blind, /hits AC 1 or worse/);
});
