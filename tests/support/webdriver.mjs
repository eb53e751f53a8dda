// Firefox and WebKit as this machine has them. Playwright can only drive its own builds of those two.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "../../scripts/lib/programs.mjs";
import { scratchFolder } from "./scratch.mjs";

/** Each starts its browser with an empty profile, and gives `defer` what must be undone afterwards. */
export const STARTERS = {
  async Firefox(defer) {
    const options = new firefox.Options()
      .setBinary(findProgram("FIREFOX"))
      .addArguments("-headless")
      // geckodriver relaxes this, and players have it on.
      .setPreference("security.fileuri.strict_origin_policy", true)
      .setPreference("intl.accept_languages", "en-GB")
      // Keeps Firefox's own background requests on this machine.
      .setPreference("network.proxy.type", 0)
      .setPreference("network.dns.forceResolve", "127.0.0.1");
    const service = new firefox.ServiceBuilder(findProgram("GECKODRIVER")).build();
    defer(() => service.kill());
    return firefox.Driver.createSession(options, service);
  },

  async WebKit(defer) {
    // WebKitGTK has no headless mode.
    const screen = spawn(findProgram("XVFB"), ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    defer(() => screen.kill());
    const [display] = await once(screen.stdout, "data");
    const profile = scratchFolder();
    const env = {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: "x11",
      LC_ALL: "C.UTF-8",
      XDG_CACHE_HOME: profile,
      XDG_DATA_HOME: profile,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const port = await findFreePort();
    const service = new DriverService(findProgram("WEBKITDRIVER"), {
      loopback: true,
      port,
      args: [`--port=${port}`],
      env,
    });
    defer(() => service.kill());
    const builder = new Builder().disableEnvironmentOverrides().usingServer(await service.start());
    return builder.withCapabilities({ browserName: "MiniBrowser" }).build();
  },
};
