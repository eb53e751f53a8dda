// The wasm at its smallest, for what other people's sites and applications download.

import { packedWasm } from "../generated/packed.js";
import { fromBase64 } from "./base64.js";

export function wasmBytes(): Promise<BufferSource> {
  const packed = new Blob([fromBase64(packedWasm)]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
