import { createEngine } from "./engine.js";
import { hostImports, Runtime } from "./runtime.js";
import type { Engine } from "./types.js";

async function read(place: URL | string): Promise<BufferSource> {
  const isFile =
    typeof place === "string" ? !/^(https?|data|blob):/.test(place) : place.protocol === "file:";
  // Asking Node for the module at run time keeps it out of what a bundler sees.
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  if (files && isFile)
    return files.readFileSync(/^file:/.test(String(place)) ? new URL(place) : place);
  const response = await fetch(place);
  if (!response.ok) throw new Error(`cannot load ${place}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Instantiates the WebAssembly engine, in Node or in a browser.
 * @param wasm The file symscope.wasm, or where it is, if not beside this module.
 */
export async function load(
  wasm: URL | string | BufferSource | WebAssembly.Module = new URL(
    "./symscope.wasm",
    import.meta.url,
  ),
): Promise<Engine> {
  const given = typeof wasm === "string" || wasm instanceof URL ? await read(wasm) : wasm;
  const module = given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given);
  const instance: WebAssembly.Instance = await WebAssembly.instantiate(
    module,
    hostImports(() => instance.exports),
  );
  return createEngine(new Runtime(module, instance));
}
