// Runs the engine off the main thread. The first message brings the compiled module.

import { load } from "../../wasm/src/index.js";
import { forPage, type PageEngine } from "./page-engine.js";
import type { Method, Reply, Request } from "./protocol.js";

let engine: Promise<PageEngine>;

async function answer(method: Method, args: unknown[]): Promise<Reply> {
  try {
    const loaded = await engine;
    return { result: Reflect.apply(loaded[method], loaded, args) };
  } catch (error) {
    return { error: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if ("module" in data) engine = load(data.module).then(forPage);
  else postMessage(await answer(data.method, data.args));
});
