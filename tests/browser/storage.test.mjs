// Nothing is ever lost: a killed browser, reloads, second tabs, and storage that is full, erased or damaged.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { load } from "../../pkg/index.mjs";
import { launchOptions, open, PATIENCE, root, serve, urlOf } from "../support/browser.mjs";
import { unhurried } from "../support/pace.mjs";
import { card, endTurns, openExampleFight, openScreen, press, reads, statesOf, unfold } from "../support/page.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import { database, DEAF, downloaded, EXAMPLE_STEPS, exported, failure, goTo, importFile } from "../support/storage.mjs";
import { metered, newFight, notices, openFiles, PLENTY, PRONE, question, setRoom, trip } from "../support/storage.mjs";
import { untilStored, untilValue, warnsOnLeaving } from "../support/storage.mjs";
import { eventually } from "../support/waiting.mjs";

const B = await load();
const history = async (page) => B.openFight(await exported(page)).history();
const secondTab = (t, first, options) => openScreen(t, "fight", { context: first.context(), ...options });

async function storedExample(t, options) {
  const page = await openExampleFight(t, options);
  await untilStored(page, EXAMPLE_STEPS);
  return page;
}

test("a browser killed two seconds after a command reopens on that command", async (t) => {
  const profile = scratchFolder();
  const start = async () => {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), locale: "en-GB" });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(unhurried);
    await context.pages()[0].goto(urlOf("www/index.html"));
    return context.pages()[0];
  };
  const page = await start();
  await page.getByLabel("Name").first().fill("Zoé");
  await goTo(page, "Fight");
  await press(page, "Try four against six");
  await endTurns(page, 12);
  await sleep(2000);
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = page.context().waitForEvent("close");
  for (const { id } of processInfo.filter(({ type }) => type === "browser")) process.kill(-id, "SIGKILL");
  await closed;

  const reopened = await start();
  assert.deepEqual(await history(reopened), { done: EXAMPLE_STEPS + 12, undone: 0 });
  await goTo(reopened, "Duel");
  assert.equal(await reopened.getByLabel("Name").first().inputValue(), "Zoé");
});

/** Runs in the page: keeps the database busy until the page goes. */
async function holdDatabase() {
  const opening = indexedDB.open("boutoir");
  await new Promise((done) => opening.addEventListener("success", done));
  const store = opening.result.transaction("games", "readwrite").objectStore("games");
  const hold = () => store.count().addEventListener("success", hold);
  hold();
}

test("a reload at once keeps a new game open, and its title", async (t) => {
  const page = await storedExample(t);
  await page.evaluate(holdDatabase);
  await newFight(page);
  await openFiles(page);
  await page.getByLabel("Title, to find it later").fill("Le gué");
  await page.reload();
  await openFiles(page);
  assert.equal(await page.getByLabel("Title, to find it later").inputValue(), "Le gué");
  assert.equal((await history(page)).done, 0);
});

test("a reload at once keeps the commands, even those that the database has not taken yet", async (t) => {
  const page = await storedExample(t);
  for (const [round, isBusy] of [false, true].entries()) {
    const reloaded = page.waitForEvent("load");
    if (isBusy) await page.evaluate(holdDatabase);
    await page.evaluate(async () => {
      for (let turn = 0; turn < 3; turn++) {
        document.querySelector(".bar .next").click();
        await new Promise((done) => (turn < 2 ? setTimeout(done) : done()));
      }
      location.reload();
    });
    await reloaded;
    assert.deepEqual(await history(page), { done: EXAMPLE_STEPS + 3 * (round + 1), undone: 0 });
  }
  await untilStored(page, EXAMPLE_STEPS + 6);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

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
  assert.equal((await database(page, "steps", "getAllKeys")).length, EXAMPLE_STEPS + 1);
});

test("a command writes its own step and no other, and nothing while a long game does not fit", async (t) => {
  const long = B.fight({ party: ["a", "b"].map((id) => ({ id, character: { name: id, cma: 1, cmd: 11 } })) });
  for (let turn = 0; turn < 3000; turn++) long.do({ type: "nextTurn" });
  const page = await openScreen(t, "fight", metered());
  const playTurn = () =>
    page.evaluate(() => {
      globalThis.puts = [];
      document.querySelector(".bar .next").click();
    });
  const steps = () =>
    page.evaluate(() => globalThis.puts.filter(([store]) => store === "steps").map(([, key]) => key[1]));
  await importFile(page, long.save());
  await untilStored(page, 3000);
  await playTurn();
  await untilStored(page, 3001);
  assert.deepEqual(await steps(), [3000]);

  await setRoom(page, 0);
  await importFile(page, long.save());
  await press(question(page), "Open the file");
  await reads(notices(page), /full or forbidden/);
  await playTurn();
  assert.equal((await history(page)).done, 3001);
  assert.deepEqual(await steps(), []);
});

