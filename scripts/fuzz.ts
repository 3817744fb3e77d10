// Runs the libFuzzer targets: briefly and seeded, or for `--minutes N` each.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { compile, configure } from "./build.js";
import { run, TaskError } from "./command.js";
import { findFiles } from "./files.js";
import { installTools, tool } from "./tools.js";

const FOLDER = "build/fuzz";
const LONGEST_INPUT = 4096;
const SHORT_RUNS = 1500;

const read = (path: string): string => readFileSync(path, "utf8");

function irSeeds(): string[] {
  return findFiles(["tests", "web"], /\.mlir$/)
    .flatMap((path) => read(path).split("// -----"))
    .map((chunk) => chunk.replace(/^ *\/\/ (RUN:|expected-\w+ ?@).*\n/gm, ""));
}

/** The manual's definitions, each with the IR that follows it. */
function definitionSeeds(): string[] {
  const blocks = [...read("docs/definitions.md").matchAll(/^```(\w+).*\n([\s\S]*?)^```/gm)];
  const examples = blocks.flatMap(([, language, text], i) =>
    language === "mlir" ? [] : [`${text}// IR\n${blocks[i + 1]?.[2] ?? ""}`],
  );
  const op = '"test.positive_int_attr_with_interface"() {int_attr = 1} : () -> ()';
  return [...examples, `${read("core/dialects/examples/positive_int.td")}// IR\n${op}`];
}

/** Logs whose dumps are a chunk, one of its functions, and the next chunk. */
function logSeeds(): string[] {
  const dump = (when: string, pass: string, ir: string): string =>
    `// -----// IR Dump ${when} Pass (${pass}) //----- //\n${ir.trim()}\n\n`;
  const whole = (chunk: string): string => `module {\n${chunk.trim()}\n}`;
  const chunks = irSeeds().filter((chunk) => /@\w+::@|module @/.test(chunk));
  return chunks.map((chunk, i) => {
    const when = i % 3 ? "After" : "Before";
    const fragment = /^(?:func\.func|module) .*\{\n[\s\S]*?^\}/m.exec(chunk)?.[0] ?? "";
    return [
      `${dump(when, "cse", whole(chunk))}\n`,
      dump(when, "canonicalize", fragment),
      dump(when, "inline", whole(chunks[i + 1] ?? "")),
    ].join("");
  });
}

const SEEDS: Record<string, () => string[]> = {
  verifier: irSeeds,
  loose: irSeeds,
  definitions: definitionSeeds,
  rewrites: irSeeds,
  printer: irSeeds,
  timeline: logSeeds,
};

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
    const extent = values.minutes
      ? [`-max_total_time=${60 * Number(values.minutes)}`]
      : ["-seed=1", `-runs=${seeds.length + SHORT_RUNS}`, "-verbosity=0", "-print_funcs=0"];
    run(`${FOLDER}/tests/fuzz-${target}`, [
      ...extent,
      `-max_len=${LONGEST_INPUT}`,
      `-artifact_prefix=${FOLDER}/${target}-`,
      "-timeout=60",
      corpus,
    ]);
  }
}
