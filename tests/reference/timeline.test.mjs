// Runs pipelines in mlir-opt, and holds each step of their logs to what mlir-opt gives when it is
// stopped at that pass.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { engine } from "../support/symbols.mjs";
import { folderWith, run, symscope } from "../support/workspace.mjs";

const CALLS = `
memref.global "private" constant @table : memref<4xi32> = dense<[1, 2, 3, 4]>
func.func private @external(i32)
func.func private @leaf(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func private @middle(%x: i32) -> i32 {
  %0 = call @leaf(%x) : (i32) -> i32
  return %0 : i32
}
func.func private @twin(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func private @debug(%x: i32) {
  %0 = memref.get_global @table : memref<4xi32>
  call @external(%x) : (i32) -> ()
  return
}
func.func @spare() {
  return
}
func.func @main(%x: i32) -> i32 {
  %false = arith.constant false
  scf.if %false {
    func.call @debug(%x) : (i32) -> ()
  }
  %0 = call @middle(%x) : (i32) -> i32
  %1 = call @twin(%0) : (i32) -> i32
  return %1 : i32
}`;

const KERNEL = `
func.func private @square(%x: f32) -> f32 {
  %0 = arith.mulf %x, %x : f32
  return %0 : f32
}
func.func @main(%data: memref<16xf32>) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %one, %e = %one, %f = %one)
             threads(%i, %j, %k) in (%l = %one, %m = %one, %n = %one) {
    %0 = memref.load %data[%i] : memref<16xf32>
    %1 = func.call @square(%0) : (f32) -> f32
    memref.store %1, %data[%i] : memref<16xf32>
    gpu.terminator
  }
  return
}`;

const NESTED = `
module @app {
  func.func private @helper() { return }
  module @lib {
    func.func private @helper() { return }
    func.func @ping() { call @pong() : () -> ()  return }
    func.func @pong() { call @ping() : () -> ()  return }
    func.func @keep() { call @"two words"() : () -> ()  return }
    func.func @"two words"() { return }
  }
  module {
    func.func @keep() { return }
    func.func @first() { return }
  }
  module {
    func.func private @second() { return }
    func.func private @third() { return }
    func.func @keep2() { call @third() : () -> ()  return }
  }
}`;

/** Each starts with a pass on the whole module, which is the baseline. `story` is all that happens. */
const PIPELINES = {
  inlining: {
    source: CALLS,
    stages: ["strip-debuginfo", "inline", "symbol-dce"],
    story: [
      ...["leaf", "middle", "twin"].map((name) => `inline removed @${name}`),
      ...["debug", "external", "table"].map((name) => `inline dead @${name}`),
      ...["debug", "external", "table"].map((name) => `symbol-dce removed @${name}`),
    ],
  },
  "kernel outlining": {
    source: KERNEL,
    stages: [
      "cse",
      "gpu-kernel-outlining",
      "func.func(cse)",
      "symbol-dce",
      "gpu.module(convert-gpu-to-nvvm)",
    ],
    story: [
      "gpu-kernel-outlining added @main_kernel",
      "gpu-kernel-outlining added @main_kernel::@main_kernel",
      "gpu-kernel-outlining added @main_kernel::@square cloned",
      "gpu-kernel-outlining dead @square",
      "symbol-dce removed @square",
      "convert-gpu-to-nvvm op @main_kernel::@main_kernel",
      "convert-gpu-to-nvvm op @main_kernel::@square",
      "convert-gpu-to-nvvm added @main_kernel::@_mlir_ciface_square",
    ],
  },
  "symbol-dce on inner modules": {
    source: NESTED,
    stages: ["cse", "builtin.module(symbol-dce)", "symbol-dce"],
    story: [
      "symbol-dce removed @app::@lib::@helper",
      "symbol-dce removed @app::@second",
      "symbol-dce removed @app::@helper",
    ],
  },
  privatize: {
    source: CALLS,
    stages: [
      "strip-debuginfo",
      "symbol-privatize{exclude=main}",
      "func.func(canonicalize)",
      "symbol-dce",
    ],
    story: [
      "symbol-privatize visibility @spare",
      "canonicalize dead @debug",
      "canonicalize dead @external",
      "canonicalize dead @table",
      "symbol-dce removed @table",
      "symbol-dce removed @external",
      "symbol-dce removed @debug",
      "symbol-dce removed @spare",
    ],
  },
  "privatize on inner modules": {
    source: NESTED,
    stages: ["cse", "builtin.module(symbol-privatize{exclude=keep,keep2},symbol-dce)", "cse"],
    story: [
      "symbol-privatize visibility @app::@lib::@ping",
      "symbol-privatize visibility @app::@lib::@pong",
      'symbol-privatize visibility @app::@lib::@"two words"',
      "symbol-dce removed @app::@lib::@helper",
      "symbol-dce removed @app::@lib::@ping",
      "symbol-dce removed @app::@lib::@pong",
      "symbol-privatize visibility @app::@first",
      "symbol-dce removed @app::@first",
      "symbol-dce removed @app::@second",
    ],
  },
  "duplicate-function-elimination": {
    source: CALLS,
    stages: ["strip-debuginfo", "duplicate-function-elimination"],
    story: ["duplicate-function-elimination removed @twin"],
  },
  "lowering to LLVM": {
    source: CALLS,
    stages: [
      "strip-debuginfo",
      "func.func(convert-scf-to-cf,convert-arith-to-llvm)",
      "finalize-memref-to-llvm",
      "convert-func-to-llvm",
      "convert-cf-to-llvm",
      "reconcile-unrealized-casts",
    ],
    story: [
      "finalize-memref-to-llvm op @table",
      "finalize-memref-to-llvm visibility @table",
      ...["external", "leaf", "middle", "twin", "debug", "spare", "main"].map(
        (name) => `convert-func-to-llvm op @${name}`,
      ),
    ],
  },
};

