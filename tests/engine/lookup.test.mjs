import assert from "node:assert/strict";
import { test } from "node:test";
import { applyFix, codes, engine, func, lines, user } from "../support/symbols.mjs";

const LIBRARY = lines(
  "module @lib {",
  "  func.func nested @api()",
  "  func.func private @secret()",
  "}",
  "func.func private @helper()",
  "memref.global @table : memref<2xi8>",
);
const explain = (text, options) => engine.explainUse(LIBRARY + text, 0, options);
const titles = ({ fixes }) => fixes.map(({ title }) => title);

for (const [cause, text, fixes, options] of [
  ["missing", func("@f", "@helpr"), ["Change to @helper", "Declare @helpr here"]],
  ["inner-table", user("@lbi::@api"), ["Change to @lib::@api"]],
  ["missing", user("@lib::@apy"), ["Change to @lib::@api"]],
  ["outer-table", `module {\n${func("@f", "@helper")}\n}`, ["Declare @helper here"]],
  ["outer-table", `module {\n${user("@lib::@api")}\n}`, []],
  ["inner-table", user("@api"), ["Change to @lib::@api"]],
  ["inner-table", user("@secret"), []],
  ["inner-table", func("@f", "@api"), ["Declare @api here"]],
  ["wrong-kind", func("@f", "@table"), []],
  ["not-a-table", user("@helper::@x"), []],
  ["flat-required", func("@f", "@lib::@api"), []],
  ["flat-required", '"func.call"() <{callee = @lib::@api}> : () -> ()', []],
  ["flat-required", '"func.call"() {callee = @lib::@api} : () -> ()', []],
  ["private", user("@lib::@secret"), ["Make @secret nested"]],
  ["private", user("@lib::@secret"), ["Make @secret nested"], { visibility: "enforce" }],
  ["unknown-op", '"app.box"() ({ func.call @helper() : () -> () }) : () -> ()', []],
]) {
  test(`${cause}: ${text.replace(/\s+/g, " ")} ${options?.visibility ?? ""}`, () => {
    const explanation = explain(text, options);
    assert.equal(explanation.cause, cause);
    assert.deepEqual(titles(explanation), fixes);
    const { diagnostics } = engine.check(LIBRARY + text, options);
    assert.equal(diagnostics.length, 1);
    assert.ok(diagnostics[0].explanation.startsWith(explanation.summary));
    assert.deepEqual(diagnostics[0].fixes, explanation.fixes);
    for (const fix of explanation.fixes) {
      assert.deepEqual(engine.check(applyFix(LIBRARY + text, fix), options).diagnostics, []);
    }
  });
}

test("each name of a path is a step in a table", () => {
  const { steps, status, cause, start } = explain(user("@lib::@api"));
  assert.deepEqual({ status, cause }, { status: "resolved", cause: null });
  assert.match(start, /top-level module: it is the nearest symbol table/);
  assert.deepEqual(
    steps.map(({ table, name, found }) => [table, name, found]),
    [
      [0, "lib", 0],
      [1, "api", 1],
    ],
  );
});

test("a use names the verifier that checks it", () => {
  assert.equal(explain(func("@f", "@helper")).checkedBy, "verifySymbolUses of func.call");
  assert.equal(explain(user("@helper")).checkedBy, null);
});

test("a reference can be asked about without being written", () => {
  const ask = (reference) => engine.explainUse(LIBRARY, reference);
  assert.equal(ask('@lib : : @"api"').status, "resolved");
  assert.deepEqual(ask("@helpr").candidates, [3]);
  assert.deepEqual(ask("@helpr").fixes, []);
  for (const key of ["", "helper", "@lib::", "@a @b", 0]) assert.equal(ask(key), null);
});

test("a near name with another signature is suggested, but is no fix", () => {
  const explanation = engine.explainUse(
    `func.func private @helper(i32)\n${func("@f", "@helpr")}`,
    0,
  );
  assert.match(explanation.summary, /Did you mean @helper\?/);
  assert.deepEqual(titles(explanation), ["Declare @helpr here"]);
});

