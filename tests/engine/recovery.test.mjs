import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";

const engine = await load();
const errorsOf = (source) => engine.check(source).diagnostics.filter((d) => d.severity === "error");

const VALID = `#map = affine_map<(i) -> (i)>
func.func private @log(i32)
func.func @sum(%a: i32, %b: i32, %c: i1) -> i32 {
  %x = arith.addi %a, %b : i32
  %y = arith.muli %x, %x {x.note = "twice"} : i32
  call @log(%x) : (i32) -> ()
  %z = "x.op"(%y) ({
    "x.end"(%x) : (i32) -> ()
  }) : (i32) -> i32
  cf.cond_br %c, ^more(%z : i32), ^done
^more(%w: i32):
  return %w : i32
^done:
  return %y : i32
}
func.func @main(%n: i32, %k: i1) -> i32 {
  %r = call @sum(%n, %n, %k) : (i32, i32, i1) -> i32
  return %r : i32
}
`;

const MISTAKES = {
  "a missing comma": ["%a, %b : i32", "%a %b : i32"],
  "a missing type": ["%a, %b : i32", "%a, %b"],
  "a wrong type": ["%x = arith.addi %a, %b : i32", "%x = arith.extsi %a : i32 to i64"],
  "a misspelled op": ["arith.addi", "arith.adi"],
  "a missing equals sign": ["%x = arith", "%x arith"],
  "a deleted definition": ["  %x = arith.addi %a, %b : i32\n", ""],
  "a repeated name": ["%y = arith.muli", "%x = arith.muli"],
  "an unclosed dictionary": ['"twice"}', '"twice"'],
  "an unclosed string": ['"twice"', '"twice'],
  "an unclosed operand list": ["@log(%x)", "@log(%x"],
  "a broken signature": ["%a: i32, %b", "%a: i32 %b"],
  "an unclosed signature": ["%c: i1) ->", "%c: i1 ->"],
  "a misspelled function": ["func.func @sum", "func.fun @sum"],
  "a broken label": ["(%w: i32):", "(%w i32):"],
  "a misspelled label": ["^done:", "^don:"],
  "a broken op type after a region": ["}) : (i32) -> i32", "}) (i32) -> i32"],
  "a broken alias": ["(i) -> (i)", "(i) -> (j)"],
  "a lost closing brace": ["%y : i32\n}", "%y : i32\n"],
  "a stray closing brace": ["func.func @main", "}\nfunc.func @main"],
  "a lost argument": ["%a: i32, %b: i32", "%a: i32: i32"],
  "a misspelled successor with operands": ["^more(%z", "^mor(%z"],
  "a closing brace too early": ["  return %r : i32\n}", "}\n  return\n}"],
  "a terminator above its operand": [
    "  %r = call @sum(%n, %n, %k) : (i32, i32, i1) -> i32\n  return %r : i32",
    "  return %r : i32\n  %r = call @sum(%n, %n, %k) : (i32, i32, i1) -> i32",
  ],
  "a lost opening brace": [/\{\n {2}%r = call.*/, ""],
  "a stray terminator": ["  call @log", "  return %x : i32\n  call @log"],
};

test("the module that is broken below is valid", () => {
  assert.deepEqual(engine.check(VALID).diagnostics, []);
});

for (const [name, [from, to]] of Object.entries(MISTAKES)) {
  const source = VALID.replace(from, to);
  test(`${name} gives one error, and the symbols stay`, () => {
    assert.equal(
      errorsOf(source).length,
      1,
      JSON.stringify(errorsOf(source).map((d) => d.message)),
    );
    const names = engine.analyze(source).symbols.map(({ path }) => path.at(-1));
    assert.deepEqual(names, ["log", "sum", "main"]);
  });
}

test("a call is not held to one of two functions of the same name", () => {
  const errors = errorsOf(`func.func private @sum()\n${VALID}`);
  assert.deepEqual(
    errors.map(({ code }) => code),
    ["symbol-redefined"],
  );
});

test("errors that mlir-opt would hide follow, and name the one that hides them", () => {
  const source = VALID.replace("%a, %b : i32", "%a %b : i32")
    .replace("return %r : i32", "return")
    .replace("@log(%x)", "@lag(%x)");
  assert.deepEqual(
    errorsOf(source).map(({ line, hidden, hiddenBy }) => [line, hidden, hiddenBy]),
    [
      [4, false, null],
      [18, true, 0],
      [6, true, 0],
    ],
  );
});

test("a reference in a property that its op drops is untracked", () => {
  const { uses } = engine.analyze(`func.func private @f()
"func.call"() <{a = @f, callee = @f, z = [@f]}> {x.b = @f} : () -> ()`);
  assert.deepEqual(
    uses.map(({ tracked }) => tracked),
    [false, true, false, true],
  );
});

test("ranges count UTF-16 units, and columns count bytes", () => {
  const source = '"x.a"() {s = "é😀"} : () -> () func.call @f() : () -> ()';
  for (const given of [source, new TextEncoder().encode(source)]) {
    const [{ range, column }] = engine.check(given).diagnostics;
    assert.equal(source.slice(range.from, range.to), "func.call");
    assert.equal(column, Buffer.from(source).indexOf("func.call") + 1);
  }
});

test("a byte order mark and CRLF line ends change nothing but columns", () => {
  const [{ line, message }] = errorsOf(
    `\uFEFF${VALID.replace("@log(%x)", "@lag(%x)").replaceAll("\n", "\r\n")}`,
  );
  assert.deepEqual(
    [line, message],
    [6, "'func.call' op 'lag' does not reference a valid function"],
  );
});

test("loc(...) moves the place but not the range", () => {
  const source = 'func.call @f() : () -> () loc(callsite("a.py":3:4 at "b.py":5:6))';
  const [{ file, line, column, range, notes }] = errorsOf(source);
  assert.deepEqual([file, line, column, range], ["a.py", 3, 4, { from: 0, to: 9 }]);
  assert.deepEqual(
    notes.map((note) => [note.file, note.message]),
    [["b.py", "called from"]],
  );
});
