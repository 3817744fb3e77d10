// What an update of the markers must leave alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { codes, engine, lines } from "../support/symbols.mjs";

const MARKER = "// expected-error @below {{must be even}}";

for (const ir of [
  "q.even 3",
  '"q.even"() {n = 3} : () -> ()',
  "func.func private @f(!q.even<3>)",
]) {
  test(`the marker on ${ir} stays, since another tool checks that`, () => {
    const update = engine.updateMarkers(lines(MARKER, ir));
    assert.deepEqual([update.ok, update.edits, codes(update)], [true, [], ["not-checked"]]);
  });
}

test("the other chunks are still updated", () => {
  const kept = lines(MARKER, "q.even 3", "func.func @hidden()", "// -----");
  const update = engine.updateMarkers(kept + lines(MARKER, "module {}"), { splitInputFile: true });
  assert.equal(update.text, kept + lines("module {}"));
});

test("mlir-opt checks nothing of an unregistered op, so there the marker goes", () => {
  const ir = lines('"q.even"() : () -> ()');
  assert.equal(engine.updateMarkers(lines(MARKER) + ir, { unknownOps: "generic" }).text, ir);
});

test("what looks like a marker inside a string is not cut out", () => {
  const source = lines('"a.b"() {s = "// expected-error {{x", t = {a = {b}}', "} : () -> ()");
  const update = engine.updateMarkers(source, { unknownOps: "generic" });
  assert.deepEqual([update.ok, update.text], [false, source]);
  assert.match(update.diagnostics[0].message, /part of the IR/);
});
