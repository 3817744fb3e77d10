// The messages between the page and the engine's worker.

import type { PageEngine } from "./page-engine.js";

export type Method = keyof PageEngine;

export interface Request {
  /** Passing it shares the compiled code; nothing is copied. */
  module: WebAssembly.Module;
  method: Method;
  args: unknown[];
}

export type Reply = { result: unknown } | { error: string };
