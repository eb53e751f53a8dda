// Files, codes and the shelf of games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../pkg/index.mjs";
import { assertAccessible, open, root, serve } from "../support/browser.mjs";
import { card, endTurns, face, openExampleFight, openScreen, press, reads } from "../support/page.mjs";
import { statesOf, told, TOUCH, unfold } from "../support/page.mjs";
import { database, downloaded, EXAMPLE_STEPS, exported, failure, goTo, importFile } from "../support/storage.mjs";
import { newFight, openFiles, PRONE, question, trip, untilStored, untilValue } from "../support/storage.mjs";
import { eventually } from "../support/waiting.mjs";

const B = await load();
const news = (page) => page.locator(".news");
const plain = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/[\u2068\u2069]/g, ""));
const party = (name) => B.fight({ party: [{ id: "one", character: { name, cma: 1, cmd: 11 } }] }).save();

test("an export opens elsewhere, also after an editor saved it as UTF-16 with CRLF", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  const save = await exported(page);
  const other = await openScreen(t, "malefices");
  await importFile(other, Buffer.from(`\ufeff${save.replaceAll("\n", "\r\n")}`, "utf16le"));
  await statesOf(other, "Orc 1", PRONE);
  assert.equal(await exported(other), save);
});

test("a party file asks before it replaces the fight under way, and says where that went", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  const characters = await exported(page, "Export only the characters");
  await importFile(page, characters);
  await reads(question(page), /in place of the fight under way\?.*only characters/);
  await press(question(page), "Cancel");
  await statesOf(page, "Orc 1", PRONE);
  await importFile(page, characters);
  await press(question(page), "Open the file");
  await reads(page.locator(".sides .line > b"), "Ana Fouine Odon Shen");
  await reads(news(page), /among the earlier games/);
});

test("a damaged, foreign or newer file is named as such, and the fight stays", async (t) => {
  const page = await openExampleFight(t);
  const save = await exported(page);
  for (const [text, cause] of [
    [save.slice(0, 200), /The end is missing/],
    [save.replace('"setup":', '"setup"'), /broken at line 2/],
    [save.replace('"str":17', '"str":71'), /Ana.?, Strength.*From 1 to 25/],
    ['{ "name": "a sheet" }', /not a Boutoir file/],
    [save.replace(/"version":\d/, '"version":3'), /newer Boutoir/],
    ['{"format":"boutoir-backup","version":1,"games":1,"items":[,]}', /is damaged\. Its only game is missing/],
    ['{"format":"boutoir-backup","version":2}', /newer Boutoir/],
    [`{"format":"boutoir-backup","version":1,"items":[${"0,".repeat(200_000)}0]}`, /100.?000 items/],
  ]) {
    await importFile(page, text);
    await reads(failure(page), cause);
    await press(page, "OK");
  }
  await untilStored(page, EXAMPLE_STEPS);
  assert.equal(await exported(page), save);
});

test("a huge file of junk is refused without being parsed by the page", async (t) => {
  const page = await openScreen(t, "fight");
  await page.evaluate(() => {
    const { parse } = JSON;
    JSON.parse = (text) => ((globalThis.longest = Math.max(globalThis.longest ?? 0, text.length)), parse(text));
  });
  await importFile(page, `{"format":"boutoir-fight","version":1,"setup":{},"steps":[[${"0,".repeat(2e6)}0]]}`);
  await reads(failure(page), /was not opened.*Too much/);
  assert.ok((await page.evaluate(() => globalThis.longest ?? 0)) < 100_000);
});

test("a file cut short offers the steps before the cut", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  await trip(page, "Orc 2");
  const other = await openScreen(t, "fight");
  await importFile(other, (await exported(page)).slice(0, -60));
  await reads(question(other), /is damaged.*The end is missing/);
  await press(question(other), "Open its first 2 actions");
  await statesOf(other, "Orc 1", PRONE);
  await statesOf(other, "Orc 2", "");
});

