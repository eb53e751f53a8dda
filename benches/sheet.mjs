// What <boutoir-sheet> costs a sheet of 1,600 controls, and a long page of text.

import { browser } from "./browser.mjs";
import { duration, interleaved, median } from "./measure.mjs";

const ADD = (tag) => `document.body.append(document.createElement("${tag}"))`;

/** For each page: how many passes make a batch, what happens to the page before each, and the target in ms. */
const PAGES = {
  large: [
    "a sheet of 1,600 controls",
    {
      "nothing changed": [500, "", 1],
      "a value changed": [100, "strength.value = 10 + (pass % 2)", 1],
      "an element was added": [10, ADD("input"), 16],
    },
  ],
  long: [
    "a page of 20,000 words",
    {
      "nothing changed": [500, "", 1],
      "a value changed": [10, "strength.nextSibling.data = ` ${10 + (pass % 2)}`", 16],
      "an element was added": [10, ADD("p"), 16],
    },
  ],
};

export async function sheet() {
  const rows = [];
  for (const [name, [what, cases]] of Object.entries(PAGES)) rows.push(...(await measure(name, what, cases)));
  return rows;
}

async function measure(name, what, cases) {
  const page = await (await browser()).newPage();
  await page.goto(new URL(`../tests/fixtures/sheets/${name}.html`, import.meta.url).href);
  await page.evaluate(`Boutoir.load().then(() => void (window.sheet = document.querySelector("boutoir-sheet")))`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  // The main thread's processor time, which other programs on the machine do not lengthen.
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name: metric }) => metric === "ThreadTime").value;

  const samplers = Object.values(cases).map(([passes, change]) => async () => {
    const start = await seconds();
    // Setting `character` makes one whole pass, as the timer does.
    await page.evaluate(`for (let pass = 0; pass < ${passes}; pass++) { ${change}; sheet.character = null; }`);
    return (((await seconds()) - start) * 1000) / passes;
  });
  const times = (await interleaved(9, samplers)).map(median);
  if (!(await page.evaluate("sheet.scores"))) throw new Error(`${name}.html was not read`);
  await page.close();
  return Object.entries(cases).map(([change, [, , target]], index) => ({
    what: `A pass over ${what}, when ${change}`,
    result: duration(times[index]),
    target: `${target} ms`,
    met: times[index] < target,
  }));
}
