// Driving <boutoir-sheet> as a player does.

import assert from "node:assert/strict";
import { open, PATIENCE } from "./browser.mjs";

export const openSheet = (t, name, options) => open(t, `tests/fixtures/sheets/${name}.html`, options);

/** Waits until `read` gives `expected`, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

/** What the closed element shows, such as "+9 20". The `scores` property would read the sheet by itself. */
export function shows(page, expected, selector = "boutoir-sheet") {
  const outputs = page.locator(selector).locator("[part=bar]:has(button:enabled) output");
  return eventually(async () => (await outputs.allTextContents()).join(" "), expected);
}

export const NOTHING = "— —";

export function notices(page, expected, selector = "boutoir-sheet") {
  const lines = page.locator(selector).locator("[part=notices] p");
  return eventually(async () => (await lines.allTextContents()).map((line) => line.replace(/\s/g, " ")), expected);
}

export const property = (page, name, selector = "boutoir-sheet") =>
  page.locator(selector).evaluate((sheet, key) => sheet[key], name);

/** Changes a field with no event and no mutation. */
export const setSilently = (page, selector, value) =>
  page.locator(selector).evaluate((field, text) => void (field.value = text), value);

/** Opens the element, and one of its folds if `part` names one. */
export async function unfold(page, part) {
  const toggle = page.locator("[part~=toggle]");
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  if (!part) return page.locator("boutoir-sheet");
  const fold = page.locator(`details[part=${part}]`);
  if ((await fold.getAttribute("open")) === null) await fold.locator("> summary").click();
  return fold;
}

/** Picks a manoeuvre against a target. */
export async function aim(page, manoeuvre, cmd) {
  await unfold(page);
  await page.fill("#target-cmd", cmd);
  await page.locator("boutoir-duel").getByRole("button", { name: manoeuvre }).first().click();
}

export const face = (page, number) => page.locator(".die button").nth(number - 1);

/** Collects the details of an event that reaches the document. */
export async function listen(page, type) {
  const details = await page.evaluateHandle((name) => {
    const heard = [];
    document.addEventListener(name, (event) => heard.push(event.detail));
    return heard;
  }, type);
  return () => details.jsonValue();
}

/** Puts markup in a page that has the script, runs `change` once it is read, and gives what the closed bars then show. */
export function readPage(page, html, change) {
  const markup = html.includes("<boutoir-sheet") ? html : `${html}<boutoir-sheet></boutoir-sheet>`;
  return page.evaluate(
    async ([body, script]) => {
      await Boutoir.load();
      document.body.innerHTML = body;
      const sheets = [...document.querySelectorAll("boutoir-sheet")];
      // A setter makes a whole pass at once, where the timer would take a while.
      const pass = () => Promise.all(sheets.map((sheet) => ((sheet.character = null), sheet.updateComplete)));
      await pass();
      if (script) await (new Function(script)(), pass());
      const texts = (sheet, selector) =>
        [...sheet.shadowRoot.querySelectorAll(selector)].map((it) => it.textContent.replace(/\s/g, " "));
      return {
        shows: sheets.map((sheet) => texts(sheet, "[part=bar] output").join(" ")),
        notices: sheets.flatMap((sheet) => texts(sheet, "[part=notices] p")),
        character: sheets[0].character,
      };
    },
    [markup, change],
  );
}
