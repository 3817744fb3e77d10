// What Symscope adds to MLIR's errors about structured ops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../support/symbols.mjs";

function named(op, [a, b, c]) {
  return `func.func @f(%a: ${a}, %b: ${b}, %c: ${c}) {
    ${op} ins(%a, %b : ${a}, ${b}) outs(%c : ${c})
    return
  }`;
}
const memrefs = (...shapes) => shapes.map((shape) => `memref<${shape}>`);
const explain = (source) => engine.check(source).diagnostics[0].explanation;

test("a shape mismatch names the loop and the two operands", () => {
  assert.equal(
    explain(named("linalg.matmul", memrefs("2x3xf32", "4x5xf32", "2x5xf32"))),
    "Loop d2 has size 3, from dimension #1 of operand #0 ('memref<2x3xf32>'). " +
      "Dimension #0 of operand #1 ('memref<4x5xf32>') is indexed by `d2` too, but has size 4.",
  );
});

test("a window that slides too far names each of its loops", () => {
  assert.match(
    explain(named("linalg.conv_1d", memrefs("5xf32", "3xf32", "4xf32"))),
    /d0 has size 4, .* operand #2 .* d1 has size 3, .* operand #1 .*`d0 \+ d1`, which reaches 5, but has size 5/,
  );
});

test("a wrong rank shows the map that the op implies", () => {
  assert.match(
    explain(named("linalg.matmul", memrefs("2x3xf32", "3xf32", "2x5xf32"))),
    /Operand #1 is 'memref<3xf32>', and its indexing map is `\(d0, d1, d2\) -> \(d2, d1\)`/,
  );
});

test("a loop that nothing gives a size is named", () => {
  const maps = ["i, i", "j, j", "i, j"].map((results) => `affine_map<(i, j, k) -> (${results})>`);
  const op = `linalg.matmul indexing_maps = [${maps}]`;
  assert.match(explain(named(op, memrefs("2x2xf32", "2x2xf32", "2x2xf32"))), /loop d2 its size/);
});

test("an error in an implied body says whose body it is", () => {
  assert.match(
    explain(named("linalg.add", memrefs("2xf32", "2xf64", "2xf32"))),
    /'arith.addf' is not written here: .* 'linalg.add'/,
  );
});

test("no body is guessed for elements of an unknown dialect", () => {
  const source = named("linalg.add", memrefs("2x!my.real", "2x!my.real", "2x!my.real"));
  const { diagnostics, unchecked } = engine.check(source);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(
    unchecked.map(({ op }) => op),
    ["linalg.add"],
  );
});
