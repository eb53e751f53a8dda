// One Chromium for the whole run, started when first needed.

import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.mjs";

let launching;

export const browser = () => (launching ??= chromium.launch(launchOptions()));

/** Gives the browser's version, if one was started. */
export async function closeBrowser() {
  const started = await launching;
  await started?.close();
  return started?.version();
}
