// Where the browsers and their drivers are on this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cache } from "./cache.mjs";

/** By the environment variable that overrides the search: the names to try on PATH, then full paths. */
const CANDIDATES = {
  CHROMIUM: [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
  ],
  FIREFOX: [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
  ],
  GECKODRIVER: ["geckodriver", join(cache, "geckodriver/bin/geckodriver")],
  WEBKITDRIVER: ["WebKitWebDriver"],
  XVFB: ["Xvfb"],
};

/** The full path of a program given by name or by path, or undefined. */
export function which(name) {
  const places = /[/\\]/.test(name) ? [name] : (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name));
  return places.flatMap((place) => [place, `${place}.exe`]).find((place) => existsSync(place));
}

/** The full path of one of the CANDIDATES, or undefined. A setting that names no program is an error. */
export function findProgram(setting) {
  const chosen = process.env[setting];
  if (!chosen) return CANDIDATES[setting].map(which).find(Boolean);
  const path = which(chosen);
  if (!path) throw new Error(`${setting} is set to "${chosen}", which does not exist`);
  return path;
}

/** The CANDIDATES that each browser's tests need. */
export const BROWSERS = {
  Chromium: ["CHROMIUM"],
  Firefox: ["FIREFOX", "GECKODRIVER"],
  WebKit: ["WEBKITDRIVER", "XVFB"],
};

/** What this machine lacks to test in one of the BROWSERS. */
export function missingFor(browser) {
  return BROWSERS[browser].filter((setting) => !findProgram(setting));
}
