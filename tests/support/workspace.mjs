// Temporary folders, and programs run in them.

import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");

const temporary = realpathSync(mkdtempSync(join(tmpdir(), "symscope-test-")));
process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));

/** What a user's shell would have: nothing from the npm or the test runner that started us. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|.*proxy|cafile)$)|NODE_TEST_CONTEXT|INIT_CWD|NO_COLOR|FORCE_COLOR)/.test(
        name,
      ),
  ),
);

/** A new folder that holds `files`, given by path. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(temporary, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function run(cwd, program, args, options = {}) {
  const settings = { cwd, env: ENV, encoding: "utf8", maxBuffer: 2 ** 28, ...options };
  const { status, stdout, stderr, error } = spawnSync(program, args, settings);
  if (error) throw error;
  return { status, stdout, stderr };
}

/** Gives standard output, and throws unless the program succeeds. */
export function succeed(cwd, program, args, options) {
  const { status, stdout, stderr } = run(cwd, program, args, options);
  if (status !== 0)
    throw new Error(`${program} ${args.join(" ")} gave ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** `args` is an array, or a string to split at its spaces. */
export function symscope(cwd, args, options) {
  const words = typeof args === "string" ? args.split(" ") : args;
  return run(cwd, process.execPath, [CLI, ...words], options);
}

/** Starts `node ARGS` for as long as the test lasts, and gives the first line that it prints. */
export async function startServer(test, cwd, args) {
  const server = spawn(process.execPath, args, {
    cwd,
    env: ENV,
    stdio: ["ignore", "pipe", "inherit"],
  });
  test.after(() => server.kill());
  for await (const line of createInterface(server.stdout)) return line;
  throw new Error("the server ended without printing its URL");
}
