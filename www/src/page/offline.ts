// The page's side of working offline. The other side is ../worker/main.ts.

import type { Question } from "../worker/questions.js";

export interface OfflineOptions {
  /** Whether the page, just opened, may reload into a new version unasked. */
  mayReload: () => boolean;
  /** Called once, when a new version is ready and was not taken. `adopt` reloads the page into it. */
  onUpdate: (adopt: () => void) => void;
  /** Called if the host answers, and yet no copy of the page could be stored. */
  onOnlineOnly: () => void;
}

export const isHosted = location.protocol.startsWith("http");

/** The single file holds its script inline, and has no worker or manifest beside it. */
const isSingleFile = !document.currentScript?.hasAttribute("src");

/** On a web host, makes the page installable and usable with no network. Elsewhere it does nothing. */
export function goOffline(options: OfflineOptions): void {
  if (isSingleFile || !isHosted) return;
  // Linked from here, because a manifest is an error on file://.
  addLink("manifest", "manifest.json");
  addLink("apple-touch-icon", "icons/icon-192.png");
  followVersions(options).catch((error: unknown) => {
    console.warn("Boutoir will not work offline here:", error);
    options.onOnlineOnly();
  });
}

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

async function followVersions({ mayReload, onUpdate, onOnlineOnly }: OfflineOptions): Promise<void> {
  const workers = navigator.serviceWorker;
  // Plain http has none, and nobody expects it to.
  if (!workers) return;
  let touched = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { once: true });

  const registration = await workers.register("worker.js", { updateViaCache: "none" });
  const adopt = () => void ask(registration, "adopt").then(() => location.reload());
  const workerChanges = () => new Promise((done) => workers.addEventListener("controllerchange", done, { once: true }));

  // An installed page can stay open for weeks, and browsers only look for a new version on navigation.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    void ask(registration, "isStored");
  });
  isStored(registration).then((stored) => stored || onOnlineOnly(), onOnlineOnly);

  let changed = workerChanges();
  let ready = await ask(registration, "isNewerReady");
  if (ready && !touched && mayReload()) return adopt();
  while (!ready) {
    await changed;
    changed = workerChanges();
    ready = await ask(registration, "isNewerReady");
  }
  onUpdate(adopt);
}

/** Waits for a first worker to install, which fails if the host has changed a script. */
async function isStored(registration: ServiceWorkerRegistration): Promise<boolean> {
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  return ask(registration, "isStored");
}

function ask({ active }: ServiceWorkerRegistration, question: Question): Promise<boolean> {
  return new Promise((answer) => {
    if (!active) return answer(false);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<boolean>) => answer(data);
    active.postMessage(question, [port2]);
  });
}
