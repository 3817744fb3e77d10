// Compares Symscope with mlir-opt on mutated programs: the first error, or else the printed IR.

import type { Engine } from "../../wasm/src/api/index.js";
import { describeErrors, LIKE_MLIR_OPT, type Outcome } from "./compare.js";
import { Dice } from "./generate.js";
import { type Answer, askMlirOpt } from "./mlir-opt.js";
import { mutate } from "./mutate.js";

/** mlir-opt reads memory that is not its own, for a quantized type that is stored as no integer. */
const RANDOM_WIDTH = /illegal storage type size: \d{6}/;

/** The chunks of test files that are for mlir-opt and expect no error, without comments. */
export function validChunks(files: string[]): string[] {
  return files
    .filter((text) => !text.startsWith("// RUN: symscope"))
    .flatMap((text) => text.split(/^\/\/ -----.*\n/m))
    .filter((chunk) => !/(?:expected|symscope)-error/.test(chunk))
    .map((chunk) => chunk.replace(/^\s*\/\/.*\n| \/\/ .*/gm, "").trim())
    .filter(Boolean);
}

/** Those chunks, each as written and in generic form. */
export function validPrograms(files: string[]): string[] {
  const chunks = validChunks(files);
  return askMlirOpt(chunks).flatMap((answer, i) =>
    answer?.output ? [chunks[i] as string, chunks[i] as string, answer.output] : [],
  );
}

function firstDifferentLines(expected: string, actual: string): string[][] {
  const [ours, theirs] = [actual.trim().split("\n"), expected.split("\n")];
  const at = theirs.findIndex((line, i) => line !== ours[i]);
  return at < 0 ? [[], []] : [[`prints ${theirs[at]}`], [`prints ${ours[at]}`]];
}

/** What mlir-opt says and what Symscope says, where Symscope claims to know. */
function verdicts(engine: Engine, source: string, answer: Answer): string[][] {
  const report = engine.check(source, LIKE_MLIR_OPT);
  const reordered = engine.check(source, { ...LIKE_MLIR_OPT, order: "op-first" });
  if (reordered.ok !== report.ok) return [[], ["another verdict in op-first order"]];
  if (answer.errors.length > 0 || !report.ok) {
    const isExcused = answer.errors.length > 0 && report.unchecked.length > 0;
    return isExcused
      ? [[], []]
      : [answer.errors.slice(0, 1), describeErrors(report.diagnostics).slice(0, 1)];
  }
  if (report.unchecked.length > 0) return [[], []];
  const printed = engine.print(source, LIKE_MLIR_OPT);
  return firstDifferentLines(
    answer.output,
    printed.ok ? printed.text : `${printed.diagnostics[0]?.message}`,
  );
}

export function compareMutants(
  engine: Engine,
  programs: string[],
  seed: number,
  count: number,
): Outcome {
  const sources = Array.from({ length: count }, (_, i) => {
    const dice = new Dice(seed + i);
    // mlir-opt's chunk ends in a newline, and the place of an error at its end depends on that.
    return `${mutate(dice, dice.pick(programs))}\n`;
  });
  const outcome: Outcome = { accepted: 0, rejected: 0, crashed: 0, differences: [] };
  askMlirOpt(sources, [], "custom").forEach((answer, i) => {
    const source = sources[i] as string;
    // An error that has no place cannot be told from its neighbours'.
    const isLost = answer?.errors.length === 0 && !answer.output;
    if (!answer || isLost || RANDOM_WIDTH.test(answer.errors[0] ?? "")) {
      engine.check(source, { ...LIKE_MLIR_OPT, order: "op-first" });
      outcome.crashed++;
      return;
    }
    outcome[answer.errors.length > 0 ? "rejected" : "accepted"]++;
    const [expected = [], actual = []] = verdicts(engine, source, answer);
    if (expected.join() !== actual.join())
      outcome.differences.push({ seed: seed + i, source, expected, actual });
  });
  return outcome;
}
