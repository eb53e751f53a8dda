// What <boutoir-sheet> costs a sheet of 1,600 controls.

import { browser } from "./browser.mjs";
import { duration, interleaved, median } from "./measure.mjs";

/** How many passes make a batch, and what happens to the page before each. */
const CASES = {
  "nothing changed": [500, ""],
  "a value changed": [100, "strength.value = 10 + (pass % 2)"],
  "an element was added": [10, `document.body.append(document.createElement("input"))`],
};

export async function sheet() {
  const page = await (await browser()).newPage();
  await page.goto(new URL("../tests/fixtures/sheets/large.html", import.meta.url).href);
  await page.evaluate(`Boutoir.load().then(() => void (window.sheet = document.querySelector("boutoir-sheet")))`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // The main thread's processor time, which other programs on the machine do not lengthen.
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;

  const samplers = Object.values(CASES).map(([passes, change]) => async () => {
    const start = await seconds();
    // Reading `scores` makes one pass, as the timer does.
    await page.evaluate(`for (let pass = 0; pass < ${passes}; pass++) { ${change}; sheet.scores.cma; }`);
    return (((await seconds()) - start) * 1000) / passes;
  });
  const times = (await interleaved(9, samplers)).map(median);
  await page.close();
  return Object.keys(CASES).map((name, index) => ({
    what: `A pass over a sheet of 1,600 controls, when ${name}`,
    result: duration(times[index]),
    target: "1 ms",
    met: times[index] < 1,
  }));
}
