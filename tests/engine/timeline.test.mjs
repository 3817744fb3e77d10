// Pass logs written by hand. tests/reference/timeline.test.mjs has those of real pipelines.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { codes, engine, func } from "../support/symbols.mjs";

const header = (pass, when = "After") => `// -----// IR Dump ${when} Pass (${pass}) //----- //`;
const indented = (ops) => ops.map((op) => `${op.replace(/^/gm, "  ")}\n`).join("");
const module = (name, ...ops) => `module ${name}${name && " "}{\n${indented(ops)}}`;
const whole = (pass, ...ops) => `${header(pass)}\n${module("", ...ops)}\n\n\n`;
const fragment = (pass, op) => `${header(pass)}\n${op}\n\n`;
const before = (dump) => dump.replace("After", "Before");
const adder = (head, amount) => `func.func ${head}(%x: i32) -> i32 {
  %c = arith.constant ${amount} : i32
  %0 = arith.addi %x, %c : i32
  return %0 : i32
}`;

const changesIn = (...dumps) => engine.timeline(dumps.join("")).steps.flatMap((s) => s.changes);
const told = (...dumps) =>
  engine
    .timeline(dumps.join(""))
    .steps.flatMap(({ pass, changes }) => changes.map((c) => `${pass} ${c.change} ${c.spelling}`));

const HELPER = func("private @helper");
const CALLER = func("@main", "@helper");
const MAIN = func("@main");

describe("reading", () => {
  for (const [line, pass, when, failed] of [
    ["// -----// IR Dump After CSE (cse) //----- //", "cse", "after", false],
    [
      "// -----// IR Dump Before CSE (cse) ('func.func' operation: @a (b)) //----- //",
      "cse",
      "before",
      false,
    ],
    ["// -----// IR Dump After (anonymous namespace)::X Failed (x) //----- //", "x", "after", true],
    [
      "// -----// IR Dump After mlir::toy::ShapePass () //----- //",
      "mlir::toy::ShapePass",
      "after",
      false,
    ],
    ["// -----// IR Dump After CSE Failed //----- //\r", "CSE", "after", true],
    ["// -----// IR Dump After CSEPass: cse{a=1 b=2} //----- //", "cse", "after", false],
    ["// *** IR Dump After CSE ***", "CSE", "after", false],
  ]) {
    test(line, () => {
      const [step] = engine.timeline(`starting\n${line}\n${MAIN}\n`).steps;
      assert.deepEqual([step.pass, step.line, step.when, step.failed], [pass, 2, when, failed]);
    });
  }

  test("a text without a dump has no steps", () => {
    assert.deepEqual(engine.timeline(`// CHECK: ${header("cse")}\n${MAIN}`), { steps: [] });
    assert.equal(engine.moduleAt(MAIN, 0), null);
  });

  test("messages, prompts and the output are no errors, split or not", () => {
    const message = `a.mlir:1:1: warning: odd\nfunc.func @main() {\n^\na.mlir:1:1: note: see current operation: \n"toy.op"(%0) ({\n}) : (i32) -> ()\n`;
    const dumps = [fragment("a", CALLER), whole("b", HELPER, CALLER), module("", MAIN)];
    const log = ["$ toy-opt a.mlir\n", dumps[0], dumps[1]].join(message) + message + dumps[2];
    for (const text of [log, log.replaceAll("\n", "\r\n")]) {
      for (const splitInputFile of [false, true]) {
        const { diagnostics, chunks } = engine.check(text, { splitInputFile });
        assert.deepEqual(diagnostics, []);
        assert.deepEqual(
          chunks.map(({ dump }) => dump),
          ["fragment", "module", "module"],
        );
      }
    }
  });

  test("a fragment's outward references are unknown, and its own mistakes are errors", () => {
    const log = fragment("a", CALLER) + fragment("a", HELPER);
    const { uses, symbols } = engine.analyze(log);
    assert.deepEqual([uses[0].status, symbols[1].live], ["unknown", null]);
    assert.equal(engine.dce(log).text, log);
    assert.equal(engine.check(log.replace("return", "return %gone : i32")).ok, false);
    assert.deepEqual(codes(engine.check(whole("a", CALLER))), ["unresolved-reference"]);
  });

  test("a header that was left in a file of IR is a comment", () => {
    for (const start of ["// RUN: mlir-opt %s", func("@other")])
      assert.equal(engine.check(`${start}\n${fragment("a", CALLER)}`).ok, false);
    assert.equal(engine.print(fragment("a", CALLER)).ok, false);
  });

  test("a dump that is cut off removes nothing", () => {
    const last = whole("b", MAIN, HELPER);
    for (const cut of [last.slice(0, last.indexOf("func.func private")), `${header("b")}\n`]) {
      const { steps } = engine.timeline(whole("a", MAIN, HELPER) + cut);
      assert.deepEqual([steps[1].dump, steps[1].changes], ["unread", []]);
    }
  });
});

