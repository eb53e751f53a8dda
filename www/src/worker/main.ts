// The service worker. Each version has a cache of its own, and one of them is pinned: that one is served,
// whichever worker runs. A browser swaps workers whenever it closes the tab, which may be in mid-fight,
// so only the page moves the pin.

import type { Question } from "./questions.js";

declare const self: ServiceWorkerGlobalScope;

/** Written by scripts/lib/worker.mjs. Paths are relative to www/. */
declare const RELEASE: {
  version: string;
  /** The text of pages and style sheets, since hosts rewrite and minify them: a download could not be checked. */
  pages: Record<string, string>;
  /** The files to download, each with the hash that it must have, or "" where a host may recompress it. */
  files: Record<string, string>;
};

// One origin can hold several copies of the page, and other sites' caches.
const PREFIX = `boutoir ${self.registration.scope} `;
const OWN = PREFIX + RELEASE.version;
const PIN = `${PREFIX}pin`;

/** The cache that each tab started loading from, in case another tab moves the pin meanwhile. */
const cacheOfTab = new Map<string, string>();

self.addEventListener("install", (event) => event.waitUntil(download().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && new URL(url).origin === location.origin) event.respondWith(respond(event));
});

self.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data as Question).then((yes) => event.ports[0]?.postMessage(yes)));
});

/** Fails, and stores nothing, if the host lacks a file or still has another version's. */
async function download(): Promise<void> {
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const response = await fetch(path, { cache: "no-cache", integrity });
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
      return { path, body: await response.arrayBuffer(), type: response.headers.get("content-type") ?? "" };
    }),
  );
  const pages = Object.entries(RELEASE.pages).map(([path, body]) => {
    return { path, body, type: `text/${path.endsWith(".css") ? "css" : "html"}; charset=utf-8` };
  });
  const cache = await caches.open(OWN);
  for (const { path, body, type } of [...files, ...pages]) {
    await cache.put(path, new Response(body, { headers: { "content-type": type } }));
  }
}

async function tidy(): Promise<void> {
  const served = await pinned();
  await pin(served);
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && ![served, OWN, PIN].includes(name)) await caches.delete(name);
  }
}

async function pinned(): Promise<string> {
  const name = await (await caches.match("pin", { cacheName: PIN }))?.text();
  return name && (await caches.has(name)) ? name : OWN;
}

async function pin(name: string): Promise<void> {
  await (await caches.open(PIN)).put("pin", new Response(name));
}

async function respond({ request, clientId, resultingClientId }: FetchEvent): Promise<Response> {
  const opening = request.mode === "navigate";
  const cacheName = (!opening && cacheOfTab.get(clientId)) || (await pinned());
  if (opening && resultingClientId) cacheOfTab.set(resultingClientId, cacheName);
  const { pathname } = new URL(request.url);
  // Some hosts show a page's address without its ".html".
  const paths = opening ? [pathname, `${pathname}index.html`, `${pathname}.html`] : [pathname];
  for (const path of paths) {
    const stored = await caches.match(location.origin + path, { cacheName });
    if (stored) return stored;
  }
  return fetch(request);
}

/** Downloads again what the user or the browser has deleted. A pinned older version cannot be, and gives way. */
async function refill(): Promise<boolean> {
  const has = async (cacheName: string, paths: string[]): Promise<boolean> =>
    (await Promise.all(paths.map((path) => caches.match(path, { cacheName })))).every(Boolean);
  const served = await pinned();
  if (served !== OWN && (await has(served, ["index.html", "../pkg/page.js"]))) return true;
  if (!(await has(OWN, Object.keys({ ...RELEASE.files, ...RELEASE.pages })))) await download();
  await pin(OWN);
  return true;
}

async function answer(question: Question): Promise<boolean> {
  if (question === "isStored") return refill().catch(() => false);
  const newer = (await pinned()) !== OWN && (await caches.has(OWN));
  if (newer && question === "adopt") await pin(OWN);
  return newer;
}
