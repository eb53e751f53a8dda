// What version 0.1.0 left in localStorage. The fixture was made by playing that release, and is never edited:
// `keys` is its storage, `later` what two more turns then wrote, and `saves` its own exports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../pkg/index.mjs";
import { open } from "../support/browser.mjs";
import { read } from "../support/docs.mjs";
import { card, endTurns, press, reads, unfold } from "../support/page.mjs";
import { database, exported, goTo, importFile, metered, notices, openFiles, question } from "../support/storage.mjs";
import { untilStored, untilValue } from "../support/storage.mjs";

const B = await load();
const { keys, later, saves } = JSON.parse(read("tests/fixtures/local-storage-v1.json"));
/** The damaged fight is in one piece. Then come the open fight, the confrontation and the earlier fight. */
const LENGTHS = [0, 3, 4, 8];

/** An index goes after the keys that it names, as that version wrote them: another tab may read between any two. */
const write = (page, items) =>
  page.evaluate(
    (entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)),
    Object.entries(items).toSorted(([one], [other]) => other.length - one.length),
  );
const asToday = (save) => B.openFight(save).save();

/** A tab that stands for the old version, and a way to open the new one beside it. */
async function oldVersion(t, items = keys) {
  const old = await open(t, "www/guide.html");
  await write(old, items);
  const upgrade = async (options) => {
    const page = await open(t, "www/index.html#fight", { context: old.context(), ...options });
    await page.locator(".game").waitFor();
    return page;
  };
  return { old, upgrade };
}

async function assertAllThere(page) {
  const { items } = JSON.parse(await exported(page, "Export everything"));
  const [current, earlier, damaged] = items.filter(({ game }) => game === "fight");
  assert.deepEqual([current.current, current.save, earlier.save], [true, asToday(saves.fight), asToday(saves.earlier)]);
  assert.deepEqual(B.openFight(B.salvage(damaged.save)).history(), { done: 6, undone: 0 });
  const confrontation = items.find(({ game }) => game === "confrontation");
  assert.equal(confrontation.save, B.malefices.openConfrontation(saves.confrontation).save());
  assert.equal(items.filter(({ game }) => game).length, 4);
  const values = Object.fromEntries(items.map(({ key, value }) => [key, value]));
  assert.deepEqual(
    [values["setting:theme"], values["setting:duel"][0].name, values["kept:rulings"].pushDistance],
    ["dark", "Zoé", "perFive"],
  );
  assert.ok(Object.values(values).includes(keys["boutoir:confrontation:unreadable:1"]));
}

test("everything comes across at the first opening, and once only", async (t) => {
  const { old, upgrade } = await oldVersion(t);
  const page = await upgrade();
  await assertAllThere(page);
  await untilValue(page, "migrated", /state/);
  assert.deepEqual(await old.evaluate(() => ({ ...localStorage })), keys);
  await endTurns(page, 1);
  const [, { id }] = await untilStored(page, 0, 4, 4, 8);
  assert.match(await database(page, "heads", "get", id), /"version":2/);
  await openFiles(page);
  const damaged = page.locator(".earlier", { hasText: "Damaged" });
  await unfold(damaged, "Ana");
  await press(damaged, "Delete");
  await press(question(page), "Delete");
  await untilStored(page, 4, 4, 8);
  await write(old, { "boutoir:preferences": '{"version":1,"theme":"light"}' });
  await untilValue(page, "setting:theme", /light/);
  await page.reload();
  await goTo(page, "Maléfices");
  await press(page, "Redo");
  await reads(page.locator(".stage"), /Armand declares/);
  await untilStored(page, 4, 4, 8);
});

test("a migration cut off at any write is taken up again, and makes nothing twice", async (t) => {
  const { old, upgrade } = await oldVersion(t);
  const whole = await upgrade(metered());
  await untilValue(whole, "migrated", /state/);
  const writes = await whole.evaluate(() => globalThis.puts.map(([store]) => store));
  await whole.close();
  // A transaction is all or nothing, so it is enough to cut at the last write of each, and in the very first.
  const points = [...writes.keys()].filter((at) => at === 0 || ["games", "values"].includes(writes[at]));
  assert.ok(points.length > 10);
  for (const room of points) {
    for (const store of ["games", "heads", "steps", "values"]) await database(old, store, "clear");
    const cut = await upgrade(metered(room));
    await reads(notices(cut), /full or forbidden/);
    await cut.close();
    const page = await upgrade();
    await untilValue(page, "migrated", /state/);
    await untilStored(page, ...LENGTHS);
    await assertAllThere(page);
    await page.close();
  }
});

