// Adding and editing combatants: pasted, typed, or from a prepared encounter.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "../../pkg/index.mjs";
import { assertAccessible, PHONE } from "../support/browser.mjs";
import { openScreen, press, reads, unfold } from "../support/page.mjs";
import { eventually } from "../support/waiting.mjs";

const B = await load();

const ORCS = "6 orcs (AC 6; MV 9; HD 1; hp 7, 6, 5, 3x4; THAC0 19; #AT 1; Dmg 1-8)";
const OGRE = "Ogre: AC 5; HD 4+1; hp 22; D 1-10; SZ L";
const PARTY = `Ana, fighter 5, Str 17, Dex 12, AC 4, hp 38
Odo, thief 4, Str 9, Dex 17, AC 6, hp 15`;

const field = (page, label) => page.locator(".panel").getByLabel(label, { exact: true });
const paste = (page, text) => page.locator(".panel boutoir-paste-box textarea").fill(text);
const scene = (page, read) => page.locator("boutoir-fight-screen").evaluate(read);
const combatants = (page) => scene(page, ({ view }) => view.combatants);

/** Waits for these names and hit points on the board, in any order. */
function onBoard(page, expected) {
  return eventually(async () => {
    const found = (await combatants(page)).map(({ character, hp }) => `${character.name} ${hp}`);
    assert.deepEqual(found.sort(), expected.toSorted());
  });
}

async function openAdding(t, opener = "Add foes", options = {}) {
  const page = await openScreen(t, "fight", options);
  await press(page, opener);
  return page;
}

async function prepare(page, name, text) {
  await press(page, "Foes");
  await paste(page, text);
  await press(page, "Keep for later");
  await field(page, "Name of the encounter").fill(name);
  await press(page, "Keep");
  await page.getByRole("group", { name }).waitFor();
}

test("six orcs go from the clipboard to the board in three taps, and one undo takes them back", async (t) => {
  const page = await openAdding(t, "Add foes", { context: { permissions: ["clipboard-read", "clipboard-write"] } });
  await page.evaluate((text) => navigator.clipboard.writeText(text), ORCS);
  await press(page, "Paste");
  await reads(page.locator(".creature"), /^6 × Orcs.*HD 1 · AC 6 · THAC0 19 · hp 7, 6, 5, 4, 4, 4 · Damage 1-8/);
  await reads(page.locator(".creature"), /Size medium/);
  await assertAccessible(page);
  await press(page, "Add 6 to the fight");
  await onBoard(page, ["Orcs 1 7", "Orcs 2 6", "Orcs 3 5", "Orcs 4 4", "Orcs 5 4", "Orcs 6 4"]);
  await press(page, /Undo/);
  await onBoard(page, []);
});

test("a doubt is marked until it is corrected, and a reload loses nothing", async (t) => {
  const page = await openAdding(t);
  await paste(page, `2 leeches (AC 9 or 7; HD 2-5; hp 12, 9)\n${OGRE}`);
  await reads(page.locator(".doubts li").first(), "Hit dice: “HD 2-5” can be read several ways.");
  assert.ok(await page.getByRole("button", { name: "Add 3 to the fight" }).isDisabled());
  await press(page, /Leeches.*Incomplete/s);
  await field(page, "Hit dice").fill("2-");
  await reads(page.locator(".trio .error"), /^Hit dice: “2-” is not hit dice/);
  await field(page, "Hit dice").fill("3");
  await page.reload();
  await reads(page.locator(".doubts"), /^AC: one value was taken; see also “AC 9 or 7”\.$/);
  await reads(page.locator(".doubted label"), "AC");
  await assertAccessible(page);
  await press(page, "Add 3 to the fight");
  await onBoard(page, ["Leeches 1 12", "Leeches 2 9", "Ogre 22"]);
});