test("games are kept until deleted, each with its title, its cast and its round", async (t) => {
  const page = await openExampleFight(t);
  await endTurns(page, 10);
  await openFiles(page);
  await page.getByLabel("Title, to find it later").fill("Le gué");
  await newFight(page);
  const names = ["A", "B", "C", "D", "E", "F", "G"];
  for (const name of names) {
    await importFile(page, party(name));
    await reads(page.locator(".sides .line > b"), name);
  }
  await page.reload();
  await openFiles(page);
  const oldest = page.locator(".earlier").last();
  await reads(oldest.locator("summary"), /Le gué .* ×6 Round 2 · /);
  assert.deepEqual(await plain(page.locator(".earlier .cast")), [
    ...names.slice(0, -1).toReversed(),
    "Ana, Fouine, Odon, Shen",
    "Ana, Fouine, Odon, Shen, Orc\u00a0×6",
  ]);
  await unfold(oldest, "Le gué");
  await oldest.getByLabel("Title").fill("<b>Le pont</b>");
  await assertAccessible(page);
  assert.equal(B.openFight(await downloaded(oldest, "Export")).view().round, 2);
  await page.reload();
  await openFiles(page);
  await unfold(oldest, "<b>Le pont</b>");
  await press(oldest, "Delete");
  await press(question(page), "Delete");
  await untilStored(page, ...Array(8).fill(0));
  assert.deepEqual(await database(page, "steps", "getAll"), []);
});

test("a fight is “Not begun” only if nothing was done in it, and unfolds clear of the bar", async (t) => {
  const page = await openExampleFight(t);
  await card(page, "Orc 1").click();
  await press(page, "HP, states");
  await page.getByPlaceholder("Points").fill("3");
  await press(page, "Damage");
  await page.keyboard.press("Escape");
  await newFight(page);
  await importFile(page, party("Zoé"));
  await card(page, "Zoé").waitFor();
  await openFiles(page);
  await reads(page.locator(".earlier .facts"), "Not begun Round 1");
  const last = page.locator(".earlier").last();
  await unfold(last, "Orc");
  await eventually(async () => {
    const [{ y, height }, bar] = [await last.boundingBox(), await page.locator(".bar").boundingBox()];
    assert.ok(y + height <= bar.y);
  });
});

test("starting, reopening or importing a game again makes no copy of it", async (t) => {
  const page = await openExampleFight(t);
  const save = await exported(page);
  for (let again = 0; again < 2; again++) {
    await newFight(page);
    await newFight(page);
    await importFile(page, save);
    await card(page, "Orc 1").waitFor();
  }
  await endTurns(page, 1);
  await untilStored(page, 0, EXAMPLE_STEPS + 1);
});

/** Two fights, a ruling and a duellist. */
async function backupOfATable(t) {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  await openFiles(page);
  await page.getByLabel("Title, to find it later").fill("Le gué");
  await newFight(page);
  await goTo(page, "Rulings");
  await press(page, "5 ft per 5 points");
  await goTo(page, "Duel");
  await page.getByLabel("Name").first().fill("Zoé");
  await goTo(page, "Fight");
  return { backup: await exported(page, "Export everything"), save: await exported(page) };
}

test("one file carries everything to another device, once", async (t) => {
  const { backup, save } = await backupOfATable(t);
  const page = await openScreen(t, "fight");
  await importFile(page, backup);
  await reads(news(page), "2 games added.");
  const fenced = ["```json", JSON.stringify(JSON.parse(backup), null, 2), "```"].join("\r\n");
  await importFile(page, Buffer.from(`\ufeff${fenced}`, "utf16le"));
  await reads(news(page), "0 games added, 2 already here.");
  await page.reload();
  assert.equal(await exported(page), save);
  await openFiles(page);
  await press(page.locator(".earlier", { hasText: "Le gué" }), "Reopen");
  await statesOf(page, "Orc 1", PRONE);
  await untilValue(page, "kept:rulings", /perFive/);
  await goTo(page, "Duel");
  await reads(page.locator("boutoir-duel-screen"), /Zoé/);
});

test("a backup replaces nothing unasked, and adds to a list", async (t) => {
  const backup = JSON.parse((await backupOfATable(t)).backup);
  backup.items.push({ key: "kept:list", value: ["both", "theirs"] });
  const page = await openExampleFight(t);
  await database(page, "values", "put", '["ours","both"]', "kept:list");
  await page.reload();
  const before = await exported(page);
  await importFile(page, JSON.stringify(backup));
  await reads(question(page).locator("li"), /^Push distance: 5 ft per 5 points \(here: [^)]*ft[^)]*\)$/);
  await press(question(page), "Keep mine");
  await untilValue(page, "kept:list", /^\["ours","both","theirs"\]$/);
  assert.equal(await database(page, "values", "get", "kept:rulings"), undefined);
  assert.equal(await exported(page), before);
  await importFile(page, JSON.stringify(backup));
  await press(question(page), "Use the file’s");
  await untilValue(page, "kept:rulings", /perFive/);
  assert.equal(B.openFight(await exported(page)).rulings().pushDistance, "perFive");
});

