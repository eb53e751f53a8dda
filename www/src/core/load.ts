import init from "../generated/glue.js";
import { api, type Boutoir } from "./api.js";
import { fail } from "./errors.js";
import { wasmBytes } from "./wasm.js";

let loading: Promise<Boutoir> | undefined;

/** Starts the rules core. Later calls give the same one. */
export function load(): Promise<Boutoir> {
  return (loading ??= start());
}

async function start(): Promise<Boutoir> {
  if (typeof WebAssembly !== "object") unavailable("WebAssembly", "is turned off or missing here");
  try {
    await init({ module_or_path: wasmBytes() });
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
