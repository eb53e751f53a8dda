// Nothing is ever lost: reloads, files, codes, full or damaged storage, and second tabs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, root, serve } from "../support/browser.mjs";
import {
  card,
  endTurns,
  face,
  openExampleFight,
  openScreen,
  press,
  reads,
  statesOf,
  strike,
  told,
  unfold,
} from "../support/page.mjs";

const PRONE = "prone, AC worse by 4, to hit −4";
const notices = (page) => page.locator(".notices");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function trip(page, target) {
  await strike(page, target, "trip", 15);
  await press(page, "Close");
}

async function exported(page, label = "Export to a file") {
  await press(page, "File");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  await press(page, "Close");
  return readFileSync(await download.path(), "utf8");
}

async function importFile(page, buffer) {
  if ((await page.locator("input[type=file]").count()) === 0) await press(page, "File");
  await page.locator("input[type=file]").setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
}

test("the fight and its undo history survive a reload, also after a change of mind", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  await trip(page, "Orc 2");
  await press(page, /Undo/);
  await page.reload();
  await statesOf(page, "Orc 2", "");
  await press(page, "Redo");
  await statesOf(page, "Orc 2", PRONE);
  await press(page, /Undo/);
  await press(page, /Undo/);
  await trip(page, "Orc 3");
  const before = await exported(page);
  await page.reload();
  assert.equal(await exported(page), before);
  await statesOf(page, "Orc 1", "");
  await statesOf(page, "Orc 3", PRONE);
});

test("a command writes its own step and the index, and no earlier step", async (t) => {
  const page = await openExampleFight(t);
  const before = await stored(page);
  await endTurns(page, 1);
  const changed = Object.entries(await stored(page)).filter(([key, value]) => before[key] !== value);
  assert.deepEqual(changed.map(([key]) => key.replace(/fight:\w+:/, "fight:*:")).toSorted(), [
    "boutoir:fight",
    "boutoir:fight:*:5",
  ]);
});

test("an export opens elsewhere, also after an editor saved it as UTF-16 with CRLF", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  const [save, party] = [await exported(page), await exported(page, "Export only the characters")];
  const other = await openScreen(t, "fight");
  await importFile(other, Buffer.from(`\ufeff${save.replaceAll("\n", "\r\n")}`, "utf16le"));
  await statesOf(other, "Orc 1", PRONE);
  assert.equal(await exported(other), save);
  await importFile(other, Buffer.from(`\ufeff${party}`));
  await reads(other.locator(".sides .line > b"), "Ana Fouine Odon Shen");
});

test("a damaged, foreign or newer file is named as such, and the fight stays", async (t) => {
  const page = await openExampleFight(t);
  const save = await exported(page);
  const before = await stored(page);
  for (const [text, cause] of [
    [save.slice(0, 900), /The end is missing/],
    [save.replace('"setup":', '"setup"'), /broken at line 2/],
    [save.replace('"str":17', '"str":71'), /From 1 to 25\. At steps\.0\.0\.character\.str/],
    ['{ "name": "a sheet" }', /not a Boutoir file/],
    [save.replace(/"version":\d/, '"version":3'), /newer Boutoir/],
  ]) {
    await importFile(page, Buffer.from(text));
    await reads(notices(page), cause);
  }
  assert.deepEqual(await stored(page), before);
  assert.equal(await page.locator(".sides button").count(), 10);
});

for (const [what, pattern] of [
  ["a step", /:2$/],
  ["the index", /:fight$/],
  ["everything", /./],
]) {
  test(`when ${what} in storage cannot be read, it is kept and play goes on`, async (t) => {
    const page = await openExampleFight(t);
    const keys = Object.keys(await stored(page)).filter((key) => pattern.test(key));
    await page.evaluate((damaged) => damaged.forEach((key) => localStorage.setItem(key, `{broken ${key}`)), keys);
    await page.reload();
    await reads(notices(page), /could not be read/);
    await press(page, "Try four against six");
    await trip(page, "Orc 1");
    await press(page, /^FR/);
    await page.reload();
    await statesOf(page, "Orc 1", /à terre/);
    const values = Object.values(await stored(page));
    assert.ok(keys.length > 0);
    assert.deepEqual(
      keys.filter((key) => !values.includes(`{broken ${key}`)),
      [],
    );
  });
}

test("with storage forbidden, play goes on with a notice and can be exported", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
  const page = await openExampleFight(t, { before });
  await trip(page, "Orc 1");
  await reads(notices(page), /full or forbidden/);
  assert.match(await exported(page), /"manoeuvre":"trip"/);
  await press(page, "File");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await Promise.all([asked, press(page, "New fight")]);
  await statesOf(page, "Orc 1", PRONE);
});