test("what a tab of the old version plays afterwards follows", async (t) => {
  const { old, upgrade } = await oldVersion(t);
  const page = await upgrade();
  await untilValue(page, "migrated", /state/);
  await write(old, later);
  await untilStored(page, 0, 4, 5, 8);
  assert.equal(await exported(page), asToday(saves.fightLater));
});

for (const when of ["closed", "open"]) {
  test(`if both versions play on, the game stays as it was in the page, ${when} meanwhile, and the other is marked`, async (t) => {
    const { old, upgrade } = await oldVersion(t);
    const first = await upgrade();
    await endTurns(first, 3);
    await untilStored(first, 0, 4, 6, 8);
    const played = await exported(first);
    if (when === "closed") await first.close();
    await write(old, later);
    const page = when === "closed" ? await upgrade() : first;
    await reads(notices(page), /played in the old Boutoir/);
    await untilStored(page, 0, 4, 5, 6, 8);
    await page.reload();
    assert.equal(await exported(page), played);
    await openFiles(page);
    await press(page.locator(".earlier", { hasText: "Played in the old Boutoir" }), "Reopen");
    await page.locator(".files").waitFor({ state: "detached" });
    assert.equal(await exported(page), asToday(saves.fightLater));
    await openFiles(page);
    await reads(page.locator(".earlier .facts").first(), /^Another version/);
  });
}

test("deleting one of two versions of a game leaves its title to the other", async (t) => {
  const { old, upgrade } = await oldVersion(t);
  const page = await upgrade();
  await endTurns(page, 3);
  await openFiles(page);
  await page.getByLabel("Title, to find it later").fill("Le gué");
  await write(old, later);
  await press(page.locator(".earlier", { hasText: "Played in the old Boutoir" }), "Reopen");
  await page.locator(".files").waitFor({ state: "detached" });
  await openFiles(page);
  const other = page.locator(".earlier", { hasText: "Another version" });
  await unfold(other, "Le gué");
  await press(other, "Delete");
  await press(question(page), "Delete");
  await other.waitFor({ state: "detached" });
  assert.equal(await page.getByLabel("Title, to find it later").inputValue(), "Le gué");
});

test("games of the old version that turn up later leave the open fight open", async (t) => {
  const { old, upgrade } = await oldVersion(t, {});
  const first = await upgrade();
  await press(first, "Try four against six");
  await untilStored(first, 1);
  await first.close();
  await write(old, keys);
  const page = await upgrade();
  await reads(notices(page), /played in the old Boutoir/);
  await untilStored(page, 0, 1, 3, 4, 8);
  await card(page, "Orc 6").waitFor();
});

test("a damaged index strands no game", async (t) => {
  const { upgrade } = await oldVersion(t, { ...keys, "boutoir:fight": "{broken" });
  const page = await upgrade();
  // The open fight's last step was in the index itself.
  await untilStored(page, 0, 2, 4, 8);
  assert.match(await exported(page, "Export everything"), /\{broken/);
});

test("a key that cannot be read costs that key, until the next opening", async (t) => {
  const { upgrade } = await oldVersion(t);
  const before = (page) =>
    page.addInitScript(() => {
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = function (key) {
        if (key === "boutoir:fight:xu7dz45m:7") throw new DOMException("disk", "UnknownError");
        return getItem.call(this, key);
      };
    });
  const unlucky = await upgrade({ before });
  await untilValue(unlucky, "migrated", /revisions/);
  await untilStored(unlucky, 0, 0, 3, 4);
  await unlucky.close();
  await assertAllThere(await upgrade());
});

test("with IndexedDB refused, the old games can still be played and exported", async (t) => {
  const { upgrade } = await oldVersion(t);
  const before = (page) => page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await assertAllThere(await upgrade({ before }));
});

test("the old version's rescue download can be imported", async (t) => {
  const page = await open(t, "www/index.html#fight");
  await importFile(page, JSON.stringify(keys, null, 1));
  await card(page, "Ogre").waitFor();
  await assertAllThere(page);
});
