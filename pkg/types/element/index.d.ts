export type { BoutoirSheet, SheetChange, SheetResult } from "./public.js";
