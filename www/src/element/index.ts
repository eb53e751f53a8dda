// The package's second entry point: `import "boutoir/element"`.

import { TAG } from "./dom.js";
import { Sheet } from "./sheet.js";

export type { BoutoirSheet, SheetChange, SheetResult } from "./public.js";

// If the script is included twice, the first copy stays in charge.
if (!customElements.get(TAG)) {
  Sheet.start();
  customElements.define(TAG, Sheet);
}
