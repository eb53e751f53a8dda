import { packedWasm } from "../generated/packed.js";

export function wasmBytes(): Promise<BufferSource> {
  const binary = atob(packedWasm);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < packed.length; at++) packed[at] = binary.charCodeAt(at);
  return new Response(new Response(packed).body!.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
