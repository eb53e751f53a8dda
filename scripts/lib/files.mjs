import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { root } from "./run.mjs";

/** The files below a folder, as sorted relative paths with forward slashes. */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** The paths that only one of two folders has, or whose bytes differ. */
export function differences(first, second) {
  const [these, those] = [filesIn(first), filesIn(second)];
  const inBoth = (path) => these.includes(path) && those.includes(path);
  const same = (path) => inBoth(path) && readFileSync(join(first, path)).equals(readFileSync(join(second, path)));
  return [...new Set([...these, ...those])].filter((path) => !same(path));
}

export const www = join(root, "www");

/** What a host serves from www/: all but the sources and the file manager's litter. */
export function siteFiles(site = www) {
  return filesIn(site).filter((path) => !/^src\/|(^|\/)\.|Thumbs\.db$/.test(path));
}

/** The scripts of pkg/ that the pages of www/ load. */
export const SITE_SCRIPTS = ["page.js", "boutoir.js"];
