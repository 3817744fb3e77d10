import assert from "node:assert/strict";
import { test } from "node:test";
import { applyFix, engine, lines } from "../support/symbols.mjs";

const HANDLE = "!transform.any_op";

// Each defines @wanted and @unused, and refers to `name` from syntax that is written by hand.
const SOURCES = {
  omp: (name) =>
    lines(
      'omp.critical.declare @unused {sym_visibility = "private"}',
      "func.func private @wanted(!llvm.ptr, !llvm.ptr)",
      "func.func @f(%p: !llvm.ptr) {",
      `  omp.single copyprivate(%p -> ${name} : !llvm.ptr) { omp.terminator }`,
      "  return",
      "}",
    ),
  acc: (name) =>
    lines(
      "func.func private @unused()",
      'acc.private.recipe @wanted : memref<f32> attributes {sym_visibility = "private"} init {',
      "^bb0(%m: memref<f32>):",
      "  acc.yield %m : memref<f32>",
      "}",
      "func.func @f(%m: memref<f32>) {",
      `  %0 = acc.private varPtr(%m : memref<f32>) recipe(${name}) -> memref<f32>`,
      "  return",
      "}",
    ),
  transform: (name) =>
    lines(
      "module attributes {transform.with_named_sequence} {",
      "  transform.named_sequence private @unused()",
      "  transform.named_sequence private @act()",
      `  transform.named_sequence private @wanted(${HANDLE} {transform.readonly})`,
      `  transform.named_sequence @main(%op: ${HANDLE}) {`,
      `    %0 = transform.foreach_match in %op ${name} -> @act : (${HANDLE}) -> ${HANDLE}`,
      "    transform.yield",
      "  }",
      "}",
    ),
  spirv: (name) =>
    lines(
      "func.func private @unused()",
      "spirv.module Logical GLSL450 {",
      "  spirv.SpecConstant @wanted = 1 : i32",
      `  spirv.SpecConstantComposite @one (${name}) : !spirv.array<1 x i32>`,
      "}",
    ),
};

for (const [dialect, withName] of Object.entries(SOURCES)) {
  const source = withName("@wanted");

  test(`${dialect}: a misspelled reference has a cause and a fix`, () => {
    const broken = withName("@wantd");
    const [error, ...others] = engine.check(broken).diagnostics;
    assert.deepEqual([error.code, others], ["unresolved-reference", []]);
    assert.match(error.explanation, /Did you mean @wanted\?/);
    assert.equal(applyFix(broken, error.fixes[0]), source);
  });

  test(`${dialect}: rename and dce follow the reference`, () => {
    const index = engine.analyze(source).symbols.findIndex(({ path }) => path.at(-1) === "wanted");
    assert.equal(engine.rename(source, index, "new").text, source.replaceAll("@wanted", "@new"));
    assert.equal(engine.dce(source).text, source.replace(/.*@unused.*\n/, ""));
  });
}