test("a second tab follows the first, and says so", async (t) => {
  const first = await storedExample(t);
  const second = await secondTab(t, first);
  await trip(first, "Orc 1");
  await statesOf(second, "Orc 1", PRONE);
  await reads(notices(second), /Another tab/);
  await trip(second, "Orc 2");
  await statesOf(first, "Orc 2", PRONE);
  await statesOf(first, "Orc 1", PRONE);
  await untilStored(first, EXAMPLE_STEPS + 2);
});

test("a tab that heard nothing catches up when it gets the focus", async (t) => {
  const first = await storedExample(t);
  const deaf = await secondTab(t, first, DEAF);
  await trip(first, "Orc 1");
  await untilStored(first, EXAMPLE_STEPS + 1);
  await deaf.evaluate(() => dispatchEvent(new Event("focus")));
  await statesOf(deaf, "Orc 1", PRONE);
});

test("two commands that know nothing of each other are both kept, and both tabs say so", async (t) => {
  const first = await storedExample(t);
  const deaf = await secondTab(t, first, DEAF);
  await trip(first, "Orc 1");
  await untilStored(first, EXAMPLE_STEPS + 1);
  await trip(deaf, "Orc 2");
  for (const tab of [first, deaf]) await reads(notices(tab), /The other version is kept/);
  await statesOf(first, "Orc 2", PRONE);
  await openFiles(first);
  await press(first, "Reopen");
  await statesOf(first, "Orc 1", PRONE);
  await statesOf(first, "Orc 2", "");
});

test("two commands in the same instant are both kept", async (t) => {
  const first = await storedExample(t);
  const second = await secondTab(t, first);
  await second.evaluate(() => {
    new BroadcastChannel("test").addEventListener("message", () => document.querySelector(".bar .next").click());
  });
  await first.evaluate(() => {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes none
    new BroadcastChannel("test").postMessage("now");
    document.querySelector(".bar .next").click();
  });
  // In one game if the second tab had time to follow, and else one in each of two.
  await eventually(async () => {
    const entries = await database(first, "games", "getAll");
    assert.equal(
      entries.reduce((turns, { length }) => turns + length - EXAMPLE_STEPS, 0),
      2,
    );
  });
});

for (const target of ["another game", "the very game"]) {
  test(`a Delete confirmed late loses none of the turns that a tab has since played in ${target}`, async (t) => {
    const playing = await storedExample(t);
    await newFight(playing);
    await untilStored(playing, 0, EXAMPLE_STEPS);
    const deleting = await secondTab(t, playing, DEAF);
    await openFiles(deleting);
    await unfold(deleting.locator(".earlier"), "Ana");
    await press(deleting, "Delete");
    await playing.bringToFront();
    const same = target === "the very game";
    if (same) await openFiles(playing).then(() => press(playing, "Reopen"));
    await endTurns(playing, 5);
    await untilStored(playing, ...(same ? [0, EXAMPLE_STEPS + 5] : [EXAMPLE_STEPS, 5]));
    await deleting.bringToFront();
    await press(question(deleting), "Delete");
    await (same ? reads(failure(deleting), /not deleted/) : untilStored(playing, 5));
    await deleting.close();
    await playing.reload();
    assert.equal((await history(playing)).done, same ? EXAMPLE_STEPS + 5 : 5);
  });
}

test("the table's rulings follow other tabs, and two changes at once are both kept", async (t) => {
  const first = await openScreen(t, "rulings");
  await press(first, "5 ft per 5 points");
  await untilValue(first, "kept:rulings", /perFive/);
  const deaf = await openScreen(t, "rulings", { context: first.context(), ...DEAF });
  await first.getByLabel("Flanking bonus").fill("7");
  await first.keyboard.press("Enter");
  await untilValue(first, "kept:rulings", /"flankBonus":7/);
  await press(deaf.locator("[data-ruling=pushDistance]"), /^(?!5 ft per 5 points).*ft/);
  await untilValue(first, "kept:rulings", /^(?!.*perFive).*"flankBonus":7/);
  await first.getByRole("button", { name: "5 ft per 5 points", pressed: false }).waitFor();
  await eventually(async () => assert.equal(await deaf.getByLabel("Flanking bonus").inputValue(), "7"));
});

