// Builds boutoir.html: the page with its script inside, carrying the other pages of www/.

import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { build } from "esbuild";
import { siteFiles, www } from "./files.mjs";
import { ESBUILD_TARGET } from "./oldest.mjs";

const PICTURES = { ".svg": "image/svg+xml", ".png": "image/png", ".webp": "image/webp", ".jpg": "image/jpeg" };

/** Writes boutoir.html in `folder`, which holds the built scripts. */
export async function writeSingleFile(folder) {
  const others = siteFiles().filter((path) => path.endsWith(".html") && path !== "index.html");
  const carried = Object.fromEntries(others.map((path) => [path, selfContained(path, folder)]));
  const { outputFiles } = await build({
    entryPoints: [join(www, "src/page/carried-pages.ts")],
    define: { CARRIED_PAGES: JSON.stringify(carried) },
    bundle: true,
    minify: true,
    target: ESBUILD_TARGET,
    write: false,
  });
  const page = endBodyWith(selfContained("index.html", folder), scriptElement(outputFiles[0].text));
  writeFileSync(join(folder, "boutoir.html"), page);
}

/** One of our own pages, with its scripts, style sheets and pictures inside. */
function selfContained(page, folder) {
  const read = (path) => readFileSync(path.startsWith("../pkg/") ? join(folder, path.slice(7)) : join(www, path));
  const deferred = [];
  const html = read(page)
    .toString()
    .replace(/<script\b[^>]*\bsrc="([^"]+)"[^>]*><\/script>|<(?:link|img|source)\b[^>]*>/g, (tag, script) => {
      if (script) {
        const element = scriptElement(read(script).toString());
        if (!/\sdefer\b/.test(tag)) return element;
        // An inline script cannot be deferred, only placed last.
        deferred.push(element);
        return "";
      }
      if (tag.includes('rel="stylesheet"')) return `<style>${read(/href="([^"]+)"/.exec(tag)[1])}</style>`;
      return tag.replace(/\b(href|src|srcset)="([^":]+)"/g, (_, attribute, path) => {
        const type = PICTURES[extname(path)];
        if (!type) throw new Error(`${page} links to ${path}, which the single file cannot hold`);
        return `${attribute}="data:${type};base64,${read(path).toString("base64")}"`;
      });
    });
  return endBodyWith(html, deferred.join(""));
}

/** esbuild already escapes "</script". After "<!--", a "<script" would also derail the HTML parser. */
function scriptElement(code) {
  return `<script>${code.replaceAll("<!--", "\\x3C!--")}</script>`;
}

function endBodyWith(html, markup) {
  const end = html.includes("</body>") ? html.lastIndexOf("</body>") : html.length;
  return html.slice(0, end) + markup + html.slice(end);
}
