// The wasm at its quickest to start. The page opens from a disk or a cache, so its bundle takes
// this file in place of wasm-packed.ts.

import { plainWasm } from "../generated/plain.js";

export function wasmBytes(): Uint8Array {
  const recent = Uint8Array as { fromBase64?(text: string): Uint8Array };
  if (recent.fromBase64) return recent.fromBase64(plainWasm);
  const binary = atob(plainWasm);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
