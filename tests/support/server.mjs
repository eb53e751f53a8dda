// A static host on loopback, as plain as the worst that a player may use: no wasm type, no redirects.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * Serves `folder` until the test `t` ends, or `stop` is called. `url` ends with `base`.
 * `files` holds bodies by path below `base`, which win over the folder's; null is a 404.
 * Both it and `headers` are read at each request, so a test may change them.
 */
export async function serve(t, folder, { base = "/", headers = {}, files = {} } = {}) {
  async function read(url) {
    const { pathname } = new URL(url, "http://127.0.0.1");
    const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
    if (!path.startsWith(base) || path.includes("..")) return {};
    const name = path.slice(base.length);
    return { name, body: Object.hasOwn(files, name) ? files[name] : await readFile(join(folder, name)) };
  }

  const server = createServer(async (request, response) => {
    const { name, body } = await read(request.url).catch(() => ({}));
    if (body === undefined || body === null) {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const stop = () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop };
}
