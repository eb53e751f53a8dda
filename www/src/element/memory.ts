// What a player set in the element, kept for each page. Where storage is forbidden it lasts until the page closes.

import { queryOf } from "./address.js";

const PREFIX = "boutoir.sheet.";
const unsaved = new Map<string, string>();

// From file://, some browsers give all pages one storage.
const keyOf = (name: string, query = queryOf(location.search)): string =>
  `${PREFIX}${name}@${location.pathname}${query}`;

const aliases = new Map<string, string[]>();

/** The first release kept the whole query in its keys, tracking and all. */
function aliasesOf(name: string): string[] {
  const [key, start] = [keyOf(name), keyOf(name, "?")];
  const isAlias = (other: string) =>
    other !== key && other.startsWith(start) && keyOf(name, queryOf(other.slice(start.length - 1))) === key;
  if (!aliases.has(key)) aliases.set(key, Object.keys(localStorage).filter(isAlias).sort());
  return aliases.get(key)!;
}

export function recall(name: string): string {
  const key = keyOf(name);
  try {
    if (unsaved.has(key)) return unsaved.get(key)!;
    // What was set under this very link comes first, as it did then.
    const keys = [keyOf(name, location.search), key, ...aliasesOf(name)];
    return keys.map((it) => localStorage.getItem(it)).find((text) => text && text !== "{}") ?? "";
  } catch {
    return "";
  }
}

/** False if the browser would not keep it. */
export function remember(name: string, text: string): boolean {
  const key = keyOf(name);
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    for (const alias of [...aliasesOf(name), keyOf(name, location.search)]) {
      if (alias !== key) localStorage.removeItem(alias);
    }
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** What is half entered, kept over a reload of this tab. */
export function recallDraft(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name))!);
  } catch {
    return null;
  }
}

export function keepDraft(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // It still stands until the page closes.
  }
}
