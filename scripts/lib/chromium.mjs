import { findProgram } from "./programs.mjs";

/** Playwright's options for starting this machine's Chromium, cut off from every host but loopback. */
export function launchOptions() {
  const executablePath = findProgram("CHROMIUM");
  if (!executablePath) throw new Error("No Chromium found: install one, or set CHROMIUM to its path");
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server"];
  args.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
  return { executablePath, args };
}
