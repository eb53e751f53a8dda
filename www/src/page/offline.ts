// The page's side of working offline. The other side is ../worker/main.ts.

import type { Question } from "../worker/questions.js";

export interface OfflineOptions {
  /** Whether a fight or a confrontation is under way. No new version is taken or offered during one. */
  midGame: () => boolean;
  /** Called once, between games, when a new version is ready. `adopt` reloads the page into it. */
  onUpdate: (adopt: () => void) => void;
}

const GAME_POLL_MS = 2000;

/** The single file holds its script inline, and has no worker or manifest beside it. */
const isSingleFile = !document.currentScript?.hasAttribute("src");

/** On a web host, makes the page installable and usable with no network. Elsewhere it does nothing. */
export function goOffline(options: OfflineOptions): void {
  if (isSingleFile || !location.protocol.startsWith("http")) return;
  // Linked from here, because a manifest is an error on file://.
  addLink("manifest", "manifest.json");
  addLink("apple-touch-icon", "icons/icon-192.png");
  // Plain http and private windows lack or refuse these two, and the page then simply needs its host.
  navigator.storage?.persist?.().catch(() => {});
  followVersions(options).catch((error: unknown) => console.warn("Boutoir will not work offline here:", error));
}

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

async function followVersions({ midGame, onUpdate }: OfflineOptions): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let touched = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { once: true });

  const registration = await workers.register("worker.js", { updateViaCache: "none" });
  const adopt = () => void ask(registration, "adopt").then(() => location.reload());
  const workerChanges = () => new Promise((done) => workers.addEventListener("controllerchange", done, { once: true }));

  // An installed page can stay open for weeks, and browsers only look for a new version on navigation.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  let changed = workerChanges();
  let ready = await ask(registration, "isNewerReady");
  if (ready && !touched && !midGame()) return adopt();
  while (!ready) {
    await changed;
    changed = workerChanges();
    ready = await ask(registration, "isNewerReady");
  }
  while (midGame()) await new Promise((done) => setTimeout(done, GAME_POLL_MS));
  onUpdate(adopt);
}

function ask({ active }: ServiceWorkerRegistration, question: Question): Promise<boolean> {
  return new Promise((answer) => {
    if (!active) return answer(false);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<boolean>) => answer(data);
    active.postMessage(question, [port2]);
  });
}
