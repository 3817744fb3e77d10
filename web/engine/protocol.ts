// The messages between the page and the engine's worker.

import type { PageEngine } from "./page-engine.js";

export type Method = keyof PageEngine;

export type Request = { module: WebAssembly.Module } | { method: Method; args: unknown[] };

export type Reply = { result: unknown } | { error: string };
