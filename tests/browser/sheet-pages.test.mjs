// The two pasted lines alone, on pages of the kinds that people publish. The expected values are model-labelled.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { PAGES } from "../fixtures/sheets/pages.mjs";
import { open, root } from "../support/browser.mjs";
import { readPage } from "../support/sheet.mjs";

for (const [kind, pages] of Object.entries(PAGES)) {
  test(kind, async (t) => {
    const page = await open(t, "about:blank");
    await page.addScriptTag({ path: join(root, "pkg/boutoir.js") });
    for (const [name, { html, change, shows = ["+9 20"], notices = [], has = {} }] of Object.entries(pages)) {
      await t.test(name, async () => {
        const read = await readPage(page, html, change);
        const fields = Object.fromEntries(Object.keys(has).map((key) => [key, read.character?.[key]]));
        assert.deepEqual({ shows: read.shows, notices: read.notices, has: fields }, { shows, notices, has });
      });
    }
  });
}
