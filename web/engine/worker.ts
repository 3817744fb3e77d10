// Runs the engine off the main thread.

import { load } from "../../wasm/src/api/index.js";
import { forPage, type PageEngine } from "./page-engine.js";
import type { Request } from "./protocol.js";
import { serve } from "./serve.js";

let engine: PageEngine | undefined;

serve(async ({ module, method, args }: Request) => {
  engine ??= forPage(await load(module));
  return Reflect.apply(engine[method], engine, args);
});
