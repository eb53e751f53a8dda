// A double tap is one tap, on every control of the main screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "../support/browser.mjs";
import {
  card,
  doubleTap,
  face,
  openExampleFight,
  openScreen,
  pick,
  press,
  reads,
  settled,
  TOUCH,
} from "../support/page.mjs";

async function openConfrontation(t) {
  const page = await openScreen(t, "malefices", TOUCH);
  for (const [name, initiative] of Object.entries({ Armand: "14", Léonie: "9" })) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Initiative", { exact: true }).fill(initiative);
    await page.keyboard.press("Enter");
    await page.locator(".role", { hasText: name }).waitFor();
  }
  await press(page, "Begin");
  return page;
}

const fight = (t) => openExampleFight(t, TOUCH);
const target = (page) => card(page, "Orc 1").click();

/** `open` gives a new page, and `enter` leads from there to the controls `within` a part of it. */
const SCENES = {
  Duel: { open: (t) => openScreen(t, "duel", TOUCH), within: "boutoir-app" },
  Rulings: { open: (t) => openScreen(t, "rulings", TOUCH) },
  "the fight's board": { open: fight },
  "a target": { open: fight, enter: target, within: ".panel" },
  "a roll in a fight": { open: fight, enter: (page) => target(page).then(() => pick(page, "trip")), within: ".panel" },
  "the Maléfices cast": { open: (t) => openScreen(t, "malefices", TOUCH) },
  "a Maléfices declaration": { open: openConfrontation },
};

/** Runs in the page: the controls that a finger can reach, by a name that outlasts a redraw. */
function controlsIn(within) {
  const seen = new Map();
  const all = document.querySelectorAll(`${within} :is(button:not([data-repeats]), summary, a[href^="#"])`);
  const named = [...all].map((control) => {
    const { id, face, manoeuvre } = control.dataset;
    const label = id ?? face ?? manoeuvre ?? control.ariaLabel ?? control.textContent.trim().slice(0, 30);
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return [`${label} #${seen.get(label)}`, control];
  });
  const modal = document.querySelector("dialog[open]");
  globalThis.controls = new Map(
    named.filter(([, control]) => !modal && !control.disabled && control.checkVisibility()),
  );
  return [...globalThis.controls.keys()];
}

/** Runs in the page: all that a tap could have changed, but for what "Copy" says a moment later. */
function picture() {
  const markup = document.querySelector("boutoir-app").innerHTML.replace(/<span[^>]* role="status">[^<]*/g, "");
  return [location.hash, document.activeElement.closest("input, select")?.id, markup];
}

for (const [title, { open, enter, within = "main" }] of Object.entries(SCENES)) {
  test(`a double tap on any control of ${title} does what its first tap does, and no more`, async (t) => {
    const reachable = (page) => page.evaluate(controlsIn, within);
    let left;
    let changes = 0;
    // A tap may take other controls away, and the rest are then reached in a new page.
    while (left?.size !== 0) {
      const page = await open(t);
      await enter?.(page);
      await settled(page);
      const names = await reachable(page);
      left ??= new Set(names);
      const next = async () => (await reachable(page)).findLast((name) => left.has(name));
      const recover = async () => {
        const { hash } = new URL(page.url());
        await page.keyboard.press("Escape");
        await settled(page);
        if (enter && hash === "#fight" && (await card(page, "Orc 1").isVisible())) await target(page);
        return next();
      };
      assert.ok(await next(), `out of reach: ${[...left]}`);
      for (let name; (name = (await next()) ?? (await recover())); left.delete(name)) {
        const control = await page.evaluateHandle((wanted) => globalThis.controls.get(wanted), name);
        const before = await page.evaluate(picture);
        let first;
        await doubleTap(control, { between: async () => (first = await page.evaluate(picture)) });
        assert.ok(String(await page.evaluate(picture)) === String(first), `the second tap on “${name}” counted`);
        if (String(first) !== String(before)) changes++;
      }
      await page.close();
    }
    assert.ok(changes >= 3, "the first taps did nothing");
  });
}

test("taps from 150 to 300 ms apart are one, and half a second apart are two", async (t) => {
  const page = await fight(t);
  for (const [gap, turn] of [
    [150, "Fouine"],
    [300, "Odon"],
    [500, "Orc 1"],
  ]) {
    await doubleTap(page.locator(".bar .next"), { gap });
    await reads(page.locator(".sides [aria-current=true]"), new RegExp(`^${turn}`));
  }
});

test("steppers, keys and quick taps on two controls all count", async (t) => {
  const page = await openScreen(t, "duel", TOUCH);
  const stepper = page.locator("boutoir-exchange .stepper").first();
  await doubleTap(stepper.getByRole("button").last(), { gap: 150 });
  await reads(stepper.locator("output"), "+2");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await reads(stepper.locator("output"), "+4");

  const rulings = await openScreen(t, "rulings", TOUCH);
  const [light, dark] = ["Light", "Dark"].map((name) => rulings.getByRole("button", { name, exact: true }));
  await doubleTap(light, { gap: 150, second: dark });
  assert.equal(await dark.getAttribute("aria-pressed"), "true");
});

test("a double click on Roll rolls once, and a face corrected on purpose shows what it was", async (t) => {
  const page = await openScreen(t, "duel", { viewport: DESKTOP });
  await page.evaluate(() => (globalThis.isHurried = true));
  await page.locator(".roll").evaluate((roll) => roll.addEventListener("click", () => (roll.dataset.rolls += "+")));
  await page.locator(".roll").dblclick();
  await page.evaluate(() => (globalThis.isHurried = false));
  assert.match(await page.locator(".roll").getAttribute("data-rolls"), /^[^+]*\+$/);
  await reads(page.locator(".corrected"), "");
  const rolled = Number(await page.locator(".die [aria-pressed=true]").getAttribute("data-face"));
  const other = (rolled % 20) + 1;
  await face(page, other);
  await reads(page.locator(".corrected"), `Roll corrected: ${rolled} → ${other}`);
  await reads(page.locator(".die [data-replaced] b"), String(rolled));
});
