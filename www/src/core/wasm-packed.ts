// The wasm at its smallest, for what other people's sites and applications download.

import { packedWasm, wasmSize } from "../generated/packed.js";
import { unpack } from "./lzma.js";

export const wasmBytes = (): Uint8Array => unpack(atob(packedWasm), wasmSize);
