// Runs the libFuzzer targets: briefly and seeded, or for `--minutes N` each.

import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { compile, configure } from "./build.js";
import { run, TaskError } from "./command.js";
import { dictionary } from "./fuzz/dictionary.js";
import { SEEDS } from "./fuzz/seeds.js";
import { installTools, tool } from "./tools.js";

const FOLDER = "build/fuzz";
const LONGEST_INPUT = 4096;
const SHORT_RUNS = 800;

function writeSeeds(folder: string, seeds: string[]): void {
  mkdirSync(folder, { recursive: true });
  for (const [i, seed] of seeds.entries()) writeFileSync(`${folder}/seed-${i}`, seed);
}

export function fuzz(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { minutes: { type: "string" } },
  });
  const targets = positionals.length > 0 ? positionals : Object.keys(SEEDS);
  installTools(["cmake", "make", "clang", "libfuzzer"]);
  configure(FOLDER, [
    `-DCMAKE_C_COMPILER=${tool("clang")}`,
    "-DCMAKE_BUILD_TYPE=Debug",
    "-DSYMSCOPE_FUZZ=ON",
  ]);
  compile(FOLDER);
  for (const target of targets) {
    const seeds = SEEDS[target]?.();
    if (!seeds) throw new TaskError(`The targets are ${Object.keys(SEEDS).join(", ")}.`);
    const corpus = `${FOLDER}/corpus/${target}`;
    writeSeeds(corpus, seeds);
    writeFileSync(`${corpus}.dict`, dictionary(target));
    const extent = values.minutes
      ? [`-max_total_time=${60 * Number(values.minutes)}`, "-print_final_stats=1"]
      : ["-seed=1", `-runs=${seeds.length + SHORT_RUNS}`, "-verbosity=0", "-print_funcs=0"];
    run(`${FOLDER}/tests/fuzz-${target}`, [
      ...extent,
      `-max_len=${LONGEST_INPUT}`,
      `-artifact_prefix=${FOLDER}/${target}-`,
      `-dict=${corpus}.dict`,
      "-timeout=60",
      corpus,
    ]);
  }
}