test("a launch is corrected only to a kernel", () => {
  const source = (kernel) =>
    lines(
      "module attributes {gpu.container_module} {",
      `  gpu.module @a { gpu.func @k() ${kernel} { gpu.return } }`,
      "  gpu.module @b {}",
      "  func.func @f(%n: index) {",
      "    gpu.launch_func @b::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)",
      "    return",
      "  }",
      "}",
    );
  assert.deepEqual(titles(engine.explainUse(source("kernel"), 0)), ["Change to @a::@k"]);
  assert.deepEqual(titles(engine.explainUse(source(""), 0)), []);
});

test("a declaration takes the types of its use, the indentation and the line ends", () => {
  const source = (use) =>
    `module {\r\n\tfunc.func @f(%x: i32) {\r\n\t\t${use}\r\n\t\treturn\r\n\t}\r\n}\r\n`;
  for (const [use, declaration] of [
    ["%r = call @g(%x) : (i32) -> f32", "func.func private @g(i32) -> f32"],
    ["%r = func.constant @g : (i1) -> ()", "func.func private @g(i1)"],
    ["llvm.call @g(%x) : (i32) -> ()", "llvm.func @g(i32)"],
  ]) {
    const [fix] = engine.explainUse(source(use), 0).fixes;
    assert.equal(fix.edits[0].insert, `${declaration}\r\n\t`);
    assert.equal(engine.check(applyFix(source(use), fix)).ok, true);
  }
});

test("an outward search shows each table, and symbol-dce does not follow it", () => {
  const source = lines(
    "ml_program.global private mutable @g : tensor<i8>",
    "module @m {",
    "  func.func @g() { %0 = ml_program.global_load @g : tensor<i8>  return }",
    "}",
  );
  assert.deepEqual(
    engine.explainUse(source, 0).steps.map(({ table, found }) => [table, found]),
    [
      [1, 2],
      [0, 0],
    ],
  );
  const { uses, ...report } = engine.analyze(source);
  assert.deepEqual([uses[0].target, uses[0].referent], [2, 0]);
  assert.deepEqual(codes(report), ["untracked-reference"]);
});

test("the first name of a path may be private under either rule", () => {
  const source = lines(
    'module @m attributes {sym_visibility = "private"} { func.func nested @f() }',
    user("@m::@f"),
  );
  for (const visibility of ["warn", "enforce"]) {
    assert.deepEqual(engine.check(source, { visibility }).diagnostics, []);
  }
});

test("an enforced private step resolves to nothing, and keeps nothing", () => {
  const { uses, symbols } = engine.analyze(LIBRARY + user("@lib::@secret"), {
    visibility: "enforce",
  });
  assert.deepEqual([uses[0].status, uses[0].target, uses[0].referent], ["broken", null, 2]);
  assert.equal(symbols[2].live, false);
});

test("an untracked reference is warned about once for each symbol", () => {
  const make = (name) => `%${name} = "app.make"() : () -> tensor<2xf32, @helper>`;
  assert.deepEqual(codes(engine.check(LIBRARY + lines(make("a"), make("b")))), [
    "untracked-reference",
  ]);
});

test("a reference that may follow other rules is unknown, and draws no warning", () => {
  for (const text of [
    "%0 = my.op @nowhere",
    user("#app.link<@nowhere>"),
    `"app.box"() ({ ${user("@nowhere")} }) : () -> ()`,
    `my.wrapper { my.use @nowhere }\n${user("@nowhere")}`,
  ]) {
    const { uses, diagnostics } = engine.analyze(text);
    assert.equal(uses.at(-1).status, "unknown", text);
    assert.deepEqual(diagnostics, []);
  }
});

test("a lookup passes through a loosely read op, unless that holds the name", () => {
  const source = lines(
    "func.func private @a()",
    "func.func private @b()",
    "my.wrapper {",
    "  func.func private @b()",
    "  func.call @a() : () -> ()",
    "  func.call @b() : () -> ()",
    "}",
  );
  assert.deepEqual(
    engine.analyze(source).uses.map(({ target }) => target),
    [0, 2],
  );
});

