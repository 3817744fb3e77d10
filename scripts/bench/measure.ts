import { spawnSync } from "node:child_process";
import type { Engine } from "../../wasm/src/api/index.js";

const { load }: typeof import("../../wasm/src/api/index.js") = await import(
  new URL("../../dist/index.js", import.meta.url).href
);

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Garbage from earlier runs is collected first, so that this one does not pay for it. */
export function milliseconds(work: () => unknown): number {
  globalThis.gc?.();
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function medianMilliseconds(runs: number, work: () => unknown): number {
  return median(Array.from({ length: runs }, () => milliseconds(work)));
}

/** For work that is too long to repeat. Other programs on the machine disturb this less. */
export function processorMilliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A new engine, and the size of its memory, which never shrinks and so is also its peak. */
export async function loadWatched(): Promise<{ engine: Engine; memoryBytes(): number }> {
  const { instantiate } = WebAssembly;
  let memory: WebAssembly.Memory | undefined;
  const watch = async (
    module: WebAssembly.Module,
    imports: WebAssembly.Imports,
  ): Promise<WebAssembly.Instance> => {
    const instance = await instantiate(module, imports);
    memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: watch });
  const engine = await load().finally(() => Object.assign(WebAssembly, { instantiate }));
  return { engine, memoryBytes: () => memory?.buffer.byteLength ?? Number.NaN };
}

/** By its own "Parser" timer, which covers parsing and verifying but not start-up or printing. */
export function mlirOptMilliseconds(program: string, sources: readonly string[]): number {
  const flags =
    "--allow-unregistered-dialect --split-input-file --mlir-timing --mlir-output-format=json";
  const { status, error, stderr } = spawnSync(
    program,
    `${flags} --emit-bytecode -o /dev/null`.split(" "),
    {
      input: sources.join("// -----\n"),
      encoding: "utf8",
      maxBuffer: 2 ** 30,
    },
  );
  if (status !== 0) throw new Error(`${program} failed: ${error ?? stderr.slice(0, 300)}`);
  const timers = stderr.matchAll(/"wall": \{"duration":\s*([\d.]+)[^}]*\}, "name": "Parser"/g);
  return 1000 * [...timers].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}
