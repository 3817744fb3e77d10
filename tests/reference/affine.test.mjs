import assert from "node:assert/strict";
import { test } from "node:test";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";

const { equalityCase, printedCase, stridesCase } = await import(
  "../../scripts/differential/affine.ts"
);
const { LIKE_MLIR_OPT, describeErrors } = await import("../../scripts/differential/compare.ts");
const { askMlirOpt } = await import("../../scripts/differential/mlir-opt.ts");

const CASES = 3000;

/** Asserts that the errors are mlir-opt's, and returns the share of cases that match `pattern`. */
function compare(makeCase, pattern) {
  const sources = Array.from({ length: CASES }, (_, seed) => makeCase(seed + 1));
  let matches = 0;
  for (const [i, answer] of askMlirOpt(sources).entries()) {
    if (!answer) continue;
    const errors = describeErrors(engine.check(sources[i], LIKE_MLIR_OPT).diagnostics);
    assert.deepEqual({ source: sources[i], errors }, { source: sources[i], errors: answer.errors });
    matches += pattern.test(errors.join());
  }
  return matches / CASES;
}

test("random maps and sets are simplified and printed as by mlir-opt", () => {
  const printed = compare(printedCase, /affine_set<.*affine_map</);
  assert.ok(printed > 0.8, `${printed} printed`);
});

test("two spellings of a map are equal where mlir-opt says so", () => {
  const unequal = compare(equalityCase, /expects different type/);
  assert.ok(unequal > 0.1 && unequal < 0.9, `${unequal} unequal`);
});

test("layouts have the strides that mlir-opt finds", () => {
  const refused = compare(stridesCase, /cast incompatible/);
  assert.ok(refused > 0.1 && refused < 0.9, `${refused} refused`);
});
