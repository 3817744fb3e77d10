// The tasks behind the npm scripts. docs/development.md describes each.

import { buildEngine } from "./build.js";
import { TaskError } from "./command.js";

const TASKS: Record<string, (args: string[]) => void | Promise<void>> = {
  build: buildEngine,
  "build:engine": buildEngine,
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = TASKS[name];
  if (!task) throw new TaskError(`No task "${name}". There are: ${Object.keys(TASKS).join(", ")}.`);
  await task(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