test("the form takes a count, and hit points as a list, as dice or not at all", async (t) => {
  const page = await openAdding(t);
  await field(page, "Name").fill("Rat");
  await field(page, "Hit points").fill("3, 2, 1");
  await page.getByRole("button", { name: "Add 3 to the fight" }).waitFor();
  await field(page, "How many").fill("20");
  await reads(page.locator(".trio .error"), "Give one figure, or 20.");
  await field(page, "Hit points").fill("");
  await field(page, "Hit dice").fill("1+10");
  for (const label of ["Hit dice", "AC", "THAC0", "Hit points", "Damage"])
    assert.equal(await field(page, label).getAttribute("inputmode"), null, `${label} needs more than digits`);
  await press(page, "Add 20 to the fight");
  await eventually(async () => assert.equal((await combatants(page)).length, 20));
  const rolled = (await combatants(page)).map(({ hp }) => hp);
  assert.ok(rolled.every((hp) => hp >= 11 && hp <= 18) && new Set(rolled).size > 1, rolled.join());
});

test("a party is pasted a line each, and takes what DEX is worth in one tap", async (t) => {
  const page = await openAdding(t, "Add to the party");
  await paste(page, PARTY);
  await press(page, /^Accept what DEX is worth in AC: Ana\s\+0, Odo\s−3$/);
  await press(page, "Add 2 to the fight");
  await onBoard(page, ["Ana 38", "Odo 15"]);
  const found = (await combatants(page)).map(({ side, character }) => `${side} ${character.dexAcBonus}`);
  assert.deepEqual(found, ["party 0", "party -3"]);
});

test("a member typed in the form leaves it open for the next", async (t) => {
  const page = await openAdding(t, "Add to the party");
  for (const [label, value] of Object.entries({
    Name: "Ana",
    Class: "dwarf",
    Level: "5",
    Strength: "18/76",
    Dexterity: "9",
    "Hit points": "40",
  }))
    await field(page, label).fill(value);
  assert.equal(await field(page, "Strength").getAttribute("inputmode"), null, "18/76 needs more than digits");
  await field(page, "Dexterity").fill("16");
  await unfold(page, "More");
  await field(page, "DEX on AC").fill("2");
  await press(page, /^Wrong sign/);
  await eventually(async () => assert.equal(await field(page, "DEX on AC").inputValue(), "-2"));
  await field(page, "Hit points").press("Enter");
  await reads(page.locator(".panel .notice p"), "Ana joins the fight.");
  await eventually(async () =>
    assert.ok(await field(page, "Name").evaluate((it) => it.matches(":focus") && it.value === "")),
  );
  await press(page, "Done");
  await onBoard(page, ["Ana 40"]);
});

test("a member's whole form is in view on a phone", async (t) => {
  const page = await openAdding(t, "Add to the party", { viewport: PHONE });
  const bar = await page.locator(".submit").boundingBox();
  for (const label of ["One character a line, or their codes", "Hit points", "Damage"]) {
    const { y, height } = await field(page, label).boundingBox();
    assert.ok(y + height <= bar.y, label);
  }
});

test("a monster pasted alone becomes the Duel's defender at once, and several are offered", async (t) => {
  const page = await openScreen(t, "duel", { context: { permissions: ["clipboard-read", "clipboard-write"] } });
  const name = page.getByRole("region", { name: "Defender" }).getByLabel("Name", { exact: true });
  await unfold(page, "Paste a monster");
  for (const text of [OGRE, `${ORCS}\nWolf: AC 7; HD 2+2`]) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await press(page, "Paste");
    await eventually(async () => assert.equal(await name.inputValue(), "Ogre"));
  }
  await press(page, /^Wolf/);
  await eventually(async () => assert.equal(await name.inputValue(), "Wolf"));
  await reads(page.locator("boutoir-paste-box .hint"), /^✓ .?Wolf/);
});

test("an encounter that was only looked over closes with no question, and a changed one asks", async (t) => {
  const page = await openAdding(t);
  await prepare(page, "Cave", OGRE);
  await press(page, /Change/);
  await press(page, "Cancel");
  await page.locator(".panel").waitFor({ state: "detached" });
  await press(page, "Add foes");
  assert.equal(await page.locator(".creature").count(), 0);
  await press(page, "Prepared (1)");
  await press(page, /Change/);
  await field(page, "Name of the encounter").fill("Den");
  await press(page, "Cancel");
  await page.getByRole("alertdialog").waitFor();
});

