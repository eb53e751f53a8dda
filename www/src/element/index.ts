// The package's second entry point: `import "boutoir/element"`.

import { define } from "../ui/part.js";
import { TAG } from "./dom.js";
import { Sheet } from "./sheet.js";

export type { BoutoirSheet, SheetChange, SheetResult } from "./public.js";

define(TAG, Sheet);
