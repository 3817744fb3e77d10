// npm run differential -- [--cases N] [--seed S] [--show N] [FILE...]
// With files, it mutates their programs. Without, it generates modules full of symbols.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Engine } from "../wasm/src/api/index.js";
import { compareWithMlirOpt } from "./differential/compare.js";
import { compareMutants, validPrograms } from "./differential/programs.js";

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    show: { type: "string", default: "5" },
  },
});
const [cases, seed] = [Number(values.cases), Number(values.seed)];
if (!Number.isInteger(cases) || !Number.isInteger(seed) || cases < 1) {
  console.error("--cases and --seed take whole numbers, and there must be at least one case");
  process.exit(2);
}

const built: { load(): Promise<Engine> } = await import(
  new URL("../dist/index.js", import.meta.url).href
);
const engine = await built.load();
const texts = files.map((file) => readFileSync(file, "utf8"));
const { accepted, rejected, crashed, differences } =
  files.length > 0
    ? compareMutants(engine, validPrograms(texts), seed, cases)
    : compareWithMlirOpt(engine, seed, cases);

const shortestFirst = differences.sort((a, b) => a.source.length - b.source.length);
for (const { seed, source, expected, actual } of shortestFirst.slice(0, Number(values.show))) {
  console.log(`// --seed ${seed} --cases 1\n${source}`);
  console.log(`// mlir-opt:${expected.map((line) => `\n//   ${line}`).join("")}`);
  console.log(`// Symscope:${actual.map((line) => `\n//   ${line}`).join("")}\n`);
}
console.log(
  `${cases} cases: mlir-opt accepts ${accepted}, rejects ${rejected} and crashes on ${crashed}; ` +
    `${differences.length} differ`,
);
process.exitCode = differences.length > 0 ? 1 : 0;
