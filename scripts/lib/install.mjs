// Installs what a fresh machine lacks. It runs before the npm packages exist, so it imports none.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cache, installFromConda } from "./cache.mjs";
import { BROWSERS, findProgram, missingFor, which } from "./programs.mjs";
import { root, run, succeeds } from "./run.mjs";
import { useRust } from "./rust.mjs";

const DEBIAN_PACKAGES = {
  CHROMIUM: "chromium",
  FIREFOX: "firefox-esr",
  WEBKITDRIVER: "webkit2gtk-driver",
  XVFB: "xvfb",
};

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

export function installPackages() {
  const isInstalled = ([folder, { version, optional }]) =>
    existsSync(join(root, folder, "package.json")) ? readJson(folder, "package.json").version === version : optional;
  if (Object.entries(readJson("package-lock.json").packages).every(isInstalled)) return;
  // On Windows, npm is a batch file.
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { shell: process.platform === "win32" });
}

/** Installs what it can, and gives a sentence for each browser that still cannot be tested. */
export function installBrowsers() {
  const absent = Object.keys(DEBIAN_PACKAGES).filter((setting) => !findProgram(setting));
  installFromDebian(absent.map((setting) => DEBIAN_PACKAGES[setting]));
  if (findProgram("FIREFOX") && !findProgram("GECKODRIVER")) installGeckodriver();

  const remedy = (setting) => `install ${DEBIAN_PACKAGES[setting] ?? "geckodriver"} or set ${setting} to its path`;
  return Object.keys(BROWSERS)
    .filter((browser) => missingFor(browser).length > 0)
    .map((browser) => `${browser} is NOT TESTED: ${missingFor(browser).map(remedy).join(", and ")}`);
}

function installFromDebian(packages) {
  if (packages.length === 0 || !which("apt-get")) return;
  console.log(`Installing ${packages.join(", ")} with apt-get`);
  // With no terminal, sudo must not wait for a password.
  const sudo = process.getuid() === 0 ? [] : ["sudo", ...(process.stdin.isTTY ? [] : ["-n"])];
  const [program, ...args] = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-y"];
  const apt = (...words) => succeeds(program, [...args, "-o", "Acquire::Retries=3", ...words]);
  apt("update");
  // One at a time, since a derived distribution may have only some of them.
  for (const name of packages) apt("install", name);
}

function installGeckodriver() {
  console.log("Installing geckodriver");
  const prefix = join(cache, "geckodriver");
  if (installFromConda(prefix, ["geckodriver"])) return;
  useRust();
  succeeds("cargo", ["install", "--locked", "--root", prefix, "geckodriver"]);
}
