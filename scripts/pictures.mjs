// Retakes the pictures of the README and of the player's guide from pkg/ as it is.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { unhurried } from "../tests/support/pace.mjs";
import { launchOptions } from "./lib/chromium.mjs";
import { root } from "./lib/run.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 1.5, locale: "fr-FR" };
const DESKTOP = { viewport: { width: 1280, height: 730 }, locale: "en-GB" };

const browser = await chromium.launch(launchOptions());

async function openScreen(screen, options) {
  const page = await (await browser.newContext(options)).newPage();
  await page.addInitScript(unhurried);
  await page.goto(`${pathToFileURL(join(root, "www/index.html"))}#${screen}`);
  // A bare Linux has a much wider system font than any phone.
  await page.addStyleTag({ content: ":root body { font-family: Inter, Roboto, system-ui }" });
  const session = await page.context().newCDPSession(page);
  return {
    page,
    /** Each step is a face, a CSS selector, or a button's name. */
    async tap(...steps) {
      for (const step of steps) {
        if (typeof step === "number") await page.locator(`[data-face="${step}"]`).last().click();
        else if (step.startsWith("[")) await page.locator(step).click();
        else await page.getByRole("button", { name: step, exact: true }).click();
      }
    },
    async shoot(path) {
      await page.mouse.move(0, 0);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      const y = await page.evaluate(() => scrollY);
      const clip = { x: 0, y, ...options.viewport, scale: options.deviceScaleFactor ?? 1 };
      const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 75, clip });
      writeFileSync(join(root, path), Buffer.from(data, "base64"));
    },
  };
}

const desktop = await openScreen("duel", DESKTOP);
await desktop.tap(12);
await desktop.page.evaluate(() => scrollTo(0, 0));
await desktop.shoot("docs/duel.webp");

const duel = await openScreen("duel", PHONE);
await duel.tap("[class=fold]");
await duel.page.evaluate(() => scrollTo(0, 0));
await duel.shoot("www/guide/duel.webp");
await duel.page.getByLabel("Qui se défend").selectOption({ label: "Adversaire inconnu" });
await duel.tap(12);
await duel.shoot("www/guide/result.webp");

const fight = await openScreen("fight", PHONE);
await fight.tap("Essayer à quatre contre six", "[class=ways] > :first-child", "Saisir de vrais dés");
await fight.tap("[data-side=party] button:text-is('5')", "[data-side=foes] button:text-is('2')");
await fight.tap("[data-id=c5]", 14, "[class=damage] summary", "[class=throws] > :last-child", "Passer à Fouine");
await fight.tap("[data-id=c6]", "[data-manoeuvre=trip]");
await fight.shoot("www/guide/target.webp");
await fight.tap(14, "Passer à Odon");
await fight.shoot("www/guide/fight.webp");

const brawl = await openScreen("malefices", PHONE);
for (const [name, initiative, side] of [
  ["Léonie", "9", "Groupe"],
  ["Armand", "14", "Groupe"],
  ["Apache", "12", "Adversaires"],
]) {
  await brawl.page.getByLabel("Nom", { exact: true }).fill(name);
  await brawl.page.getByLabel("Initiative", { exact: true }).and(brawl.page.locator("input")).fill(initiative);
  await brawl.tap(side, "Ajouter");
}
await brawl.tap("Commencer", "Tir", "Esquive", "Mains nues", "Armand");
await brawl.shoot("www/guide/malefices.webp");

await browser.close();
