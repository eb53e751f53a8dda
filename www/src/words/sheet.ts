// The element's words.

import { en as sheetEn } from "./en/sheet.js";
import { fr as sheetFr } from "./fr/sheet.js";
import { WORDS } from "./index.js";

export const SHEET_WORDS = {
  en: { ...WORDS.en, sheet: sheetEn },
  fr: { ...WORDS.fr, sheet: sheetFr },
};

export type SheetWords = typeof SHEET_WORDS.en;
