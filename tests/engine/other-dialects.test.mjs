import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const summary = ({ path, op, visibility, live, guessed }) =>
  [path.join("::"), op, visibility, live, guessed].join(" ");
const codes = (source, options) => engine.check(source, options).diagnostics.map((d) => d.code);

const HARDWARE = `hw.module private @Leaf(in %a : i1, out b : i1) {
  %w = hw.wire %a sym @probe : i1
  hw.output %w : i1
}
hw.module private @Spare() {
  hw.output
}
sv.macro.decl @FAST
hw.module @Top(in %a : i1) {
  %b = hw.instance "leaf" @Leaf(a: %a: i1)
      -> (b: i1)
  sv.ifdef @FAST {
    sv.verbatim "{{0}}" {symbols = [#hw.innerNameRef<@Leaf::@probe>]}
  }
}`;

test("a profile tells definitions from uses", () => {
  const { symbols, uses, diagnostics, coverage } = engine.analyze(HARDWARE);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(coverage, { ops: 10, loose: 10 });
  assert.deepEqual(
    symbols.map(({ path }) => path[0]),
    ["Leaf", "Spare", "FAST", "Top"],
  );
  assert.deepEqual(
    symbols.map(({ live }) => live),
    [true, false, true, true],
  );
  assert.deepEqual(
    uses.map(({ reference, status }) => `${reference.join("::")} ${status}`),
    ["probe unknown", "Leaf resolved", "FAST resolved", "Leaf::probe unknown"],
  );
});

test("an inner symbol is not the symbol that is spelled alike", () => {
  const source = HARDWARE.replace("sym @probe", "sym @Spare");
  const { uses } = engine.analyze(source);
  assert.deepEqual([uses[0].status, uses[0].target], ["unknown", null]);
  assert.equal(
    engine.rename(source, "@Spare", "Other").text,
    source.replace("@Spare()", "@Other()"),
  );
});

test("a profiled table holds its own names", () => {
  const { uses, symbols } = engine.analyze(`flow.executable private @ex {
  flow.executable.export public @entry
}
util.func public @main() {
  flow.dispatch @ex::@entry() : () -> ()
  util.return
}`);
  assert.deepEqual(symbols[uses[0].target].path, ["ex", "entry"]);
});

test("without a profile a definition is a marked guess, and is never called dead", () => {
  const { symbols, ok } = engine.analyze(`toy.func private @unused() {
  toy.return
}
toy.func @main() {
  %0 = toy.generic_call @main() : () -> tensor<*xf64>
  return
}`);
  assert.ok(ok);
  assert.deepEqual(
    symbols.map(({ path, guessed }) => [path[0], guessed]),
    [
      ["unused", true],
      ["main", true],
    ],
  );
  assert.notEqual(symbols[0].live, false);
});

test("checked ops inside an unknown op are still checked", () => {
  const { diagnostics } = engine.check(`toy.loop %i in [0, 4) {
  func.call @missing(%i) : (index) -> ()
}`);
  assert.deepEqual(
    diagnostics.map(({ line, code }) => [line, code]),
    [[2, "unresolved-reference"]],
  );
});

test("a dictionary, a list of values and a comparison are not regions or brackets", () => {
  const { coverage, symbols, diagnostics } = engine.analyze(`%d = toy.dim
%t = toy.make {sym_name = "t", toy.flag} : tensor<?xf32>{%d}
%c = toy.less %d < %d
toy.end { toy.unit }`);
  assert.deepEqual([coverage.ops, diagnostics], [4, []]);
  assert.deepEqual(symbols.map(summary), ["t toy.make public true false"]);
});

test("a bracket that is never closed is named, and the next op is still read", () => {
  const { diagnostics, coverage } = engine.check("%a = toy.make (1, 2\n%b = toy.make (3)");
  assert.deepEqual(
    diagnostics.map((d) => d.message),
    ["'toy.make' has a '(' that is never closed"],
  );
  assert.equal(coverage.ops, 2);
});

test("unknownOps chooses between reading, generic form only, and refusing", () => {
  const generic = '"toy.op"() : () -> ()';
  assert.deepEqual(codes("toy.op"), []);
  assert.deepEqual(codes("toy.op", { unknownOps: "generic" }), ["unknown-op"]);
  assert.deepEqual(codes(generic, { unknownOps: "generic" }), []);
  assert.deepEqual(codes(generic, { unknownOps: "reject" }), ["unknown-op"]);
});

test("a near miss in one of MLIR's dialects is MLIR's error, with a fix", () => {
  const [{ message, fixes }] = engine.check("func.cal @f() : () -> ()").diagnostics;
  assert.equal(message, "custom op 'func.cal' is unknown");
  assert.deepEqual(fixes[0].edits, [{ range: { from: 0, to: 8 }, insert: "func.call" }]);
});

test("any other name that MLIR 22 lacks is read loosely, with one warning", () => {
  const report = engine.check("%a = vector.splat_lanes 4\n%b = vector.splat_lanes 8");
  assert.ok(report.ok);
  assert.deepEqual(
    report.diagnostics.map((d) => d.code),
    ["op-from-other-version"],
  );
  assert.deepEqual(report.unchecked, [{ op: "vector.splat_lanes", count: 2 }]);
});