const AFTER = "--mlir-print-ir-after-all";
const BEFORE = "--mlir-print-ir-before-all";
const SCOPE = "--mlir-print-ir-module-scope";
const FORMS = {
  "after a change": [BEFORE, AFTER, "--mlir-print-ir-after-change"],
  "before and after": [BEFORE, AFTER],
  "before and after, in module scope": [BEFORE, AFTER, SCOPE],
  "before, with the output": [BEFORE],
  "before, in module scope": [BEFORE, SCOPE],
  "with locations": [AFTER, "--mlir-print-debuginfo", "--mlir-elide-elementsattrs-if-larger=2"],
  "with pretty locations": [AFTER, "--mlir-print-debuginfo", "--mlir-pretty-debuginfo"],
  "in local scope": [AFTER, "--mlir-print-local-scope"],
  "in generic form": [AFTER, "--mlir-print-op-generic"],
  "with statistics": [AFTER, "--mlir-timing", "--mlir-pass-statistics"],
};

const folder = folderWith();

function mlirOpt(input, stages, ...flags) {
  const pipeline = `--pass-pipeline=builtin.module(${stages.join(",")})`;
  const all = [pipeline, "--mlir-disable-threading", "--allow-unregistered-dialect", ...flags];
  return run(folder, process.env.MLIR_OPT ?? "mlir-opt-22", all, { input });
}

