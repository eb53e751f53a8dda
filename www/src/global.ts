// The classic script's one global.

import { isBoutoirError, load } from "./index.js";

declare global {
  var Boutoir: { load: typeof load; isBoutoirError: typeof isBoutoirError };
}

// If the script is included twice, the first copy stays in charge. An element whose id is
// "Boutoir" also shows up as this global, so look for the function.
if (typeof globalThis.Boutoir?.load !== "function") globalThis.Boutoir = { load, isBoutoirError };
