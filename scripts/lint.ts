import { availableParallelism } from "node:os";
import { configureNative, NATIVE_BUILD } from "./build.js";
import { run, TaskError } from "./command.js";
import { findFiles } from "./files.js";
import { generateCodes } from "./generate-codes.js";
import { installTools, tool } from "./tools.js";

const cFiles = (): string[] => findFiles(["core", "wasm", "tests"], /\.[ch]$/);

const LINTERS: Record<string, () => void> = {
  "clang-format": () => run(tool("clang-format"), ["--dry-run", "--Werror", ...cFiles()]),
  "clang-tidy": () => {
    configureNative();
    const sources = cFiles().filter((path) => path.endsWith(".c"));
    // One file to a process: clang-tidy 14 loses track of va_list from its second file on.
    const inParallel = ["-n", "1", "-P", String(availableParallelism())];
    run("xargs", [...inParallel, tool("clang-tidy"), "--quiet", "-p", NATIVE_BUILD], {
      input: sources.join("\n"),
      stdio: ["pipe", "inherit", "inherit"],
    });
  },
  biome: () => run("biome", ["ci", "--error-on-warnings", "."]),
  tsc: () => {
    generateCodes();
    const projects = ["tsconfig.json", ...findFiles(["web"], /tsconfig\.json$/)];
    for (const project of projects) run("tsc", ["--project", project]);
  },
};

/** Runs the linters named, or all. One that fails does not stop the others. */
export function lint(names: string[]): void {
  if (names.length === 0) installTools(["clang-format", "clang-tidy"]);
  const failures: string[] = [];
  for (const name of names.length > 0 ? names : Object.keys(LINTERS)) {
    const linter = LINTERS[name];
    if (!linter) throw new TaskError(`The linters are ${Object.keys(LINTERS).join(", ")}.`);
    try {
      linter();
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      failures.push(`${name}: ${error.message}`);
    }
  }
  if (failures.length > 0) throw new TaskError(failures.join("\n"));
}

export function format(): void {
  run(tool("clang-format"), ["-i", ...cFiles()]);
  run("biome", ["check", "--write", "."]);
}
