import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";

export const read = (path) => readFileSync(join(root, path), "utf8");

/** The fenced code blocks of a Markdown text, in one language. */
export const snippets = (markdown, language) =>
  [...markdown.matchAll(RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

/** The text from a heading to the next one. */
export function section(markdown, heading) {
  const text = markdown.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  assert.ok(text, `no heading "${heading}"`);
  return text;
}

/** The names in backticks in the first column of a text's tables, without any arguments. */
export const listed = (text) =>
  [...text.matchAll(/^\|(.*?)\|/gm)].flatMap(([, cell]) => [...cell.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name));
