// localStorage, which may be forbidden or full, and which Chromium shares between all local pages.

const PREFIX = "boutoir:";
const SET_ASIDE = ":unreadable:";

export function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Throws if storage is full or forbidden. */
export function write(key: string, value: string): void {
  localStorage.setItem(PREFIX + key, value);
}

export function remove(key: string): void {
  localStorage.removeItem(PREFIX + key);
}

/** Copies what cannot be read to a key of its own, before anything is written over it. Throws like `write`. */
export function setAside(key: string, value: string): void {
  for (let copy = 1; ; copy++) {
    const there = read(key + SET_ASIDE + copy);
    if (there === null) return write(key + SET_ASIDE + copy, value);
    if (there === value) return;
  }
}

/** All our keys and their values. */
export function everything(): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
  } catch {
    return {};
  }
}

export function hasSetAside(key: string): boolean {
  return read(`${key}${SET_ASIDE}1`) !== null;
}

/** Calls back whenever another tab may have written. A frozen tab gets no storage event. */
export function watch(check: () => void): void {
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", check);
}
