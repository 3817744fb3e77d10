import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";

const { compareWithMlirOpt } = await import("../../scripts/differential/compare.ts");
const { compareMutants, validPrograms } = await import("../../scripts/differential/programs.ts");
const { findFiles } = await import("../../scripts/files.ts");

test("random modules give mlir-opt's errors, and keep the same symbols under symbol-dce", () => {
  const { accepted, rejected, differences } = compareWithMlirOpt(engine, 1, 600);
  assert.deepEqual(differences.slice(0, 1), []);
  assert.ok(accepted > 200 && rejected > 100, `${accepted} accepted, ${rejected} rejected`);
});

test("mutants of the dialects' programs give mlir-opt's first error, or its printed text", () => {
  const files = findFiles(["tests/mlir/dialects"], /\.mlir$/);
  const programs = validPrograms(files.map((path) => readFileSync(path, "utf8")));
  const { accepted, rejected, differences } = compareMutants(engine, programs, 1, 1500);
  // About one in 2,000 meets a known difference, and any new test changes which mutants are made.
  assert.ok(differences.length <= 4, JSON.stringify(differences, null, 2));
  assert.ok(accepted > 150 && rejected > 900, `${accepted} accepted, ${rejected} rejected`);
});
