import init from "../generated/glue.js";
import { deflatedWasm } from "../generated/wasm.js";
import { api, type Boutoir } from "./api.js";
import { fail } from "./errors.js";

let loading: Promise<Boutoir> | undefined;

/** Starts the rules core. Later calls give the same one. */
export function load(): Promise<Boutoir> {
  return (loading ??= start());
}

async function start(): Promise<Boutoir> {
  if (typeof WebAssembly !== "object") unavailable("WebAssembly", "is turned off or missing here");
  if (typeof DecompressionStream !== "function") unavailable("DecompressionStream", "is missing: update the browser");
  try {
    await init({ module_or_path: await inflate(deflatedWasm) });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (/content.security|CSP|unsafe-eval/i.test(cause)) {
      unavailable("'wasm-unsafe-eval'", "must be allowed in the script-src of the page's Content-Security-Policy");
    }
    unavailable(cause, "stopped WebAssembly from starting");
  }
  return api;
}

function unavailable(value: string, cause: string): never {
  return fail({ code: "wasmUnavailable", path: "", value }, cause);
}

/** The wasm is stored deflated, because base64 would keep a server's gzip from shrinking it. */
function inflate(base64: string): Promise<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // A Blob would be shorter to write, but a browser reads one through another process.
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  const written = Promise.all([writer.write(bytes), writer.close()]);
  return Promise.all([new Response(readable).arrayBuffer(), written]).then(([wasm]) => wasm);
}
