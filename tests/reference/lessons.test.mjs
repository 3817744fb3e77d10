// What the lessons show and claim, against mlir-opt itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn, engine, shared } from "../support/lessons.mjs";
import { ROOT, run } from "../support/workspace.mjs";

const mlirOpt = (input, ...flags) =>
  run(ROOT, process.env.MLIR_OPT ?? "mlir-opt-22", ["--allow-unregistered-dialect", ...flags], {
    input,
  });
const firstError = (input) => /error: (.*)/.exec(mlirOpt(input).stderr)?.[1];
const paths = (source) => engine.analyze(source).symbols.map(({ spelling }) => spelling);
const solved = (id) => shared.solutionOf(builtIn[id]).source;

// No MLIR has the op of a lesson with definitions, and a log of passes is no input for it.
for (const [id, lesson] of Object.entries(builtIn)) {
  if (lesson.definitions || engine.wantsSplit(lesson.source)) continue;
  test(`${id}: the first error and the dead symbols are mlir-opt's`, () => {
    for (const source of [lesson.source, solved(id)]) {
      const { ok, diagnostics, symbols } = engine.analyze(source, {
        order: "traits-first",
      });
      assert.equal(
        diagnostics.find(({ severity, hidden }) => severity === "error" && !hidden)?.message,
        firstError(source),
      );
      if (!ok) continue;
      const live = symbols.filter((symbol) => symbol.live).map(({ spelling }) => spelling);
      assert.deepEqual(paths(mlirOpt(source, "--symbol-dce").stdout), live);
    }
  });
}

const calling = (name, callee) =>
  `func.func @${name}() {\n  call @${callee}() : () -> ()\n  return\n}\n`;

for (const [claim, source, error] of [
  [
    "a private global clashes too",
    builtIn["unique-names"].source.replace("global", 'global "private"'),
    /redefinition/,
  ],
  [
    "no path starts at the top",
    builtIn["nearest-table"].source.replace("call @", "call ::@"),
    /expected attribute value/,
  ],
  [
    "func.call refuses a path as it is parsed",
    calling("main", "a::@k"),
    /^custom op 'func.call' invalid kind/,
  ],
  ["an llvm.func without a body may be public", "llvm.func @puts()", /^none$/],
  ["the last function's bad call is reported", calling("a", "x") + calling("b", "y"), /'y'/],
  [
    "a count is checked before verify()",
    '"arith.extsi"() : () -> i64',
    /requires a single operand/,
  ],
]) {
  test(claim, () => assert.match(firstError(source) ?? "none", error));
}

const DCE = "--symbol-dce";
const DCE_INSIDE = "--pass-pipeline=builtin.module(builtin.module(symbol-dce))";
const withAttribute = (attribute) => builtIn.uses.source.replace('demo.callback = "cb"', attribute);

for (const [claim, source, pass, left] of [
  [
    "with no root nothing is live",
    builtIn.roots.source.replaceAll("func.func", "func.func private"),
    DCE,
    [],
  ],
  ["a pass on @lib deletes a private @api", builtIn.nested.source, DCE_INSIDE, ["@lib", "@main"]],
  [
    "a pass on @lib keeps a nested @api",
    solved("nested"),
    DCE_INSIDE,
    ["@lib", "@lib::@api", "@main"],
  ],
  [
    "a pass on the file may delete a nested @api",
    solved("nested").replace("@lib::@api", "1"),
    DCE,
    ["@lib", "@main"],
  ],
  [
    "a deep reference is a use",
    withAttribute("demo.hooks = [{on_exit = @cb}]"),
    DCE,
    ["@cb", "@main"],
  ],
  ["a string is no use", withAttribute('demo.note = "@cb"'), DCE, ["@main"]],
  [
    "private linkage is no visibility",
    builtIn.linkage.source.replaceAll("internal", "private"),
    DCE,
    ["@main", "@used", "@unused"],
  ],
]) {
  test(claim, () => {
    const { status, stdout } = mlirOpt(source, pass);
    assert.deepEqual([status, paths(stdout)], [0, left]);
  });
}

test("a private func.func is lowered with external linkage", () => {
  const source = "func.func private @puts()\nfunc.func private @f() {\n  return\n}\n";
  const { stdout } = mlirOpt(source, "--convert-func-to-llvm", "--mlir-print-op-generic");
  assert.deepEqual(stdout.match(/linkage<\w+>/g), Array(2).fill("linkage<external>"));
});

test("kernel outlining copies what the kernel calls, and launches it by a path", () => {
  const source = `func.func private @helper() {
    return
  }
  func.func @main(%n: index) {
    gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
      func.call @helper() : () -> ()
      gpu.terminator
    }
    return
  }`;
  const { stdout } = mlirOpt(source, "--gpu-kernel-outlining");
  assert.ok(paths(stdout).includes("@main_kernel::@helper"));
  assert.match(stdout, /gpu\.launch_func +@main_kernel::@main_kernel/);
});
