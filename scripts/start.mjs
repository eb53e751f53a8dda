// Opens the page in the default browser. It needs no server and nothing installed.

import { spawn } from "node:child_process";

const page = new URL("../www/index.html", import.meta.url).href;
const openers = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };
const [program, ...args] = openers[process.platform] ?? ["xdg-open"];

console.log(`Opening ${page}\nIf no window appears, paste that address into a browser.`);
spawn(program, [...args, page], { stdio: "ignore", detached: true })
  .on("error", () => console.log(`(${program} is missing, so no browser was started.)`))
  .unref();
