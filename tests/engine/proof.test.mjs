// A rewrite or a quick fix never damages the IR in silence.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applyFix, codes, engine, func, lines, lives, user } from "../support/symbols.mjs";

const SPLIT = { splitInputFile: true };
const places = (source, { diagnostics }) =>
  diagnostics.map(({ code, range }) => [code, source.slice(range.from, range.to)]);

function assertRefused(source, rewrite, reason) {
  assert.deepEqual([rewrite.ok, rewrite.text], [false, source]);
  assert.match(rewrite.diagnostics[0].message, reason);
}

test("dce takes only the dead one of two ops on a line", () => {
  const keep = "func.func @keep() { return }";
  for (const dead of ["async.func private @d() -> !async.token", "util.global private @d : i32"]) {
    assert.equal(engine.dce(`${dead} ${keep}`).text, keep);
  }
});

test("dce does not leave the separator at the very start, where mlir-opt would miss it", () => {
  const rest = lines("// -----", func("@b"));
  assert.equal(engine.dce(`func.func private @a()\n${rest}`, SPLIT).text, `\n${rest}`);
});

test("a name or a visibility that comes through an alias of properties is refused", () => {
  for (const op of ['"func.func"() <#p> ({ "func.return"() : () -> () })', '"x.def"() <#p>']) {
    const source = lines(
      '#p = {sym_name = "f", sym_visibility = "nested", function_type = () -> ()}',
      `${op} : () -> ()`,
    );
    assertRefused(source, engine.rename(source, 0, "g"), /the result would be wrong/);
    assertRefused(source, engine.setVisibility(source, 0, "private"), /the result would be wrong/);
  }
});

test("rename follows a path that its op looks up further out", () => {
  const source = (name) => `irdl.dialect @d {
  irdl.type ${name}
  irdl.operation @o {
    %0 = irdl.base @d::${name}
    irdl.results(r: %0)
  }
}`;
  assert.equal(engine.rename(source("@g"), "@d::@g", "h").text, source("@h"));
});

test("a reference in the type of a block's argument is a use", () => {
  const source = (name) => `func.func private ${name}()
func.func @f() {
  return
^next(%x: tensor<4xf32, ${name}>):
  return
}`;
  const [{ op, referent, tracked }] = engine.analyze(source("@g")).uses;
  assert.deepEqual([op, referent, tracked], ["func.func", 0, false]);
  assert.equal(engine.rename(source("@g"), "@g", "h").text, source("@h"));
});

test("rename does not capture a reference, unless that mends an error", () => {
  const dangling = lines(func("@f"), user("@g"));
  assertRefused(dangling, engine.rename(dangling, "@f", "g"), /@g would then lead to func.func @g/);
  assert.ok(engine.check(engine.rename(lines(func("@f"), func("@k", "@g")), "@f", "g").text).ok);
});

test("a rewrite that would cause an error is refused", () => {
  const source = `module attributes {gpu.container_module} {
  gpu.module @m { gpu.func @k() kernel attributes {sym_visibility = "nested"} { gpu.return } }
  func.func @f(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}`;
  const hidden = source.replace("nested", "private");
  assertRefused(hidden, engine.dce(hidden, { anchor: "@m" }), /a new error: .*@m::@k/);
  assertRefused(
    source,
    engine.setVisibility(source, "@m::@k", "private", { visibility: "enforce" }),
    /a new error/,
  );
});

test("a name that would split the file is refused", () => {
  assertRefused(func("@f"), engine.rename(func("@f"), 0, "a // ----- b", SPLIT), /would be wrong/);
});

test("rename lists the places where the old name may still mean the symbol", () => {
  const source = lines(
    "#unused = [@f]",
    func("@f"),
    'x.start "f" loc("f")',
    "x.trace {at = #x.innerRef<@f>}",
    "x.wire sym @f",
    'module @other { func.func private @f() "x.y"() {of = @f} : () -> () }',
  );
  const renamed = engine.rename(source, "@f", "g");
  assert.equal(renamed.text, source.replace("func.func @f", "func.func @g"));
  assert.deepEqual(
    renamed.diagnostics.map(({ code, line }) => [code, line]),
    [1, 5, 6].map((line) => ["possible-reference", line]),
  );
});