test("full storage keeps the last good fight, and catches up once there is room", async (t) => {
  const page = await openExampleFight(t);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`x${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await trip(page, "Orc 1");
  await reads(notices(page), /full or forbidden/);
  const witness = await openScreen(t, "fight", { context: page.context() });
  await reads(card(witness, "Orc 1"), "Orc 1 6 hp CMA +3 CMD 13");
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key[0] === "x" && localStorage.removeItem(key)));
  await trip(page, "Orc 2");
  await reads(notices(page), "");
  await statesOf(witness, "Orc 1", PRONE);
});

test("a second tab follows the first, and says so", async (t) => {
  const first = await openExampleFight(t);
  const second = await openScreen(t, "fight", { context: first.context() });
  await trip(first, "Orc 1");
  await statesOf(second, "Orc 1", PRONE);
  await reads(notices(second), /Another tab/);
  await trip(second, "Orc 2");
  await statesOf(first, "Orc 2", PRONE);
  await statesOf(first, "Orc 1", PRONE);
});

test("a tab that missed the other's change keeps both versions", async (t) => {
  const first = await openExampleFight(t);
  const deafen = (page) =>
    page.addInitScript(() => {
      for (const type of ["storage", "focus", "visibilitychange"])
        addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    });
  const deaf = await openScreen(t, "fight", { context: first.context(), before: deafen });
  await trip(first, "Orc 1");
  await deaf.waitForFunction(
    (index) => localStorage.getItem("boutoir:fight") === index,
    (await stored(first))["boutoir:fight"],
  );
  await trip(deaf, "Orc 2");
  await reads(notices(deaf), /Its version is kept/);
  await press(deaf, "File");
  await press(deaf, "Reopen");
  await statesOf(deaf, "Orc 1", PRONE);
  await statesOf(deaf, "Orc 2", "");
});

test("a player's character reaches the GM as a code, and a second code updates it", async (t) => {
  const player = await openScreen(t, "duel");
  const attacker = player.locator(".duellist").first();
  await unfold(attacker, "More");
  const gm = await openScreen(t, "rulings");
  for (const [level, shown] of [
    ["5", "Ana CMA +9 CMD 20"],
    ["6", "Ana CMA +10 CMD 21"],
  ]) {
    await attacker.getByLabel("Level").fill(level);
    await gm.getByRole("link", { name: "Rulings" }).click();
    await gm.getByLabel("A code or a link").fill(`Here she is: ${await attacker.getByLabel("Code").inputValue()}`);
    await press(gm, "Read");
    await press(gm, "Add to the party");
    await reads(gm.locator(".sides button"), shown);
  }
});

test("the GM's rulings reach a player as a link, and wait to be adopted", async (t) => {
  const site = await serve(t, root);
  const gm = await open(t, `${site.url}www/index.html#rulings`);
  await press(gm, "5 ft per 5 points");
  await unfold(gm, "Share these rulings");
  const link = await gm.getByLabel("Link", { exact: true }).inputValue();
  const player = await open(t, link);
  await reads(player.locator(".received li"), "Push distance: 5 ft per 5 points");
  await face(player, 12);
  await told(player, "Ana pushes Morgal back 25 ft.");
  await press(player, "Adopt these rulings");
  await told(player, "Ana pushes Morgal back 10 ft.");
  await player.goto(link.slice(0, -8));
  await reads(notices(player), /The end is missing/);
});

test("names stay text on the board, in the log and in exports, or are refused", async (t) => {
  const page = await openExampleFight(t);
  const names = ['<img src=x onerror="throw 1">', `"Bob" d'Or \\ \${x}`, "🐗 Sanglier 👩‍👩‍👧", "אורק \u202eevil"];
  for (const name of [...names, "x".repeat(10_000)]) {
    await press(page, "Add");
    await page.getByLabel("Name").fill(name);
    if (names.includes(name)) await press(page, "Add to the fight");
  }
  await reads(page.locator(".panel .error"), "Too much: 100 characters at most.");
  await press(page, "Close");
  const save = await exported(page);
  await press(page, "Log");
  const [board, log] = await Promise.all([".sides", ".log"].map((part) => page.locator(part).textContent()));
  for (const name of names) {
    assert.ok(board.includes(name) && log.includes(name) && save.includes(JSON.stringify(name)), name);
  }
  assert.ok(log.includes(`\u2068${names[3]}\u2069 joins`));
  assert.equal(await page.locator("main img").count(), 0);
});

test("starting or reopening games again and again pushes no fight out, and one can be deleted", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  for (const label of [...Array(7).fill("New fight"), ...Array(6).fill("Reopen")]) {
    await press(page, "File");
    await press(page, label);
  }
  await press(page, "File");
  await reads(page.locator(".earlier small"), "6 actions");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete");
  await reads(page.locator(".earlier"), "");
  assert.doesNotMatch(JSON.stringify(await stored(page)), /Orc/);
});