/** Two fights in storage: Orc 1 is down in the open one, after which a turn was played. */
async function twoFights(t) {
  const page = await storedExample(t);
  const example = await exported(page);
  await trip(page, "Orc 3");
  await importFile(page, example);
  await press(question(page), "Open the file");
  await trip(page, "Orc 1");
  await endTurns(page, 1);
  const [earlier, current] = await untilStored(page, EXAMPLE_STEPS + 1, EXAMPLE_STEPS + 2);
  return { page, earlier: earlier.id, current: current.id };
}

async function reopensTheEarlierFight(page) {
  await openFiles(page);
  await press(page.locator(".earlier").last(), "Reopen");
  await statesOf(page, "Orc 3", PRONE);
}

test("a lost or damaged entry, or note of which game is open, costs no step of any game", async (t) => {
  const { page, earlier, current } = await twoFights(t);
  await database(page, "games", "put", "{broken", current);
  await database(page, "games", "delete", earlier);
  await page.reload();
  await reads(notices(page), /could not be read/);
  await statesOf(page, "Orc 1", PRONE);
  await endTurns(page, 1);
  await untilStored(page, EXAMPLE_STEPS + 3);
  await database(page, "values", "put", "{broken", "current:fight");
  await page.reload();
  assert.equal((await history(page)).done, EXAMPLE_STEPS + 3);
  await reopensTheEarlierFight(page);
  await untilStored(page, EXAMPLE_STEPS + 1, EXAMPLE_STEPS + 3);
});

test("a cut step leaves those before it on offer, and the original whole", async (t) => {
  const { page, current } = await twoFights(t);
  await database(page, "steps", "put", '[{"type":"turnEn', [current, 2]);
  await page.reload();
  await press(notices(page), "See what can be saved");
  await press(question(page), "Open its first 2 actions");
  await statesOf(page, "Orc 1", PRONE);
  await reads(notices(page), "");
  await untilStored(page, 2, 2, 3);
  assert.equal(await database(page, "steps", "get", [current, 2]), '[{"type":"turnEn');
  await reopensTheEarlierFight(page);
});

test("a read that fails costs that record until the next opening, and no other", async (t) => {
  const { page, current } = await twoFights(t);
  const unlucky = await secondTab(t, page, {
    before: (tab) =>
      tab.addInitScript((id) => {
        const { get } = IDBObjectStore.prototype;
        const fail = () => {
          throw new DOMException("disk", "UnknownError");
        };
        IDBObjectStore.prototype.getAll = fail;
        IDBObjectStore.prototype.get = function (key) {
          return String(key) === `${id},2` ? fail() : get.call(this, key);
        };
      }, current),
  });
  await reads(notices(unlucky), /The stored fight could not be read/);
  await reopensTheEarlierFight(unlucky);
  await unlucky.close();
  await statesOf(page, "Orc 3", PRONE);
  await openFiles(page);
  await press(page, "Reopen");
  await statesOf(page, "Orc 1", PRONE);
  assert.equal((await history(page)).done, 3);
});