test("a backup asks only of what differs, and a duellist that it replaces stays on offer", async (t) => {
  const page = await openScreen(t, "duel");
  await page.getByLabel("Name").first().fill("Paul");
  await goTo(page, "Fight");
  await press(page, "Try four against six");
  const backup = JSON.parse(await exported(page, "Export everything"));
  backup.items.find(({ key }) => key === "setting:duel").value[0].name = "Zoé";
  backup.items.push({ key: "kept:rulings", value: B.rulings() });
  await importFile(page, JSON.stringify(backup));
  await reads(question(page).locator("li"), "Duel: Zoé (here: Paul)");
  await press(question(page), "Use the file’s");
  await goTo(page, "Duel");
  await reads(page.getByLabel("Who attacks"), /^Zoé.*Paul/);
});

test("a backup cut short says what is missing, and a whole one then brings it", async (t) => {
  const { backup } = await backupOfATable(t);
  const page = await openScreen(t, "fight");
  await importFile(page, backup.slice(0, 90));
  await reads(failure(page), /is cut short\. Its 2 games are missing\. Rulings, .* may be missing\.$/);
  await importFile(page, backup.slice(0, -100));
  await reads(
    failure(page),
    /is cut short\. 1 game added\. 1 of its 2 games is missing\. What is left .* earlier games\.$/,
  );
  await card(page, "Ana").waitFor();
  await openFiles(page);
  await press(page.locator(".earlier", { hasText: "Damaged" }), "Reopen");
  await reads(question(page), /Le gué.*Open its first action/);
  await press(question(page), "Cancel");
  await importFile(page, backup);
  await reads(news(page), "1 game added, 1 already here.");
  await press(page.locator(".earlier", { hasText: "Round 1" }), "Reopen");
  await statesOf(page, "Orc 1", PRONE);
});

test("a backup mends a game that is damaged here", async (t) => {
  const page = await openExampleFight(t);
  await trip(page, "Orc 1");
  const [{ id }] = await untilStored(page, EXAMPLE_STEPS + 1);
  const backup = await exported(page, "Export everything");
  await database(page, "steps", "delete", [id, 1]);
  await page.reload();
  await importFile(page, backup);
  await reads(news(page), "1 game added.");
  await statesOf(page, "Orc 1", PRONE);
});

test("a game that comes back from another device is marked as another version", async (t) => {
  const phone = await openExampleFight(t);
  const laptop = await openScreen(t, "fight");
  await importFile(laptop, await exported(phone, "Export everything"));
  await endTurns(laptop, 10);
  await importFile(phone, await exported(laptop, "Export everything"));
  await reads(phone.locator(".earlier .facts"), "Another version · Round 2");
});

test("a phone exports through its share sheet, and downloads if that refuses the file", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      navigator.canShare = ({ files }) => files.length === 1;
      navigator.share = async ({ files: [file] }) => {
        if (globalThis.shared) throw new DOMException("not this type", "NotAllowedError");
        globalThis.shared = { name: file.name, text: await file.text() };
      };
    });
  const page = await openExampleFight(t, { ...TOUCH, before });
  await openFiles(page);
  await page.getByLabel("Title, to find it later").fill("Le gué / 2");
  await press(page, "Export to a file");
  const { name, text } = await (await page.waitForFunction(() => globalThis.shared)).jsonValue();
  assert.match(name, /^boutoir-fight-Le-gué-2-\d{4}-\d\d-\d\d\.json$/);
  assert.equal(await exported(page), text);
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
    if (level === "6") await press(gm, "Update Ana");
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
  await reads(failure(player), /The end is missing/);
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
  await press(question(page), "Drop it");
  const save = await exported(page);
  await press(page, "Log");
  const [board, log] = await Promise.all([".sides", ".log"].map((part) => page.locator(part).textContent()));
  for (const name of names) {
    assert.ok(board.includes(name) && log.includes(name) && save.includes(JSON.stringify(name)), name);
  }
  assert.ok(log.includes(`\u2068${names[3]}\u2069 joins`));
  assert.equal(await page.locator("main img").count(), 0);
});