test("the same box takes several codes, and says what is wrong with one or with a text", async (t) => {
  const page = await openAdding(t, "Add to the party");
  const codes = ["Ana", "Odo"].map((name) => B.share({ character: { name, cma: 3, cmd: 14, hp: 9 } }));
  await paste(page, codes[0].slice(0, -6));
  await reads(page.locator("boutoir-paste-box .error"), /end is missing/);
  await paste(page, "The door is locked.");
  await reads(page.locator("boutoir-paste-box .hint"), /^No creature yet/);
  await paste(page, `Mine: ${codes[0]}\nAnd mine, ${codes[1]} Boutoir ~ Paul`);
  await press(page, "Add 2 to the fight");
  await onBoard(page, ["Ana 9", "Odo 9"]);
});

test("an encounter is kept, and comes as reinforcements or opens a new fight with the party's wounds", async (t) => {
  const page = await openAdding(t, "Add to the party");
  await paste(page, PARTY);
  await press(page, "Add 2 to the fight");
  await scene(page, (screen) => screen.run({ type: "damage", id: screen.view.combatants[0].id, amount: 8 }));
  await press(page, "Add");
  await prepare(page, "The bridge", OGRE);
  await assertAccessible(page);
  await press(page, "Bring in");
  await onBoard(page, ["Ana 30", "Odo 15", "Ogre 22"]);

  await page.reload();
  for (const [choice, foes] of [
    ["Reinforce", ["Ogre 22", "Ogre 2 22"]],
    ["New fight", ["Ogre 22"]],
  ]) {
    await press(page, "Add");
    await press(page, "Prepared (1)");
    await press(page, choice);
    await onBoard(page, ["Ana 30", "Odo 15", ...foes]);
    await page.locator(".panel").waitFor({ state: "detached" });
  }
});

test("an encounter is changed in place, exported, imported once, and deleted when asked", async (t) => {
  const page = await openAdding(t);
  await prepare(page, "Cave", OGRE);
  await press(page, /Change/);
  await paste(page, ORCS);
  await press(page, "Keep");
  await reads(page.locator(".encounter .creature"), "Cave1 × Ogre, 6 × OrcsChange");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export them")]);
  const text = await readFile(await download.path(), "utf8");
  const pick = (contents) =>
    page
      .locator("boutoir-encounters input")
      .setInputFiles({ name: "e.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  const said = (expected) => page.getByText(expected).first().waitFor();

  await pick(text);
  await said("You have all of these already.");
  await pick(text.replace('"4+1"', '"2-5"'));
  await said("Nothing was imported. Cave, Level: “2-5” is a range");
  await pick(text.replace('"version": 1', '"version": 2'));
  await said("newer Boutoir");
  await pick(text.slice(0, 200));
  await said("The end is missing");
  await press(page, "Delete");
  await press(page.getByRole("alertdialog"), "Delete");
  await page.getByRole("button", { name: "Prepared", exact: true }).waitFor();

  // Figures counted the other way are looked over before they join.
  await pick(`\ufeff${text.replace("descending", "ascending")}`);
  await press(page, "Bring in");
  await reads(page.locator(".doubts").first(), /5, counted upward/);
  await onBoard(page, []);
});

test("a sheet is edited with its figures in view, and shared", async (t) => {
  const page = await openAdding(t);
  await paste(page, OGRE);
  await press(page, "Add to the fight");
  await page.locator(".board").getByRole("button", { name: /Ogre/ }).first().click();
  await press(page, "Edit");
  await field(page, "THAC0").fill("-1");
  await field(page, "Damage").fill("2d");
  await press(page, "Save");
  assert.equal(await field(page, "Damage").getAttribute("aria-invalid"), "true");
  await field(page, "Damage").fill("2d6");
  await page.reload();
  await unfold(page, "Share");
  assert.equal(B.readShared(await field(page, "Code").inputValue()).character.damage, "2d6");
  await press(page, "Save");
  await eventually(async () => assert.equal((await combatants(page))[0].character.thac0, -1));
});