describe("changes", () => {
  test("each kind has its before and after", () => {
    const changes = changesIn(
      whole(
        "a",
        func("@v"),
        func("@o"),
        "func.func private @s(i32)",
        "func.func private @d()",
        func("private @e"),
      ),
      whole(
        "b",
        func("nested @v"),
        "llvm.func @o() {\n  llvm.return\n}",
        "func.func private @s(i64)",
        func("private @d"),
        "func.func private @e()",
      ),
    );
    assert.deepEqual(
      changes.map(({ path, change, before, after }) => [...path, change, before, after]),
      [
        ["v", "visibility", "public", "nested"],
        ["o", "op", "func.func", "llvm.func"],
        ["s", "signature", "(i32) -> ()", "(i64) -> ()"],
        ["d", "defined", undefined, undefined],
        ["e", "declared", undefined, undefined],
      ],
    );
  });

  test("another project's function has a signature too, whatever its locations", () => {
    const of = (argument) => `util.func public @f(${argument}) {\n  util.return\n}`;
    const dumps = ["%a: i32", '%b: i32 {x.y} loc("a":1:1)', "%a: i64"].map((a) =>
      whole("p", of(a)),
    );
    assert.deepEqual(
      changesIn(...dumps).map(({ summary }) => summary),
      ["(i32) became (i64)"],
    );
  });

  test("a removal says whether the symbol was dead, and which pass took its last use", () => {
    const removal = (...dumps) => {
      const { wasDead, lastUse } = changesIn(...dumps, whole("last", MAIN)).at(-1);
      return [wasDead, lastUse];
    };
    const start = whole("a", HELPER, CALLER);
    assert.deepEqual(removal(start, fragment("b", MAIN)), [true, { step: 1, pass: "b" }]);
    assert.deepEqual(removal(start), [false, { step: 1, pass: "last" }]);
    assert.deepEqual(removal(whole("a", HELPER, MAIN)), [true, null]);
    assert.deepEqual(removal(fragment("a", HELPER)), [null, null]);
  });

  test("a cycle dies with its last use from outside, in a fragment as in a module", () => {
    const cycle = [func("private @a", "@b"), func("private @b", "@a")];
    const start = whole("a", ...cycle, func("@main", "@a"));
    for (const next of [fragment("b", MAIN), whole("b", ...cycle, MAIN)])
      assert.deepEqual(told(start, next), ["b dead @a", "b dead @b"]);
  });

  test("a broken reference is told once", () => {
    const dumps = [
      whole("a", HELPER, CALLER),
      whole("b", CALLER),
      fragment("c", CALLER),
      whole("d", CALLER),
    ];
    assert.deepEqual(told(...dumps), ["b removed @helper", "b broken @helper"]);
    assert.deepEqual(told(...dumps.slice(1)), []);
  });

  test("a fragment breaks a reference only where its place is known", () => {
    assert.deepEqual(told(whole("a", MAIN), fragment("b", CALLER)), ["b broken @helper"]);
    assert.deepEqual(told(fragment("a", MAIN), fragment("b", CALLER)), []);
    const twice = whole("a", MAIN, module("@inner", MAIN)) + fragment("b", CALLER);
    assert.deepEqual([told(twice), engine.timeline(twice).steps[1].dump], [[], "unplaced"]);
  });

  test("what is seen for the first time is not added", () => {
    assert.deepEqual(
      told(fragment("a", MAIN), fragment("a", HELPER), whole("b", MAIN, HELPER, func("@c"))),
      [],
    );
    assert.deepEqual(told(fragment("a", HELPER), whole("b", module("@inner", HELPER))), []);
    assert.deepEqual(told(whole("a", MAIN), fragment("b", HELPER), whole("c", MAIN, HELPER)), []);
  });

  test("a redefinition is an addition", () => {
    assert.deepEqual(told(whole("a", MAIN), whole("b", MAIN, MAIN)), ["b added @main"]);
  });

  test("a dump from before a pass shows the work of the one before", () => {
    const dumps = [
      whole("a", HELPER, CALLER),
      fragment("b", CALLER),
      whole("c", HELPER, MAIN),
      whole("d", MAIN),
    ];
    assert.deepEqual(told(...dumps.map(before)), ["b dead @helper", "c removed @helper"]);
  });

  test("after a gap in the log, blame is not certain", () => {
    const start = whole("a", HELPER, MAIN);
    const certain = (...dumps) => changesIn(start, ...dumps).map((change) => change.certain);
    assert.deepEqual(certain(whole("b", MAIN)), [true]);
    assert.deepEqual(certain(before(whole("b", MAIN))), [false]);
    assert.deepEqual(certain(fragment("b", "module {...}"), whole("c", MAIN)), [false]);
  });

  test("inner modules without a whole one are told apart", () => {
    const dumps = [module("", MAIN, HELPER), module("", func("@other"))].map((op) =>
      fragment("p", op),
    );
    assert.deepEqual(told(...dumps), []);
    const lib = (...ops) => module("@lib", ...ops);
    assert.deepEqual(told(fragment("a", lib(MAIN, HELPER)), fragment("b", lib(MAIN))), [
      "b removed @lib::@helper",
    ]);
  });
});