test("reach lists each table with its spelling", () => {
  const source = lines(
    "module @top {",
    '  module @"two words" attributes {sym_visibility = "private"} {',
    "    module @inner { func.func nested @f() }",
    "  }",
    "  module { func.func private @hidden() }",
    "}",
    "func.func private @other()",
  );
  assert.deepEqual(engine.explainSymbol(source, 3).reach, [
    { table: 3, spelling: "@f", allowed: true },
    { table: 2, spelling: "@inner::@f", allowed: true },
    { table: 1, spelling: '@"two words"::@inner::@f', allowed: true },
    { table: 0, spelling: '@top::@"two words"::@inner::@f', allowed: false },
  ]);
  const hidden = engine.explainSymbol(source, 4);
  assert.deepEqual([hidden.reference, hidden.reach.length], [null, 1]);
  assert.equal(engine.explainSymbol(source, "@nothing"), null);
});

test("a path counts as a use of each symbol on it, even if it then breaks", () => {
  const source = LIBRARY + user("[@helper, @lib::@api, @lib::@gone]");
  assert.deepEqual(engine.explainSymbol(source, "@lib").uses, [1, 2]);
});

test("LLVM linkage is told from visibility", () => {
  const source = "llvm.mlir.global private @g(1 : i32) : i32";
  assert.match(engine.explainSymbol(source, "@g").visibility, /^It is public.*LLVM linkage/);
  assert.doesNotMatch(engine.explainSymbol(LIBRARY, "@helper").visibility, /linkage/);
});

test("lookups are counted against a scan and against a cached table", () => {
  const source = lines(func("@a"), func("@b"), func("@c", "@c", "@c", "@a", "@x"));
  assert.deepEqual(engine.analyze(source).lookups, { count: 4, linear: 10, cached: 7 });
});

test("the analysis gives tables, decoded names and uses in source order", () => {
  const source = lines(
    "#later = [@f]",
    'module @"é😀" { func.func private @"\\FF"() }',
    `func.func private @f() attributes {app.x = @"é😀"}`,
    user("#later"),
  );
  const { tables, symbols, uses } = engine.analyze(source);
  const text = ({ range }) => source.slice(range.from, range.to);
  assert.deepEqual(
    tables.map(({ parent, symbol }) => [parent, symbol]),
    [
      [null, null],
      [0, 0],
    ],
  );
  assert.deepEqual(
    symbols.map(({ path, table, declaration }) => [path, table, declaration]),
    [
      [["é😀"], 0, false],
      [["é😀", "\uFFFD"], 1, true],
      [["f"], 0, true],
    ],
  );
  assert.deepEqual(
    uses.map((use) => [text(use), use.owner, use.target]),
    [
      ["@f", null, 2],
      ['@"é😀"', 2, 0],
    ],
  );
});

const complete = (text) => {
  const source = LIBRARY + text;
  return engine.complete(source.replace("|", ""), source.indexOf("|")).map((item) => item.spelling);
};

for (const [text, spellings] of [
  [user("@|"), ["@lib", "@lib::@api", "@helper", "@table"]],
  ["|", ["@lib", "@lib::@api", "@helper", "@table"]],
  [func("@f", "@|"), ["@helper", "@f"]],
  [func("@f", "@he|"), ["@helper", "@f"]],
  ["func.func @f() {\n  call @|\n  return\n}", ["@helper", "@f"]],
  ["func.func @f() { %0 = memref.get_global @t| : memref<2xi8> return }", ["@table"]],
  [`module {\n${func("@f", "@|")}\n}`, ["@f"]],
  [`"app.box"() ({ ${user("@h|")} }) : () -> ()`, []],
]) {
  test(`completions in ${text.replace(/\s+/g, " ")}`, () => {
    assert.deepEqual(complete(text), spellings);
  });
}
