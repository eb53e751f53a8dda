// Playing the page as a user does, in English.

import assert from "node:assert/strict";
import { open, PHONE } from "./browser.mjs";
import { eventually } from "./waiting.mjs";

/** Opens a screen of the page on a phone. */
export async function openScreen(t, screen, options) {
  const page = await open(t, `www/index.html#${screen}`, { viewport: PHONE, ...options });
  await page.locator("main > :last-child > *").first().waitFor();
  return page;
}

/** Ana, Fouine, Odon and Shen against six orcs, on Ana's turn. */
export async function openExampleFight(t, options) {
  const page = await openScreen(t, "fight", options);
  await press(page, "Try four against six");
  return page;
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" }).click();
}

/** The options of a page that takes touches. */
export const TOUCH = { context: { hasTouch: true } };

export function tap(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" }).tap();
}

/**
 * Two touches on the middle of a control, `gap` ms apart by their own clock, however slow the machine.
 * `between` runs once the first is drawn. `second` is another control for the second touch.
 */
export async function doubleTap(control, { gap = 200, between, second } = {}) {
  const page = control.page?.() ?? (await control.ownerFrame()).page();
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const boxes = [await control.boundingBox(), await (second ?? control).boundingBox()];
  const session = await page.context().newCDPSession(page);
  const start = Date.now() - gap;
  const touch = async ({ x, y, width, height }, time, slip) => {
    const touchPoints = [{ x: x + width / 2 + slip, y: y + height / 2 + slip }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: time / 1000 });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: time / 1000 });
    await settled(page);
  };
  await touch(boxes[0], start, 0);
  await between?.();
  await page.evaluate(() => (globalThis.isHurried = true));
  await touch(boxes[1], start + gap, 3);
  await page.evaluate(() => (globalThis.isHurried = false));
  await session.detach();
}

/** Waits until what the last input brought is drawn, and scrolled to. */
export function settled(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

export function unfold(scope, text) {
  return scope.locator("summary", { hasText: text }).click();
}

export function pick(page, manoeuvre) {
  return page.locator(`[data-manoeuvre=${manoeuvre}]`).click();
}

/** Taps a face of the lowest die on the screen. */
export function face(scope, value) {
  return scope.locator(".die").last().locator(`[data-face="${value}"]`).click();
}

export function card(page, name) {
  return page.locator(".sides button", { has: page.locator(".line > b", { hasText: name }) });
}

/** The three taps of a manoeuvre in a fight. */
export async function strike(page, target, manoeuvre, value) {
  await card(page, target).click();
  await pick(page, manoeuvre);
  await face(page, value);
}

export async function endTurns(page, count) {
  for (let turn = 0; turn < count; turn++) await press(page, "Next turn");
}

/** Waits until the text of all that the locator finds, with white space folded, is or matches this. */
export function reads(locator, expected) {
  return eventually(async () => {
    const text = (await locator.allTextContents()).join(" ").replace(/\s+/g, " ").trim();
    (typeof expected === "string" ? assert.equal : assert.match)(text, expected);
  });
}

export function told(page, expected) {
  return reads(page.locator(".result .verdict").last(), expected);
}

export function statesOf(page, name, expected) {
  return reads(card(page, name).locator(".states"), expected);
}
