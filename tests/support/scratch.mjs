import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = [];

process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** An empty folder with spaces and an accent in its name, removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "Mes parties d'été "));
  folders.push(folder);
  return folder;
}
