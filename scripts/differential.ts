// npm run differential -- [--cases N] [--seed S]

import { parseArgs } from "node:util";
import type { Engine } from "../wasm/src/api/index.js";
import { compareWithMlirOpt } from "./differential/compare.js";

const SHOWN = 5;

const { values } = parseArgs({
  options: { cases: { type: "string", default: "2000" }, seed: { type: "string", default: "1" } },
});
const [cases, seed] = [Number(values.cases), Number(values.seed)];
if (!Number.isInteger(cases) || !Number.isInteger(seed) || cases < 1) {
  console.error("--cases and --seed take whole numbers, and there must be at least one case");
  process.exit(2);
}

const built: { load(): Promise<Engine> } = await import(
  new URL("../dist/index.js", import.meta.url).href
);
const { accepted, rejected, crashed, differences } = compareWithMlirOpt(
  await built.load(),
  seed,
  cases,
);

const shortestFirst = differences.sort((a, b) => a.source.length - b.source.length);
for (const { seed, source, expected, actual } of shortestFirst.slice(0, SHOWN)) {
  console.log(`// --seed ${seed} --cases 1\n${source}`);
  console.log(`// mlir-opt:${expected.map((line) => `\n//   ${line}`).join("")}`);
  console.log(`// Symscope:${actual.map((line) => `\n//   ${line}`).join("")}\n`);
}
console.log(
  `${cases} cases: mlir-opt accepts ${accepted}, rejects ${rejected} and crashes on ${crashed}; ` +
    `${differences.length} differ`,
);
process.exitCode = differences.length > 0 ? 1 : 0;