describe("kinship", () => {
  const kin = (was, now) =>
    engine
      .diff(was.join("\n"), now.join("\n"))
      .changes.filter(({ change }) => change === "added")
      .map(({ spelling, how, from }) => [spelling, how, from?.spelling].join(" ").trim());

  test("a renaming, a move and a clone", () => {
    assert.deepEqual(
      kin([adder("@a", 1), adder("@b", 2)], [adder("@c", 2), adder("private @d", 1)]),
      ["@c renamed @b", "@d renamed @a"],
    );
    assert.deepEqual(kin([adder("@a", 1), module("@m")], [MAIN, module("@m", adder("@a", 2))]), [
      "@main",
      "@m::@a moved @a",
    ]);
    assert.deepEqual(kin([adder("@a", 1)], [adder("@a", 1), adder("@b", 1)]), ["@b cloned @a"]);
    assert.deepEqual(kin([HELPER, CALLER], [func("private @aid"), func("@main", "@aid")]), [
      "@aid renamed @helper",
    ]);
  });

  test("nothing is said where it is not evident", () => {
    assert.deepEqual(kin([adder("@a", 1)], [adder("@b", 2)]), ["@b"]);
    assert.deepEqual(kin([adder("@a", 1), adder("@b", 1)], [adder("@c", 1)]), ["@c"]);
    assert.deepEqual(kin([HELPER], [func("private @other")]), ["@other"]);
  });
});

test("a step's module has the fragments in place, and one without a place stays a fragment", () => {
  const inner = (...ops) => module("@inner", ...ops);
  const log = [
    fragment("a", CALLER),
    whole("b", HELPER, CALLER, inner(func("@f"), func("@g"))),
    fragment("c", inner(func("@f"))),
    fragment("d", func("@f", "@f")),
  ].join("");
  assert.equal(engine.moduleAt(log, 3), `${module("", HELPER, CALLER, inner(func("@f", "@f")))}\n`);
  assert.equal(engine.moduleAt(log, 0), `${header("a")}\n${CALLER}\n`);
  assert.equal(engine.moduleAt(log, 4), null);
});

test("progress is told after each dump, and a file that is cut off is not compared", () => {
  const shares = [];
  engine.timeline(whole("a", MAIN).repeat(4), {
    onProgress: (share) => shares.push(share.toFixed(1)),
  });
  assert.deepEqual(shares, ["0.2", "0.5", "0.7", "1.0"]);
  assert.equal(engine.diff(MAIN, "module {"), null);
});
