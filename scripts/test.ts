import {
  BUILD_TOOLS,
  buildAll,
  buildEngine,
  compile,
  configureNative,
  NATIVE_BUILD,
} from "./build.js";
import { run, TaskError } from "./command.js";
import { findFiles } from "./files.js";
import { installTools, tool } from "./tools.js";

const REFERENCE_TESTS = "tests/reference/";
const FIREFOX_TESTS = "tests/firefox/";

/** `filters` keep the test files whose path holds one of them. */
function findTests(filters: string[], wanted: (path: string) => boolean): string[] {
  const matches = (path: string): boolean =>
    filters.length === 0 || filters.some((filter) => path.includes(filter));
  const files = findFiles(["tests"], /\.test\.mjs$/)
    .filter(wanted)
    .filter(matches);
  if (files.length === 0) throw new TaskError(`No test file's path holds ${filters.join(" or ")}.`);
  return files;
}

function runTests(files: string[], env: NodeJS.ProcessEnv): void {
  run(process.execPath, ["--test", "--test-reporter=spec", ...files], { stdio: "inherit", env });
}

export async function testAll(filters: string[]): Promise<void> {
  const files = findTests(
    filters,
    (path) => ![REFERENCE_TESTS, FIREFOX_TESTS].some((folder) => path.startsWith(folder)),
  );
  installTools([
    ...BUILD_TOOLS,
    "cc",
    "git",
    ...(process.env.CHROMIUM ? [] : ["chromium" as const]),
  ]);
  await buildAll();
  runTests(files, { CHROMIUM: process.env.CHROMIUM ?? tool("chromium") });
}

export async function testAgainstMlirOpt(filters: string[]): Promise<void> {
  const files = findTests(filters, (path) => path.startsWith(REFERENCE_TESTS));
  const MLIR_OPT = process.env.MLIR_OPT ?? tool("mlir-opt");
  const LIT = process.env.LIT ?? tool("lit");
  const TBLGEN = process.env.TBLGEN ?? tool("llvm-tblgen");
  const MLIR_RECORDS = process.env.MLIR_RECORDS ?? tool("mlir-records");
  await buildEngine();
  runTests(files, { MLIR_OPT, LIT, TBLGEN, MLIR_RECORDS });
}

export async function testInFirefox(filters: string[]): Promise<void> {
  const files = findTests(filters, (path) => path.startsWith(FIREFOX_TESTS));
  const FIREFOX = process.env.FIREFOX ?? tool("firefox");
  await buildAll();
  runTests(files, { FIREFOX });
}

export function testNatively(): void {
  configureNative();
  compile(NATIVE_BUILD);
  run("ctest", ["--output-on-failure", "--no-tests=error"], { cwd: NATIVE_BUILD });
}
