import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long, so it is generous enough for a busy machine. */
export const PATIENCE = Number(process.env.PATIENCE ?? (process.env.CI ? 90_000 : 20_000));

/** Tries `attempt` until it stops throwing, and gives its result. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Waits until a served page has stored all that it needs to open without its host. */
export function untilOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
