// The wasm at its quickest to start. The page opens from a disk or a cache, so its bundle takes
// this file in place of wasm-packed.ts.

import { plainWasm } from "../generated/plain.js";
import { fromBase64 } from "./base64.js";

export const wasmBytes = (): BufferSource => fromBase64(plainWasm);
