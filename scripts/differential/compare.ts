// Compares Symscope with mlir-opt on random modules: the errors, and what symbol-dce keeps.

import type { Diagnostic, Engine, Options, SymbolInfo } from "../../wasm/src/api/index.js";
import { Dice, editAtRandom, generateModule } from "./generate.js";
import { type Answer, askMlirOpt, errorLine } from "./mlir-opt.js";

export interface Difference {
  seed: number;
  source: string;
  expected: string[];
  actual: string[];
}

export interface Outcome {
  accepted: number;
  rejected: number;
  /** Cases on which mlir-opt itself crashes. */
  crashed: number;
  differences: Difference[];
}

export const LIKE_MLIR_OPT: Options = { syntax: "current", unknownOps: "generic" };

const describeSymbols = (symbols: SymbolInfo[]): string[] =>
  symbols.map(({ op, visibility, path }) => `${op} ${visibility} ${path.join("::")}`);

export const describeErrors = (diagnostics: Diagnostic[]): string[] =>
  diagnostics
    .filter(({ severity, hidden }) => severity === "error" && !hidden)
    .map(({ line, column, message }) => errorLine(line, column, message));

/** A third each are valid, have faults built in, and are edited afterwards. */
function makeCase(seed: number): string {
  const dice = new Dice(seed);
  const kind = dice.below(3);
  const source = generateModule(dice, kind === 1 ? dice.pick([2, 5, 20]) : 0);
  return kind === 2 ? editAtRandom(dice, editAtRandom(dice, source)) : source;
}

/** The errors if there are any, and else the symbols that symbol-dce keeps. */
function ourVerdict(engine: Engine, source: string): string[] {
  const { ok, diagnostics, symbols } = engine.analyze(source, LIKE_MLIR_OPT);
  if (!ok) return describeErrors(diagnostics);
  const swept = engine.dce(source, LIKE_MLIR_OPT);
  // Where the pass would leave a checked reference dangling, only Symscope refuses.
  const failures = swept.diagnostics.filter(({ origin }) => origin === "mlir");
  if (failures.length > 0) return describeErrors(failures);
  return describeSymbols(symbols.filter(({ live }) => live));
}

function theirVerdict(engine: Engine, { errors, output }: Answer): string[] {
  return output ? describeSymbols(engine.analyze(output, LIKE_MLIR_OPT).symbols) : errors;
}

/** The cases have the seeds from `firstSeed` on, so that each can be run again by itself. */
export function compareWithMlirOpt(engine: Engine, firstSeed: number, count: number): Outcome {
  const sources = Array.from({ length: count }, (_, i) => makeCase(firstSeed + i));
  const outcome: Outcome = { accepted: 0, rejected: 0, crashed: 0, differences: [] };
  // The pass may leave a checked reference dangling, which is not the input's fault.
  const flags = ["--symbol-dce", "--verify-each=false"];
  askMlirOpt(sources, flags).forEach((answer, i) => {
    const source = sources[i] as string;
    const actual = ourVerdict(engine, source);
    outcome[answer ? (answer.output ? "accepted" : "rejected") : "crashed"]++;
    const expected = answer ? theirVerdict(engine, answer) : actual;
    if (expected.join("\n") === actual.join("\n")) return;
    outcome.differences.push({ seed: firstSeed + i, source, expected, actual });
  });
  return outcome;
}
