import type { CharacterForm } from "../../core/api.js";
import type { Language } from "../../words/index.js";
import * as shelf from "./shelf.js";

export type Theme = "auto" | "light" | "dark";

/** What the page remembers outside any game. Anything left out is at its default. */
export interface Settings {
  language?: Language;
  theme?: Theme;
  screen?: string;
  /** As typed, slips included. */
  duel?: [CharacterForm, CharacterForm];
}

const KEY = "preferences";
const VERSION = 1;

function isForm(form: unknown): boolean {
  if (typeof form !== "object" || form === null || Array.isArray(form)) return false;
  return !("feats" in form) || Array.isArray(form.feats);
}

function parse(text: string): Settings | undefined {
  try {
    const { version, language, theme, screen, duel } = JSON.parse(text);
    const sound =
      version === VERSION &&
      [undefined, "en", "fr"].includes(language) &&
      [undefined, "auto", "light", "dark"].includes(theme) &&
      (duel === undefined || (duel.length === 2 && duel.every(isForm)));
    return sound ? { language, theme, screen, duel } : undefined;
  } catch {
    return undefined;
  }
}

export class Preferences {
  values: Settings = {};
  unsaved = false;
  private stored: string | null = null;
  unreadable = false;

  constructor() {
    this.follow();
  }

  /** Takes up what another tab wrote. Says whether there was anything. */
  follow(): boolean {
    const stored = shelf.read(KEY);
    if (stored === this.stored || stored === null) return false;
    this.stored = stored;
    const values = parse(stored);
    this.unreadable = !values;
    this.values = values ?? this.values;
    return true;
  }

  set(changes: Settings): void {
    this.follow();
    this.values = { ...this.values, ...changes };
    try {
      if (this.unreadable && this.stored !== null) shelf.setAside(KEY, this.stored);
      const text = JSON.stringify({ version: VERSION, ...this.values });
      shelf.write(KEY, text);
      [this.stored, this.unsaved, this.unreadable] = [text, false, false];
    } catch {
      this.unsaved = true;
    }
  }
}