/** Read from mlir-opt's generic form by its indentation, with no help from the engine. */
function symbolsIn(generic) {
  const open = [];
  const symbols = [];
  for (const [, indent, op, rest] of generic.matchAll(/^( *)(?:%\S+ = )?"([\w.]+)"\((.*)/gm)) {
    while (open.at(-1)?.indent >= indent.length) open.pop();
    // gpu.func has its name among the attributes that follow its body.
    const closing = new RegExp(`^${indent}\\}\\).*`, "m");
    const below = generic.slice(generic.indexOf(`${indent}"${op}"(${rest}`));
    const text = op === "gpu.func" ? closing.exec(below)[0] : rest;
    const name = /sym_name = "(.*?)"/.exec(text)?.[1];
    if (name === undefined) continue;
    open.push({ indent: indent.length, name });
    const visibility = /sym_visibility = "(\w+)"/.exec(text)?.[1] ?? "public";
    symbols.push({ path: open.map((outer) => outer.name).join("/"), op, visibility });
  }
  return symbols;
}

function replay(symbols, { change, path, op, after }) {
  const at = symbols.findIndex((symbol) => symbol.path === path.join("/"));
  if (change === "added") return [...symbols, { path: path.join("/"), op }];
  assert.ok(at >= 0, `${change} ${path} of a symbol that is not there`);
  if (change === "removed") return symbols.toSpliced(at, 1);
  if (change !== "op" && change !== "visibility") return symbols;
  return symbols.with(at, { ...symbols[at], [change]: after });
}

function assertSameSymbols(replayed, expected) {
  const visibilityOf = (path) => expected.find((symbol) => symbol.path === path)?.visibility;
  const lines = (symbols) =>
    symbols.map(({ path, op, visibility }) => [path, op, visibility ?? visibilityOf(path)]).sort();
  assert.deepEqual(lines(replayed), lines(expected));
}

const storyIn = (steps) =>
  steps
    .flatMap(({ pass, changes }) =>
      changes.map(({ change, spelling, how }) => [pass, change, spelling, how].join(" ").trim()),
    )
    .sort();

function assertValid(log) {
  for (const splitInputFile of [false, true])
    assert.deepEqual(engine.check(log, { splitInputFile }).diagnostics, []);
}

for (const [name, { source, stages, story }] of Object.entries(PIPELINES)) {
  describe(name, () => {
    for (const flags of [[AFTER], [AFTER, SCOPE]]) {
      test(`each step is what mlir-opt stops at, with ${flags.join(" ")}`, () => {
        const log = mlirOpt(source, stages, ...flags).stderr;
        const { steps } = engine.timeline(log);
        assertValid(log);
        let symbols;
        let count = 0;
        for (let stop = 1; stop <= stages.length; stop++) {
          const upTo = stages.slice(0, stop);
          const stopped = mlirOpt(source, upTo, AFTER, "--mlir-print-op-generic");
          const reached = stopped.stderr.match(/IR Dump/g).length;
          const changes = steps.slice(count, reached).flatMap((step) => step.changes);
          symbols = changes.reduce(replay, symbols ?? symbolsIn(stopped.stdout));
          assertSameSymbols(symbols, symbolsIn(stopped.stdout));
          const [ours, theirs] = [engine.moduleAt(log, reached - 1), mlirOpt(source, upTo).stdout];
          assert.equal(mlirOpt(ours, []).stdout, theirs);
          count = reached;
        }
        assert.equal(count, steps.length);
        assert.deepEqual(storyIn(steps), story.toSorted());
      });
    }

    for (const [form, flags] of Object.entries(FORMS)) {
      test(`the same story is told ${form}`, () => {
        const { stderr, stdout } = mlirOpt(source, stages, ...flags);
        assertValid(stderr + stdout);
        assert.deepEqual(storyIn(engine.timeline(stderr + stdout).steps), story.toSorted());
      });
    }

    test("the same story is told by a tree of files", () => {
      const tree = join(folder, name);
      // Two modules without a name would write over each other's files.
      mlirOpt(
        source.replace(/(module )(\{\s+func.func private @second)/, "$1@named $2"),
        stages,
        AFTER,
        `--mlir-print-ir-tree-dir=${tree}`,
      );
      const { steps } = JSON.parse(symscope(folder, ["timeline", tree, "--format", "json"]).stdout);
      // The files keep no order among functions, so each one's first dump comes ahead of inlining.
      const told = story.map((line) =>
        line.replace("inline dead", "canonicalize dead").replace("@second", "@named::@second"),
      );
      assert.deepEqual(storyIn(steps), told.sort());
    });
  });
}

test("a pass that fails is marked, and blamed for the reference that it broke", () => {
  const source = `
    module attributes {gpu.container_module} {
      gpu.module @kernels { gpu.func @k() kernel { gpu.return } }
      func.func @main(%n: index) {
        gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
        return
      }
    }`;
  for (const scope of [[], [SCOPE]]) {
    const stages = ["cse", "gpu.module(symbol-privatize,symbol-dce)"];
    const { status, stderr } = mlirOpt(source, stages, AFTER, ...scope);
    assert.equal(status, 1);
    assert.deepEqual(storyIn(engine.timeline(stderr).steps), [
      "symbol-dce broken @kernels::@k",
      "symbol-dce removed @kernels::@k",
      "symbol-privatize visibility @kernels::@k",
    ]);
  }
  const opaque = 'func.func @f() { "a.b"() ({ "a.c"() : () -> () }) : () -> ()  return }';
  const { stderr } = mlirOpt(opaque, ["symbol-dce"], "--mlir-print-ir-after-failure");
  const steps = engine.timeline(stderr).steps.map(({ pass, failed }) => [pass, failed]);
  assert.deepEqual(steps, [["symbol-dce", true]]);
  assertValid(stderr);
});
