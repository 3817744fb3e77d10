import assert from "node:assert/strict";
import { test } from "node:test";
import { EXPLAINED, MECHANICAL, withFix } from "../engine/other-versions.mjs";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";

const { LIKE_MLIR_OPT, describeErrors } = await import("../../scripts/differential/compare.ts");
const { askMlirOpt } = await import("../../scripts/differential/mlir-opt.ts");

const fixable = Object.values(MECHANICAL).map(([source]) => source);

test("another version's spelling gets mlir-opt's own error", () => {
  const sources = [...fixable, ...Object.values(EXPLAINED)];
  for (const [i, { errors }] of askMlirOpt(sources).entries()) {
    assert.notDeepEqual(errors, [], sources[i]);
    const own = describeErrors(engine.check(sources[i], LIKE_MLIR_OPT).diagnostics);
    assert.equal(own[0], errors[0]);
  }
});

test("mlir-opt accepts what the fixes make of it", () => {
  const fixed = fixable.map((source) =>
    withFix(source, engine.check(source).diagnostics[0].fixes[0]),
  );
  for (const [i, { errors }] of askMlirOpt(fixed).entries()) assert.deepEqual(errors, [], fixed[i]);
});
