// What <boutoir-sheet> costs a sheet of 1,600 controls: `node benches/sheet.mjs`.

import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.mjs";

const BATCHES = 9;

/** How many passes make a batch, and what happens to the page before each. */
const CASES = {
  "nothing changed": [500, ""],
  "a value changed": [100, "strength.value = 10 + (pass % 2)"],
  "an element was added": [4, `document.body.append(document.createElement("input"))`],
};

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(new URL("../tests/fixtures/sheets/large.html", import.meta.url).href);
  await page.evaluate(`Boutoir.load().then(() => void (window.sheet = document.querySelector("boutoir-sheet")))`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // The main thread's processor time, which other programs on the machine do not lengthen.
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;

  console.log(`Chromium ${browser.version()}, median of ${BATCHES} batches`);
  for (const [name, [passes, change]] of Object.entries(CASES)) {
    const times = [];
    for (let batch = 0; batch < BATCHES; batch++) {
      const start = await seconds();
      // Reading `scores` makes one pass, as the timer does.
      await page.evaluate(`for (let pass = 0; pass < ${passes}; pass++) { ${change}; sheet.scores.cma; }`);
      times.push((((await seconds()) - start) * 1000) / passes);
    }
    console.log(`${name}: ${times.sort((a, b) => a - b)[(BATCHES - 1) / 2].toPrecision(2)} ms a pass`);
  }
} finally {
  await browser.close();
}
