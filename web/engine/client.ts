// The page's only way to the engine: a queue in front of its worker.

import { signal } from "@preact/signals";
import { messageOf } from "../ui/words.js";
import type { PageEngine } from "./page-engine.js";
import type { Method, Request } from "./protocol.js";
import { SupervisedWorker } from "./supervised-worker.js";

const BASE_SECONDS = 6;
/** Far below the engine's speed, so that a slow phone is not taken for a hang. */
const CHARACTERS_PER_SECOND = 2_000_000;

interface Job {
  method: Method;
  args: [source: string, ...rest: unknown[]];
  resolve(result: unknown): void;
}

/** `ask`, with its lane chosen. */
export type Ask = <M extends Method>(
  method: M,
  ...args: Parameters<PageEngine[M]>
) => Promise<ReturnType<PageEngine[M]> | undefined>;

/** What went wrong with the engine last, in words for the user. */
export const engineFailure = signal<string | null>(null);

const queue = new Map<unknown, Job>();
let worker: Promise<SupervisedWorker> | null = null;
let draining = false;

/**
 * Calls an engine method. A call still waiting in the same `lane` is dropped in favour of this one.
 * Resolves to undefined if the call was dropped or the engine failed.
 */
export function ask<M extends Method>(
  lane: unknown,
  method: M,
  ...args: Parameters<PageEngine[M]>
): Promise<ReturnType<PageEngine[M]> | undefined> {
  return new Promise((resolve) => {
    queue.get(lane)?.resolve(undefined);
    queue.set(lane, { method, args, resolve } as Job);
    if (!draining) void drain();
  });
}

async function drain(): Promise<void> {
  draining = true;
  for (const [lane, job] of queue) {
    queue.delete(lane);
    job.resolve(await run(job));
  }
  draining = false;
}

async function run({ method, args }: Job): Promise<unknown> {
  let engine: SupervisedWorker;
  try {
    worker ??= startWorker();
    engine = await worker;
  } catch (error) {
    worker = null;
    engineFailure.value = `The engine could not be loaded: ${messageOf(error)}.`;
    return undefined;
  }
  try {
    const seconds = BASE_SECONDS + Math.floor(args[0].length / CHARACTERS_PER_SECOND);
    return await engine.request({ method, args } satisfies Request, seconds);
  } catch (error) {
    engineFailure.value = `The engine stopped in ${method}() and was restarted: ${messageOf(error)}. Your text is untouched.`;
    return undefined;
  }
}

/** The module is compiled once and outside the watchdog, so that a slow network is not taken for a hang. */
async function startWorker(): Promise<SupervisedWorker> {
  const response = await fetch(ASSETS.wasm);
  if (!response.ok) throw new Error(`${ASSETS.wasm} gave HTTP status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  return new SupervisedWorker(() => {
    const started = new Worker(ASSETS.engineWorker, { type: "module" });
    started.postMessage({ module } satisfies Request);
    return started;
  });
}
