// The page's only way to the engine. check() has a worker to itself, so that diagnostics never wait for a query.

import { signal } from "@preact/signals";
import { messageOf } from "../ui/words.js";
import type { PageEngine } from "./page-engine.js";
import type { Method, Request } from "./protocol.js";
import { SupervisedWorker } from "./supervised-worker.js";

const BASE_SECONDS = 6;
/** Far below the engine's speed, so that a slow phone is not taken for a hang. */
const CHARACTERS_PER_SECOND = 500_000;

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

let compiling: Promise<WebAssembly.Module> | null = null;

/** Done once and outside the watchdog, so that a slow network is not taken for a hang. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(ASSETS.wasm);
  if (!response.ok) throw new Error(`${ASSETS.wasm} gave HTTP status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** One worker, and the jobs that wait for it. */
class Queue {
  readonly #waiting = new Map<unknown, Job>();
  readonly #worker = new SupervisedWorker(ASSETS.engineWorker);
  #draining = false;

  add(lane: unknown, job: Job): void {
    this.#waiting.get(lane)?.resolve(undefined);
    this.#waiting.set(lane, job);
    if (!this.#draining) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    for (const [lane, job] of this.#waiting) {
      this.#waiting.delete(lane);
      job.resolve(await this.#run(job));
    }
    this.#draining = false;
  }

  async #run({ method, args }: Job): Promise<unknown> {
    let module: WebAssembly.Module | undefined;
    try {
      compiling ??= compile();
      module = await compiling;
      const seconds = BASE_SECONDS + Math.floor(args[0].length / CHARACTERS_PER_SECOND);
      return await this.#worker.request({ module, method, args } satisfies Request, seconds);
    } catch (error) {
      if (!module) compiling = null;
      engineFailure.value = module
        ? `The engine stopped in ${method}() and was restarted: ${messageOf(error)}. Your text is untouched.`
        : `The engine could not be loaded: ${messageOf(error)}.`;
      return undefined;
    }
  }
}

const [checks, queries] = [new Queue(), new Queue()];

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
    (method === "check" ? checks : queries).add(lane, { method, args, resolve } as Job);
  });
}

/** For a caller that has nothing to show without the answer. */
export async function askOrThrow<M extends Method>(
  lane: unknown,
  method: M,
  ...args: Parameters<PageEngine[M]>
): Promise<ReturnType<PageEngine[M]>> {
  const answer = await ask(lane, method, ...args);
  if (answer === undefined) throw new Error(engineFailure.value ?? "The engine gave no answer.");
  return answer;
}
