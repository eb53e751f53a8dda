import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";
import { writeWorker } from "../../scripts/lib/worker.mjs";
import { scratchFolder } from "./scratch.mjs";

/** The files to upload for a new version of the real page, which differs by setting `window.isNext`. */
export async function nextRelease() {
  const next = scratchFolder();
  cpSync(join(root, "pkg"), next, { recursive: true });
  appendFileSync(join(next, "page.js"), ";window.isNext = true;");
  await writeWorker(next);
  return Object.fromEntries(["page.js", "worker.js"].map((name) => [`pkg/${name}`, readFileSync(join(next, name))]));
}
