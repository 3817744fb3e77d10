// The tasks behind the npm scripts. docs/development.md describes each.

import { buildAll, buildEngine } from "./build.js";
import { run, TaskError } from "./command.js";
import { fuzz } from "./fuzz.js";
import { writeLevels } from "./levels.js";
import { format, lint } from "./lint.js";
import { testAgainstMlirOpt, testAll, testInFirefox, testNatively } from "./test.js";
import { tool } from "./tools.js";

const TASKS: Record<string, (args: string[]) => void | Promise<void>> = {
  async start(args) {
    await buildAll();
    process.argv.splice(2, Infinity, "serve", ...args);
    await import(new URL("../dist/cli.js", import.meta.url).href);
  },
  build: buildAll,
  "build:engine": buildEngine,
  test: testAll,
  "test:firefox": testInFirefox,
  "test:native": testNatively,
  "test:reference": testAgainstMlirOpt,
  fuzz,
  async dialects(args) {
    (await import("./dialects.js")).generateDialects(args.includes("--check"));
  },
  levels: (args) => writeLevels(args.includes("--check")),
  lint,
  format,
  async bench(args) {
    await buildEngine();
    run(process.execPath, ["--expose-gc", "--import=tsx", "scripts/bench.ts", ...args], {
      stdio: "inherit",
    });
  },
  async "bench:page"() {
    await buildAll();
    await (await import("./bench-page.js")).benchPage();
  },
  async screenshot() {
    await buildAll();
    await (await import("./screenshot.js")).takeScreenshot();
  },
  async differential(args) {
    const MLIR_OPT = process.env.MLIR_OPT ?? tool("mlir-opt");
    await buildEngine();
    run(process.execPath, ["--import=tsx", "scripts/differential.ts", ...args], {
      stdio: "inherit",
      env: { MLIR_OPT },
    });
  },
  // npm runs this to pack, to install from git, and after every plain `npm install` in a checkout.
  // That last one is no request to build, nor to install a compiler.
  async prepare() {
    const { npm_command, npm_config_ignore_scripts, INIT_CWD = "" } = process.env;
    const isInCheckout = `${INIT_CWD}/`.startsWith(`${process.cwd()}/`);
    const isSettingUp = isInCheckout && ["install", "ci"].includes(npm_command ?? "");
    if (!isSettingUp && npm_config_ignore_scripts !== "true") await buildAll();
  },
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
