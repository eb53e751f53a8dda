// The page with a keyboard alone, a screen reader, a zoom, either theme, and a printer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, open, PHONE } from "../support/browser.mjs";
import {
  card,
  endTurns,
  face,
  openExampleFight,
  openScreen,
  pick,
  press,
  reads,
  statesOf,
  strike,
  unfold,
} from "../support/page.mjs";

const goTo = (page, name) => page.getByRole("link", { name }).click();

/** Passes through every screen and panel, and calls `check` on each. */
async function tour(page, check) {
  const steps = [
    () => card(page, "Orc 1").click(),
    () => pick(page, "grapple").then(() => face(page, 10)),
    () => endTurns(page, 10),
    () => endTurns(page, 1),
    ...["Add", "Initiative", "Log", "File"].map((tool) => () => press(page, "Close").then(() => press(page, tool))),
    () => goTo(page, "Duel").then(() => face(page, 12)),
    () => pick(page, "trip").then(() => unfold(page.locator(".duellist").first(), "More")),
    () => page.getByLabel("Strength").first().fill("99"),
    () => goTo(page, "Rulings"),
    () => goTo(page, "Rules summary"),
  ];
  for (const step of steps) {
    await step();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await check();
  }
}

for (const [colorScheme, viewport] of [
  ["light", PHONE],
  ["dark", DESKTOP],
]) {
  test(`no screen has an axe-core violation in the ${colorScheme} theme`, async (t) => {
    const page = await openExampleFight(t, { colorScheme, viewport });
    await tour(page, () => assertAccessible(page));
  });

  test(`nor has the player's guide in the ${colorScheme} theme`, async (t) => {
    await assertAccessible(await open(t, "www/guide.html", { colorScheme, viewport }));
  });
}

for (const viewport of [
  { width: 640, height: 400 },
  { width: 320, height: 568 },
]) {
  test(`nothing scrolls sideways at ${viewport.width} px, as under a zoom, and nothing moves`, async (t) => {
    const page = await openExampleFight(t, { viewport, context: { reducedMotion: "reduce" } });
    await tour(page, async () => {
      const found = await page.evaluate(() => [document.documentElement.scrollWidth, document.getAnimations().length]);
      assert.deepEqual(found, [viewport.width, 0]);
    });
  });
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 60; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${selector}`);
}

test("a duel is played by keyboard alone, and its result is announced", async (t) => {
  const page = await openScreen(t, "duel");
  await tabTo(page, "[data-manoeuvre=trip]");
  await page.keyboard.press("Enter");
  await tabTo(page, '[data-face="1"]');
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await reads(page.locator("boutoir-exchange > [role=status]"), "Ana trips Morgal, who falls prone.");
  assert.equal(
    await page
      .getByRole("button", { name: /^7 ?, success$/ })
      .and(page.locator(":focus"))
      .count(),
    1,
  );
});

test("a fight is played by keyboard alone, and the focus comes back to the target", async (t) => {
  const page = await openExampleFight(t);
  await tabTo(page, ".foes button");
  await page.keyboard.press("Enter");
  await page.locator("#panel-title:focus").waitFor();
  await tabTo(page, "[data-manoeuvre=trip]");
  await page.keyboard.press("Enter");
  await tabTo(page, '[data-face="1"]');
  for (const key of ["ArrowDown", "Enter", "Escape"]) await page.keyboard.press(key);
  await statesOf(page, "Orc 1", /^prone/);
  await reads(page.locator(":focus .line > b"), "Orc 1");
  await page.keyboard.press("n");
  await reads(page.locator(".game > [role=status]"), "Fouine’s turn.");
});

for (const locale of ["en", "fr"]) {
  test(`the summary prints on one page under the table's rulings, and the cards on a second (${locale})`, async (t) => {
    const page = await openExampleFight(t, { colorScheme: "dark" });
    await strike(page, "Orc 1", "bullRush", 10);
    await press(page, "5 ft per 5 points");
    await goTo(page, "Rulings");
    await goTo(page, "Rules summary");
    if (locale === "fr") await press(page, /^FR/);
    await reads(page.locator(".summary"), /plus 5 (per full|par tranche de) 5/);
    await reads(page.locator(".cards output"), "+9 20 +4 19 +4 13 +9 21");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2, format);
    }
  });
}
