import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

/** A failure that its message explains in full, so it is shown without a stack trace. */
export class TaskError extends Error {}

/**
 * Runs a program, which may be one that an npm package provides, and throws if it fails.
 * It prints to standard error by default, since `npm pack` keeps standard output for its result.
 */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const PATH = [resolve("node_modules/.bin"), process.env.PATH].join(delimiter);
  const { status, signal, error } = spawnSync(program, args, {
    stdio: ["inherit", process.stderr, process.stderr],
    ...options,
    env: { ...process.env, PATH, ...options.env },
  });
  if (status === 0) return;
  const command = [program, ...args.slice(0, 4), ...(args.length > 4 ? ["..."] : [])].join(" ");
  throw new TaskError(`${command} failed: ${error?.message ?? signal ?? `exit status ${status}`}`);
}
