// What a player set in the element, kept for each page. Where storage is forbidden it lasts until the page closes.

const unsaved = new Map<string, string>();

// From file://, some browsers give all pages one storage.
const keyOf = (name: string): string => `boutoir.sheet.${name}@${location.pathname}${location.search}`;

export function recall(name: string): string {
  try {
    return unsaved.get(keyOf(name)) ?? localStorage.getItem(keyOf(name)) ?? "";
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
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
