// The main paths, from file://. Ana is a level 5 fighter with STR 17: CMA +9 and CMD 20.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { root, serve } from "../support/browser.mjs";
import { inEveryBrowser } from "../support/engines.mjs";
import { nextRelease } from "../support/next-release.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import { eventually } from "../support/waiting.mjs";

async function tripInDuel(player) {
  await player.sees(/CMA \+9 .*CMD 20 /);
  await player.press(/^Trip/);
  await player.sees(/Needs 7 or more/);
  await player.press(/^7\b/);
  await player.sees(/Ana trips Morgal/);
}

inEveryBrowser({
  async "a duel follows the keys, and survives a reload"(player) {
    await player.visit("www/index.html");
    await tripInDuel(player);
    await player.press(/^New attempt/);
    await player.fill(/^Level/, "8");
    await player.sees(/CMA \+12 .*CMD 23 /);
    await player.press(/^Bull rush/);
    await player.press(/^Roll the d20/);
    await player.sees(/The sum and the rule/);
    await player.reload();
    await player.sees(/CMA \+12 .*CMD 23 /);
  },

  async "a fight keeps its states and its undo through a reload"(player) {
    await player.visit("www/index.html");
    await player.press(/^Fight$/);
    await player.press(/four against six/);
    await player.press(/^Orc 1\b/);
    await player.press(/^Trip/);
    await player.press(/^12\b/);
    await player.sees(/Ana trips Orc 1/);
    await player.press(/^Next turn/);
    await player.sees(/Fouine’s turn/);
    await player.reload();
    await player.sees(/Fouine’s turn.*Orc 1 [^O]*prone/);
    await player.press(/Undo/);
    await player.sees(/Ana’s turn/);
    await player.press(/Undo/);
    await player.seesNo(/Orc 1 [^O]*prone/);
  },

  async "a command survives a reload in the same instant"(player) {
    await player.visit("www/index.html");
    await player.press(/^Fight$/);
    await player.press(/four against six/);
    await player.sees(/Ana’s turn/);
    await player.evaluate(() => {
      window.isOld = true;
      setTimeout(() => {
        document.querySelector(".bar .next").click();
        location.reload();
      });
    });
    await eventually(async () => assert.ok(await player.evaluate(() => !window.isOld)));
    await player.sees(/Fouine’s turn/);
  },

  async "a Maléfices sequence runs to its end, with a reload in the middle"(player) {
    const tap = async (...names) => {
      for (const name of names) await player.press(new RegExp(`^${name}$`));
    };
    await player.visit("www/index.html");
    await tap("Maléfices");
    for (const [name, initiative, side] of [
      ["Armand", "14", []],
      ["Apache", "12", ["Foes"]],
    ]) {
      await player.fill(/^Name$/, name);
      await player.fill(/^Initiative$/, initiative);
      await tap(...side, "Add");
    }
    await tap("Begin");
    await player.sees(/Apache declares/);
    await tap("Nothing");
    await player.sees(/Armand declares/);
    await tap("Blade", "That is all", "Nobody has a special action");
    await player.reload();
    await player.sees(/Armand attacks Apache with a blade/);
    await tap("Failure");
    await player.sees(/Sequence 2/);
  },

  async "the element reads a sheet, writes to it and resolves a trip"(player) {
    await player.visit("www/sheet.html");
    const written = (expected) =>
      eventually(async () => {
        const values = await player.evaluate(() => ["cma", "cmd"].map((id) => document.getElementById(id).value));
        assert.deepEqual(values.map(Number), expected);
      });
    await written([9, 20]);
    await player.fill(/^Level/, "8");
    await written([12, 23]);
    await player.press(/^Manoeuvres/);
    await player.fill(/^CMD/, "18", { nth: 1 });
    await player.press(/^Trip/);
    await player.sees(/Needs 6 or more/);
    await player.press(/^6\b/);
    await player.sees(/Ana of the Salt Road trips/);
  },

  async "the single file plays alone, and opens the pages that it carries"(player) {
    const copy = join(scratchFolder(), "Boutoir à table.html");
    copyFileSync(join(root, "pkg/boutoir.html"), copy);
    await player.visit(copy);
    await tripInDuel(player);
    await player.press(/^Rulings$/);
    await player.press(/guide/i);
    const followInGuide = (href) =>
      player.evaluate(
        (to) => document.querySelector("iframe").contentDocument.querySelector(`[href="${to}"]`).click(),
        href,
      );
    const inFrame = (selector) =>
      eventually(async () => {
        const find = (css) => Boolean(document.querySelector("iframe[title]").contentDocument.querySelector(css));
        assert.ok(await player.evaluate(find, selector), selector);
      });
    await inFrame("#malefices");
    await followInGuide("#malefices");
    await inFrame("#malefices:target");
    await followInGuide("sheet.html");
    await eventually(async () => {
      const cmd = await player.evaluate(
        () => document.querySelector("iframe").contentDocument.getElementById("cmd").value,
      );
      assert.equal(cmd, "20");
    });
    await player.press(/Back to Boutoir/);
    await player.press(/^Duel$/);
    await player.sees(/CMA \+9 /);
  },

  async "a hosted page stores a new version, and opens it with its host stopped"(player, t) {
    const files = {};
    const host = await serve(t, root, { base: "/club/", files });
    await player.visit(`${host.url}www/index.html`);
    await eventually(async () => {
      assert.equal(await player.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
    });
    Object.assign(files, await nextRelease());
    await player.evaluate(() => void document.dispatchEvent(new Event("visibilitychange")));
    await player.sees(/new version/i);
    await host.stop();
    // Not a reload: in Firefox, WebDriver's goes past the service worker.
    await player.visit(`${host.url}www/`);
    await eventually(async () => assert.ok(await player.evaluate(() => window.isNext)));
    await tripInDuel(player);
  },
});
