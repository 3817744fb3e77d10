import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, lines } from "../support/symbols.mjs";

const inLoop = (...body) =>
  lines(
    "func.func @f(%n: index, %m: memref<?xf32>) {",
    "  affine.for %i = 0 to 8 {",
    ...body,
    "  }",
    "  return",
    "}",
  );
const load = (index) => `affine.load %m[${index}] : memref<?xf32>`;

function explanationOf(source) {
  const { diagnostics } = engine.check(source);
  assert.equal(diagnostics.length, 1);
  return diagnostics[0].explanation;
}

test("an affine symbol is told apart from an @name", () => {
  assert.equal(
    explanationOf(inLoop(load("symbol(%i)"))),
    "An affine symbol is not an @name: it is an index value that stays the same throughout the " +
      "loops around it. This operand is the induction variable of the affine.for on line 2, " +
      "which changes as the loop runs.",
  );
});

test("an invalid dimension is followed back to its cause", () => {
  const source = inLoop(
    "%a = arith.addi %i, %n : index",
    "%b = arith.muli %a, %n : index",
    load("%b"),
  );
  assert.match(
    explanationOf(source),
    /result of the arith.muli on line 4, which depends on the induction variable of the affine.for on line 2/,
  );
  assert.match(
    explanationOf(inLoop('%a = "x.any"() : () -> index', load("%a"))),
    /result of the x.any on line 3, which may have an effect/,
  );
});

test("a long chain of values that each use the last twice is judged once", () => {
  const length = 30000;
  const chain = (first) =>
    Array.from({ length }, (_, k) => {
      const input = k ? `%v${k - 1}` : first;
      return `%v${k} = arith.addi ${input}, ${input} : index`;
    }).join("\n");
  const use = load(`symbol(%v${length - 1})`);
  assert.deepEqual(engine.check(inLoop(chain("%n"), use)).diagnostics, []);
  assert.match(explanationOf(inLoop(chain("%i"), use)), /which is not one either/);
});

test("a cycle of values is left to the dominance check", () => {
  const source = inLoop(
    "%a = arith.addi %b, %n : index",
    "%b = arith.addi %a, %n : index",
    load("%b"),
  );
  assert.equal(engine.check(source).diagnostics[0].code, "not-dominated");
});

test("an op of another project may be a scope, or be pure", () => {
  const source = inLoop("%a = other.value : index", load("symbol(%a)"));
  assert.equal(engine.check(source).ok, true);
});

test("a DMA op without its map, on which mlir-opt crashes, gets a clean error", () => {
  const source = inLoop('"affine.dma_wait"(%m, %n) : (memref<?xf32>, index) -> ()');
  assert.equal(engine.check(source).diagnostics[0].code, "would-crash");
});
