// Playing the Maléfices screen as a user does.

import assert from "node:assert/strict";
import { load } from "../../pkg/index.mjs";
import { assertAccessible, open, PHONE } from "./browser.mjs";

const { malefices } = await load();

export async function table(t, options) {
  const page = await open(t, "www/index.html", { viewport: PHONE, ...options });
  await page.getByRole("link", { name: "Maléfices" }).click();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (label) => page.getByLabel(label, { exact: true }).and(page.locator("input:visible"));
  let taps = 0;
  /** A number is a face of the d20. */
  const tap = async (...names) => {
    for (const name of names) {
      await (typeof name === "number" ? page.locator(`[data-face="${name}"]`) : button(name)).click();
      taps++;
    }
  };
  const sees = (text, within = "main") =>
    page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  const role = (name) => page.locator(".role").filter({ has: page.getByText(name, { exact: true }) });
  return {
    page,
    button,
    field,
    tap,
    sees,
    role,
    taps: () => taps,
    order: () => page.locator(".role b").allTextContents(),
    log: () => page.locator(".aside .log").textContent(),
    asks: (title) => sees(title, ".stage h3"),
    tells: (text) => sees(text, ".latest"),
    async add(name, initiative, ...taps) {
      await field("Name").fill(name);
      await field("Initiative").fill(String(initiative));
      await tap(...taps);
      await field("Initiative").press("Enter");
      await role(name).first().waitFor();
    },
    async upload(text, file = "File") {
      await tap(file);
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
    },
    async check() {
      await assertAccessible(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
    },
  };
}

/** A table at the point that `commands` lead to. `cast` maps each name, which is also an id, to the rest of a sheet. */
export async function tableAfter(t, cast, commands, options) {
  const roles = Object.entries(cast).map(([name, sheet]) => ({ id: name, character: { name, ...sheet } }));
  const game = malefices.confrontation({ cast: roles });
  game.do({ type: "keepFoes", ids: game.view().undecidedFoes });
  for (const command of commands) game.do(typeof command === "string" ? { type: command } : command);
  const seat = await table(t, options);
  await seat.upload(game.save(), options?.locale ? "Fichier" : "File");
  await seat.role(roles[0].id).waitFor();
  // Any key dismisses the news of the import.
  await seat.page.keyboard.press("Shift");
  return seat;
}

/** Each action is a kind, or "kind target". */
export function declare(...actions) {
  const deed = ([kind, target]) => ({ kind, target });
  return { type: "declare", actions: actions.map((action) => deed(action.split(" "))) };
}
