import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, func, lines } from "../support/symbols.mjs";

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join("\n");
const firstError = (source, options) =>
  engine.check(source, options).diagnostics.find((d) => d.severity === "error" && !d.hidden);

/** The reduced text, once it is known to give the same error and to be short. */
function reduce(source, mostLines, options) {
  const { ok, text } = engine.reduce(source, options);
  assert.equal(ok, true);
  assert.equal(firstError(text, options).message, firstError(source, options).message);
  assert.ok(text.trimEnd().split("\n").length <= mostLines, text.slice(0, 1000));
  return text;
}

const CHAIN = times(2500, (i) => func(`@f${i}`, `@f${(i + 1) % 2500}`));

test("one bad call among 10,000 lines of calls", () => {
  reduce(CHAIN.replace("call @f1200(", "call @nowhere("), 1);
});

test("a mismatch keeps its callee", () => {
  const source = CHAIN.replace("@f1200() {", "@f1200(%x: i32) {");
  assert.match(reduce(source, 4), /func.func @f1200/);
});

test("a call at the end of a long chain of values", () => {
  const body = times(10_000, (i) => `  %v${i + 1} = arith.addi %v${i}, %v${i >> 1} : i32`);
  reduce(
    lines(
      "func.func @f(%v0: i32) -> i32 {",
      body,
      "  %r = call @g(%v10000) : (i32) -> i32",
      "  return %r : i32",
      "}",
    ),
    5,
  );
});

test("a call among many blocks", () => {
  const block = (i) => `  cf.br ^b${i}\n^b${i}:${i === 2000 ? "\n  call @g() : () -> ()" : ""}`;
  reduce(lines("func.func @f() {", times(5000, block), "  return", "}"), 6);
});

for (const [cause, source] of Object.entries({
  "outer-table": lines(func("@g"), func("@h"), "module @m {", func("@f", "@g"), "}"),
  "inner-table": lines("module @m {", func("@g"), func("@h"), "}", func("@f", "@g")),
  "wrong-kind": lines("memref.global @g : memref<i8>", func("@h"), func("@f", "@g")),
  "unknown-op": lines(func("@g"), '"app.box"() ({', "func.call @g() : () -> ()", "}) : () -> ()"),
})) {
  test(`the cause stays ${cause}`, () => {
    assert.equal(engine.explainUse(reduce(source, 6), 0).cause, cause);
  });
}

test("a parse error, with comments and aliases around it", () => {
  const source = lines(
    "// note",
    "#a = 1",
    CHAIN.replace("call @f7() : () -> ()", "call @f7() : )"),
  );
  assert.doesNotMatch(reduce(source, 1), /note|#a/);
});

test("a redefinition keeps both definitions, and CRLF", () => {
  const source = lines(func("private @a"), func("@b"), func("private @a")).replaceAll("\n", "\r\n");
  assert.equal(reduce(source, 2), "func.func private @a()\r\nfunc.func private @a()\r\n");
});

test("other chunks go", () => {
  const source = lines(func("@g"), "// -----", func("@f", "@g"), "// -----", func("@f", "@h"));
  reduce(source, 1, { splitInputFile: true });
});

test("valid IR has nothing to keep", () => {
  const { ok, text, diagnostics } = engine.reduce(func("@f"));
  assert.deepEqual([ok, text], [false, func("@f")]);
  assert.match(diagnostics[0].message, /no error/);
});
