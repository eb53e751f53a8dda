// One Chromium for a test file, and pages that fail their test when anything goes wrong in them.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { launchOptions } from "../../scripts/lib/chromium.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { unhurried } from "./pace.mjs";
import { PATIENCE } from "./waiting.mjs";

export { serve } from "./server.mjs";
export { launchOptions, PATIENCE, root };

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

let launching;

export function browser() {
  return (launching ??= chromium.launch(launchOptions()));
}

after(async () => (await launching)?.close());

/** A URL as it is, or the file:// URL of a path (absolute, or from the checkout) with any ?query or #hash. */
export function urlOf(pathOrUrl) {
  if (/^(https?|file|about|data):/.test(pathOrUrl)) return String(pathOrUrl);
  const [, path, rest] = /^([^?#]*)(.*)$/s.exec(pathOrUrl);
  return pathToFileURL(resolve(root, path)).href + rest;
}

/**
 * Opens a page, closed with the test `t`. An uncaught error, a console error or a request to anywhere
 * but the page's own origin fails the test, unless it matches one of the regular expressions in `allow`.
 *
 * - `before(page)` runs here before the page loads: the place for `page.addInitScript`.
 * - `context` is another page's `context()`, for a second tab, or more of Playwright's context options.
 */
export async function open(t, pathOrUrl, options = {}) {
  const { viewport = DESKTOP, locale = "en-GB", colorScheme = "light", before, context = {}, allow = [] } = options;
  const url = urlOf(pathOrUrl);
  const shared = typeof context.newPage === "function";
  const owner = shared ? context : await (await browser()).newContext({ viewport, locale, colorScheme, ...context });
  owner.setDefaultTimeout(PATIENCE);
  const page = await owner.newPage();
  const problems = watch(page, new URL(url).origin);
  t.after(async () => {
    const unexpected = problems.filter((problem) => !allow.some((pattern) => pattern.test(problem)));
    await (shared ? page : owner).close();
    assert.deepEqual(unexpected, []);
  });
  await page.addInitScript(unhurried);
  await before?.(page);
  await page.goto(url);
  return page;
}

function watch(page, origin) {
  const problems = [];
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.stack || error.message}`));
  page.on("console", (message) => {
    const { url } = message.location();
    // The browser asks for this icon by itself, at a time of its own choosing.
    if (message.type() === "error" && !url.endsWith("/favicon.ico"))
      problems.push(`console: ${message.text()} (${url})`);
  });
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && url.origin !== origin) problems.push(`network: ${url}`);
  });
  return problems;
}

/** Fails on any axe-core violation in the page, or in the part of it that the CSS selector `within` names. */
export async function assertAccessible(page, within) {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const violations = await page.evaluate(async (selector) => {
    // A colour caught in mid-transition has no settled contrast.
    const settle = (scope) => {
      for (const animation of scope.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
      }
      for (const { shadowRoot } of scope.querySelectorAll("*")) if (shadowRoot) settle(shadowRoot);
    };
    settle(document);
    const results = await window.axe.run(selector ?? document, { preload: false, resultTypes: ["violations"] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.flat().join(" > ")}: ${node.failureSummary}`),
    );
  }, within);
  assert.deepEqual(violations, []);
}