test("dce keeps what such a place may name, and says so", () => {
  const kept = lines("func.func private @a()", 'x.start "a"');
  const source = kept + lines("func.func private @b()", 'util.func private @c() { x.start "b" }');
  const swept = engine.dce(source);
  assert.deepEqual([swept.text, places(source, swept)], [kept, [["possible-reference", '"a"']]]);
});

test("an anchor such as #3 is that one of the tables, which needs no name", () => {
  const chunk = (body) => lines("module {", ...body, "}", "func.func private @outer()");
  const dead = ["func.func private @dead()"];
  const source = [chunk(dead), chunk(dead)].join("\n// -----\n");
  const options = { ...SPLIT, anchor: "#3" };
  assert.equal(engine.dce(source, options).text, [chunk(dead), chunk([])].join("\n// -----\n"));
  assert.deepEqual(
    engine.analyze(source, options).symbols.map(({ live }) => live),
    [true, true, false, true],
  );
  assert.equal(engine.explainSymbol(source, 2, options).liveness.live, false);
  for (const anchor of ["#4", "#", "#x", "#99999999999"])
    assertRefused(source, engine.dce(source, { ...SPLIT, anchor }), /not a symbol table/);
});

test("an anchor stands for its table in every chunk", () => {
  const chunk = (body) => lines("module @m {", ...body, "}", "func.func private @outer()");
  const file = (body) => [chunk(body), func("@none"), chunk(body)].join("\n// -----\n");
  const source = file(["func.func private @dead()"]);
  for (const anchor of ["@m", 0]) {
    assert.equal(engine.dce(source, { ...SPLIT, anchor }).text, file([]));
  }
  const options = { ...SPLIT, anchor: "@m" };
  assert.equal(engine.privatize(file([func("@f")]), options).text, file([func("private @f")]));
  assert.equal(lives(source, options)["m::dead"], false);
  assert.equal(engine.explainSymbol(source, 5, options).liveness.live, false);
});

const FIXED = [
  ["```func.func private @d()```", "func.func private @d()"],
  ["```mlir func.func private @d()\n```\n", "func.func private @d()\n"],
  ["func.func@d()", "func.func private@d()"],
  ["“a.b”() {s = “it’s”} : () -> ()", '"a.b"() {s = "it’s"} : () -> ()'],
  ["‘a.b’() {s = ‘it’s’} : () -> ()", '"a.b"() {s = "it’s"} : () -> ()'],
  ["llvm.func @f() {\n  return\n}", "llvm.func @f() {\n  llvm.return\n}"],
];

for (const [source, expected] of FIXED) {
  test(`the fix for ${JSON.stringify(source)} works`, () => {
    assert.equal(applyFix(source, engine.check(source).diagnostics[0].fixes[0]), expected);
    assert.ok(engine.check(expected).ok);
  });
}

const UNFIXABLE = {
  "the op does not belong there":
    "func.func @f() {\n  scf.execute_region {\n    return\n  }\n  return\n}",
  "the op's types are wrong for it":
    "func.func @f(%a: f32) {\n  %0 = arith.adi %a, %a : f32\n  return\n}",
  "the string would end early": '"a.b"() {s = “say "hi"”} : () -> ()',
};

for (const [reason, source] of Object.entries(UNFIXABLE)) {
  test(`no fix is offered when ${reason}`, () => {
    assert.deepEqual(engine.check(source).diagnostics[0].fixes, []);
  });
}

test("past the work that a report may spend on trials, explainUse still has the fixes", () => {
  const source = func("@f", ...Array.from({ length: 900 }, (_, i) => `@missing${i}`));
  const { diagnostics } = engine.check(source);
  assert.deepEqual([diagnostics[0].fixes.length, diagnostics[899].fixes.length], [1, 0]);
  assert.equal(engine.explainUse(source, 899).fixes.length, 1);
});

test("strict makes an error of each kind of op that is not checked, and stops a rewrite", () => {
  const source = lines("func.func private @f()", "x.a", "x.b", "x.a");
  const report = engine.check(source, { strict: true });
  assert.deepEqual(
    [report.ok, places(source, report)],
    [
      false,
      [
        ["not-checked", "x.a"],
        ["not-checked", "x.b"],
      ],
    ],
  );
  assert.deepEqual(codes(engine.dce(source, { strict: true })), ["not-checked", "not-checked"]);
  assert.ok(engine.dce(func("@f"), { strict: true }).ok);
});
