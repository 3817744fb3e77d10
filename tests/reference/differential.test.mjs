import assert from "node:assert/strict";
import { test } from "node:test";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";

const { compareWithMlirOpt } = await import("../../scripts/differential/compare.ts");

test("random modules give mlir-opt's errors, and keep the same symbols under symbol-dce", () => {
  const { accepted, rejected, differences } = compareWithMlirOpt(engine, 1, 600);
  assert.deepEqual(differences.slice(0, 1), []);
  assert.ok(accepted > 200 && rejected > 100, `${accepted} accepted, ${rejected} rejected`);
});