test("what is offered when data cannot be read holds that data, and can be imported", async (t) => {
  const { page, current } = await twoFights(t);
  await database(page, "values", "put", "{broken rulings", "kept:rulings");
  await database(page, "steps", "delete", [current, 2]);
  await page.reload();
  await reads(notices(page), /Some stored data could not be read/);
  const rescue = await downloaded(notices(page), "Export everything");
  assert.match(rescue, /\{broken rulings/);
  const other = await openScreen(t, "fight");
  await importFile(other, rescue);
  await press(other.locator(".earlier", { hasText: "Damaged" }), "Reopen");
  await press(question(other), "Open its first 2 actions");
  await statesOf(other, "Orc 1", PRONE);
  await reopensTheEarlierFight(other);
  assert.match(await exported(other, "Export everything"), /\{broken rulings/);
});

test("full storage warns of a party typed before the first turn, and catches up by itself", async (t) => {
  const page = await openScreen(t, "fight", metered(0));
  await reads(notices(page), /full or forbidden/);
  assert.equal(await warnsOnLeaving(page), false);
  await importFile(page, B.fight({ party: [{ id: "zoe", character: { name: "Zoé", cma: 1, cmd: 11 } }] }).save());
  await card(page, "Zoé").waitFor();
  assert.equal(await warnsOnLeaving(page), true);
  await setRoom(page, PLENTY);
  await reads(notices(page), "");
  assert.equal(await warnsOnLeaving(page), false);
  await card(await secondTab(t, page), "Zoé").waitFor();
});

test("full storage keeps the last good fight, and the games put away meanwhile", async (t) => {
  const page = await storedExample(t, metered());
  await setRoom(page, 0);
  await trip(page, "Orc 1");
  await reads(notices(page), /full or forbidden/);
  const witness = await secondTab(t, page);
  await statesOf(witness, "Orc 1", "");
  await newFight(page);
  await setRoom(page, PLENTY);
  await untilStored(page, 0, EXAMPLE_STEPS + 1);
  await openFiles(witness);
  await press(witness, "Reopen");
  await statesOf(witness, "Orc 1", PRONE);
});

for (const how of ["the browser's settings", "another tab"]) {
  test(`storage erased by ${how} is said, and written again, as is a file imported then`, async (t) => {
    const site = await serve(t, root);
    const page = await open(t, `${site.url}www/#fight`);
    await press(page, "Try four against six");
    const example = await exported(page);
    await trip(page, "Orc 1");
    await untilStored(page, EXAMPLE_STEPS + 1);
    if (how === "another tab") {
      const other = await open(t, `${site.url}www/guide.html`, { context: page.context() });
      await other.evaluate(() => void indexedDB.deleteDatabase("boutoir"));
    } else {
      const session = await page.context().newCDPSession(page);
      await session.send("Storage.clearDataForOrigin", { origin: new URL(site.url).origin, storageTypes: "indexeddb" });
    }
    await reads(notices(page), /storage was erased/);
    await importFile(page, example);
    await press(question(page), "Open the file");
    await untilStored(page, EXAMPLE_STEPS, EXAMPLE_STEPS + 1);
  });
}

test("a command after an erasure that nothing announced stores the whole game again", async (t) => {
  const page = await storedExample(t, DEAF);
  for (const store of ["games", "heads", "steps", "values"]) await database(page, store, "clear");
  await trip(page, "Orc 1");
  await reads(notices(page), /storage was erased/);
  await statesOf(await secondTab(t, page), "Orc 1", PRONE);
});

test("with IndexedDB and localStorage refused, play goes on with a notice and can be exported", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
    });
  const page = await openExampleFight(t, { before });
  await trip(page, "Orc 1");
  await reads(notices(page), /full or forbidden/);
  assert.match(await exported(page), /"manoeuvre":"trip"/);
  await newFight(page);
  const other = await openScreen(t, "fight");
  await importFile(other, await downloaded(notices(page), "Export everything"));
  for (const tab of [page, other]) {
    await openFiles(tab);
    await press(tab, "Reopen");
    await statesOf(tab, "Orc 1", PRONE);
  }
});

test("the duel is shown without reading any game", async (t) => {
  const page = await storedExample(t);
  const duel = await openScreen(t, "duel", {
    context: page.context(),
    before: (tab) =>
      tab.addInitScript(() => {
        const { getAll } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.getAll = function (range) {
          const request = getAll.call(this, range);
          // The steps never arrive, and the page never tires of waiting.
          if (this.name === "steps") request.addEventListener = () => {};
          return request;
        };
        const later = setTimeout;
        globalThis.setTimeout = (act, delay) => (delay >= 5000 ? 0 : later(act, delay));
      }),
  });
  await reads(duel.locator(".scores").first(), /CMA ?\+9/);
});

test("persistence is asked for after the first action, and a refusal is told once", async (t) => {
  const site = await serve(t, root);
  const answering = (answer) => ({
    before: (page) =>
      page.addInitScript((granted) => {
        navigator.storage.persist = async () => ((globalThis.asked = true), granted);
      }, answer),
  });
  const asked = (page) => page.evaluate(() => globalThis.asked ?? false);
  for (const granted of [true, false]) {
    const page = await open(t, `${site.url}www/#fight`, answering(granted));
    await page.locator(".game").waitFor();
    assert.equal(await asked(page), false);
    await press(page, "Try four against six");
    await untilStored(page, EXAMPLE_STEPS);
    assert.equal(await asked(page), true);
    await reads(notices(page), granted ? "" : /home screen, or export a file/);
    await page.reload();
    await endTurns(page, 1);
    await untilStored(page, EXAMPLE_STEPS + 1);
    await reads(notices(page), "");
  }
});
