// The ways a sheet lays a caption beside its field. Each is read by `FIELD-label`, and with no attribute.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { open, root } from "../support/browser.mjs";

const FIELDS = Object.entries({ Classe: "Guerrier", Niveau: "5", Force: "17", Dextérité: "12" });
const LABELS = `class-label="classe" level-label="Niveau :" str-label="FORCE" dex-label="dexterite"`;

const each = (markup, from = 0) =>
  FIELDS.slice(from)
    .map(([caption, value]) => markup(caption, value))
    .join("");
const input = (_, value) => `<input value="${value}">`;
const wrapped = (caption, value) => `<label>${caption} <input value="${value}"></label>`;
const OTHER = `<b>PV</b><input value="9">`;

const LAYOUTS = {
  "bare text before": each((caption, value) => `${caption} : <input value="${value}"><br>`),
  "a label tied to nothing": each((caption, value) => `<label>${caption}</label><input value="${value}">`),
  "a label after": each((caption, value) => `<label><input value="${value}"> ${caption}</label>`),
  "before a score and its modifier": each(
    (caption, value) => `<p><b>${caption}</b><input value="${value}"><input value="1">`,
  ),
  "under a score and its modifier": each(
    (caption, value) => `<p><input value="${value}"><input value="1"><b>${caption}</b>`,
  ),
  "before a word of help": each(
    (caption, value) => `<p><b>${caption}</b><small>à remplir</small><input value="${value}">`,
  ),
  "table rows": `<table>${each((caption, value) => `<tr><td><b>${caption}</b><td><input value="${value}"><td><input value="1">`)}</table>`,
  "table columns of inputs": `<table><tr>${each((caption) => `<td>${caption}`)}<tr>${each((_, value) => `<td><input value="${value}">`)}</table>`,
  "table columns of text": `<table><thead><tr>${each((caption) => `<th>${caption}`)}<tbody><tr>${each((_, value) => `<td>${value}`)}</table>`,
  "a CSS grid": `<div>${each((caption) => `<span>${caption}</span>`)}${each(input)}</div>`,
  "text values, then another field": `<div>${each((caption, value) => `<b>${caption}</b>: <span>${value}</span>`)}${OTHER}</div>`,
  "aria-labelledby":
    each((caption) => `<i id="le-${caption}">${caption}</i>`) +
    each((caption, value) => `<p>…<input aria-labelledby="le-${caption}" value="${value}">`),
  "a heading that says it again": `<h2>Force</h2><p>Les muscles.</p>${each(wrapped)}`,
  "a legend over radios": `<fieldset><legend>Classe</legend><label><input type="radio" name="c" value="1">Mage</label>
    <label><input type="radio" name="c" value="2" checked>Guerrier</label></fieldset>${each(wrapped, 1)}`,
};

test("captions and their fields", async (t) => {
  const page = await open(t, "about:blank");
  await page.addScriptTag({ path: join(root, "pkg/boutoir.js") });
  const read = (markup, attributes) =>
    page.evaluate(async (body) => {
      await Boutoir.load();
      document.body.innerHTML = body;
      return document.querySelector("boutoir-sheet").character;
    }, `<main>${markup}</main><boutoir-sheet ${attributes}></boutoir-sheet>`);
  const ana = { class: "Guerrier", level: 5, str: 17, dex: 12 };

  for (const [name, markup] of Object.entries(LAYOUTS)) {
    await t.test(name, async () => {
      const expected = markup.includes(OTHER) ? { ...ana, hp: 9 } : ana;
      assert.deepEqual([await read(markup, LABELS), await read(markup, "")], [expected, expected]);
    });
  }
  await t.test("a full name with its abbreviation", async () => {
    const markup = each(wrapped).replace("Force", "Force (FOR)") + wrapped("Force (mod)", "4");
    assert.deepEqual(await read(markup, ""), ana);
  });
  await t.test("a value with no element of its own is read, and not the next field", async () => {
    assert.deepEqual(await read(each((caption, value) => `<p><b>${caption}</b> ${value}</p>`) + OTHER, LABELS), {
      ...ana,
      hp: 9,
    });
  });
});
