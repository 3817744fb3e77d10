import assert from "node:assert/strict";
import { test } from "node:test";
import { codes, engine, func, lines, user } from "../support/symbols.mjs";

function assertText(rewrite, expected) {
  assert.equal(rewrite.ok, true, rewrite.diagnostics[0]?.message);
  assert.equal(rewrite.text, expected);
}

function assertRefused(source, rewrite, reason) {
  assert.deepEqual([rewrite.ok, rewrite.text, rewrite.edits], [false, source, []]);
  assert.match(rewrite.diagnostics[0].message, reason);
}

const DEAD = "func.func private @dead()";

test("dce deletes whole lines, and keeps comments and line ends", () => {
  const source = `// about\r\n  ${DEAD}\r\n${DEAD.replace("dead", "d")} // note\r\n${user("1")}\r\n`;
  assertText(engine.dce(source), `// about\r\n// note\r\n${user("1")}\r\n`);
  assertText(engine.dce(`module { ${DEAD} ${DEAD.replace("dead", "d")} }`), "module { }");
});

test("dce does not let the last module become the root", () => {
  const module = "module @m {\r\n}";
  assertText(engine.dce(`${DEAD}\r\n${module}\r\n`), `module {\r\n${module}\r\n}\r\n`);
});

test("dce leaves a generic table its block", () => {
  const module = (body) => `"builtin.module"() ({\n  ${body}\n}) : () -> ()`;
  assertText(engine.dce(module(DEAD)), module("^bb0:"));
  assertText(engine.dce(module(`^start: ${DEAD}`)), module("^start: "));
});

test("dce on an anchor warns of the outer references that it breaks", () => {
  const source = lines("module @m {", DEAD, "}", DEAD, user("@m::@dead"));
  const rewrite = engine.dce(source, { anchor: "@m" });
  assertText(rewrite, lines("module @m {", "}", DEAD, user("@m::@dead")));
  assert.equal(
    rewrite.diagnostics[0].message,
    "this leaves @m::@dead dangling: its symbol is removed",
  );
});

test("a pass refuses invalid IR, an unknown table and a wrong anchor", () => {
  const broken = lines(DEAD, func("@f", "@gone"));
  assertRefused(broken, engine.dce(broken), /only on valid IR.*'gone' does not reference/);
  assertRefused(broken, engine.privatize(broken), /only on valid IR/);
  const opaque = lines(DEAD, '"app.box"() ({}) : () -> ()');
  assertRefused(opaque, engine.dce(opaque), /potentially unknown symbol table/);
  assertRefused(DEAD, engine.dce(DEAD, { anchor: "@dead" }), /not a symbol table/);
});

test("a pass goes on past a chunk with an error", () => {
  const broken = lines(DEAD, func("@f", "@gone"), "// -----");
  const rewrite = engine.dce(broken + DEAD, { splitInputFile: true });
  assertText(rewrite, broken);
  assert.deepEqual(
    rewrite.diagnostics.map(({ severity }) => severity),
    ["warning"],
  );
});

test("privatize is shallow, and spares the excluded and the unregistered", () => {
  const source = lines(
    func("@a"),
    func("@b"),
    '"app.thing"() {sym_name = "c"} : () -> ()',
    "module @m {",
    func("@d"),
    "}",
  );
  const expected = source
    .replace("@a", "private @a")
    .replace("@m", '@m attributes {sym_visibility = "private"}');
  assertText(engine.privatize(source, { exclude: ["b"] }), expected);
});

test("making a symbol private warns of the paths that lead to it", () => {
  const source = lines("module @m {", func("@f"), func("@g", "@f"), "}", user("@m::@f"));
  assert.deepEqual(codes(engine.privatize(source, { anchor: "@m" })), ["private-symbol-reached"]);
  assert.deepEqual(codes(engine.privatize(source)), []);
  const enforced = { visibility: "enforce" };
  assert.deepEqual(codes(engine.setVisibility(source, "@m::@f", "private", enforced)), [
    "dangling-reference",
  ]);
  assert.deepEqual(codes(engine.setVisibility(source, "@m::@g", "private")), []);
});

const NESTED = 'sym_visibility = "nested"';
for (const [source, visibility, expected] of [
  ["func.func @s() { return }", "nested", "func.func nested @s() { return }"],
  ["func.func private @s() { return }", "public", "func.func @s() { return }"],
  ["func.func private @s()", "nested", "func.func nested @s()"],
  ["func.func private @s()", "private", "func.func private @s()"],
  ["memref.global @s : memref<i8>", "nested", 'memref.global "nested" @s : memref<i8>'],
  ['memref.global "secret" @s : memref<i8>', "public", "memref.global @s : memref<i8>"],
  [
    "ml_program.global private mutable @s : i8",
    "public",
    "ml_program.global public mutable @s : i8",
  ],
  ["module @s {}", "nested", `module @s attributes {${NESTED}} {}`],
  ["module @s attributes {} {}", "nested", `module @s attributes {${NESTED}} {}`],
  ["module @s attributes {a.b} {}", "nested", `module @s attributes {${NESTED}, a.b} {}`],
  ["llvm.func @s()", "nested", `llvm.func @s() attributes {${NESTED}}`],
  [
    "llvm.mlir.global private @s(1 : i8) : i8",
    "nested",
    `llvm.mlir.global private @s(1 : i8) {${NESTED}} : i8`,
  ],
  [
    '"test.symbol"() <{sym_name = "s"}> : () -> ()',
    "nested",
    `"test.symbol"() <{sym_name = "s", ${NESTED}}> : () -> ()`,
  ],
  ["hw.module @s() {}", "private", "hw.module private @s() {}"],
]) {
  test(`${source} is made ${visibility}`, () => {
    assertText(engine.setVisibility(source, 0, visibility), expected);
  });
}

test("a visibility that cannot be set is refused", () => {
  assertRefused(DEAD, engine.setVisibility(DEAD, 0, "public"), /a declaration cannot be public/);
  assertRefused(DEAD, engine.setVisibility(DEAD, 0, "secret"), /not public, private or nested/);
  const fixed = '"test.overridden_symbol_visibility"() {sym_name = "s"} : () -> ()';
  assertRefused(fixed, engine.setVisibility(fixed, 0, "public"), /no way is known/);
});

test("rename changes one name of a path, and no namesake in another table", () => {
  const source = (name) =>
    lines(
      `module @m { module ${name} { func.func nested @m() } ${user(`${name}::@m`)} }`,
      user(`[@m, @m : : ${name}::@gone, @m::${name}::@m]`),
    );
  assertText(engine.rename(source("@m"), "@m::@m", 'a "b"'), source('@"a \\22b\\22"'));
});

test("rename writes a string where the name is one", () => {
  const source = (name) =>
    lines(`"test.symbol"() {sym_name = "${name}"} : () -> ()`, user(`@${name}`));
  assertText(engine.rename(source("old"), 0, "new"), source("new"));
});

test("rename reaches a call past an unknown op, and mends a redefinition", () => {
  const source = (name) =>
    `func.func private ${name}()\n"app.box"() ({ func.call ${name}() : () -> () }) : () -> ()`;
  assertText(engine.rename(source("@f"), 0, "g"), source("@g"));
  assertText(engine.rename(lines(DEAD, DEAD), 1, "g"), lines(DEAD, "func.func private @g()"));
});

test("rename edits an alias once, unless it means two symbols", () => {
  const source = (name) =>
    lines(`#r = [${name}]`, `func.func private ${name}()`, user("#r"), user("#r"));
  assertText(engine.rename(source("@f"), 0, "g"), source("@g"));
  const shared = `${source("@f")}module { func.func private @f() ${user("#r")} }`;
  assertRefused(shared, engine.rename(shared, 0, "g"), /alias also refers to another symbol/);
});

test("rename refuses to redirect an outward search", () => {
  const source = lines(
    "ml_program.global private mutable @outer : i8",
    "module @m {",
    "  ml_program.global private mutable @inner : i8",
    "  func.func @f() { %0 = ml_program.global_load @outer : i8  return }",
    "}",
  );
  assertRefused(source, engine.rename(source, "@outer", "inner"), /would then find another/);
  assertRefused(source, engine.rename(source, "@m::@inner", "outer"), /would then find another/);
});

test("rename stays in its chunk", () => {
  const chunk = (name) => func(name, name);
  const source = (name) => lines(chunk("@f"), "// -----", chunk(name));
  assertText(engine.rename(source("@f"), 1, "g", { splitInputFile: true }), source("@g"));
});

test("rename refuses what it cannot do safely", () => {
  const source = lines(func("@a"), func("@b"), func("@b_0"));
  assertRefused(source, engine.rename(source, "@a", "b"), /the next free name is @b_1$/);
  assertRefused(source, engine.rename(source, "@a", ""), /empty/);
  assertRefused(source, engine.rename(source, "@z", "y"), /no symbol @z/);
  assertRefused(`${source}]`, engine.rename(`${source}]`, "@a", "y"), /parse error/);
});
