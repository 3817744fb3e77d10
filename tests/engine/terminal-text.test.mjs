// What people paste along with their IR.

import assert from "node:assert/strict";
import { test } from "node:test";
import { applyFix, codes, engine, lines } from "../support/symbols.mjs";

const IR = `func.func @run(%x: f32) {
  call @blend(%x) : (f32) -> ()
  return
}
`;
const HEAD = "a.mlir:2:3: error: 'func.call' op 'blend' does not reference a valid function";
const MESSAGE = lines(HEAD, "  call @blend(%x) : (f32) -> ()", "  ^");
const DUMP = "a.mlir:2:3: note: see current operation: ";
const prettily = (op, argument, end) =>
  IR.replace("f32) {", `f32 ${argument}) {`)
    .replace(/\(\)\n|return\n/g, (text) => `${text.trim()} ${op}\n`)
    .replace("}", `} ${end}`);

const PASTED = [
  [
    /compiler's message/,
    MESSAGE + IR,
    IR + MESSAGE,
    `/My Files/${HEAD}\n${IR}`,
    `C:\\ir\\${MESSAGE}${IR}`,
    `<stdin>:1:1: warning: odd\n${IR}`,
    `loc("a.py":1:1): error: no\n${IR}`,
    `error: no good\n${IR}`,
    (MESSAGE + IR).replace("a.mlir:2:3: ", "\x1b[1ma.mlir:2:3: \x1b[0m\x1b[0;1;31m"),
  ],
  [/caret/, IR.replace("  return", "  ^~~~\n  return")],
  [
    /see current operation/,
    `${DUMP}"func.call"() : () -> ()\n${IR}`,
    lines(DUMP, '"x.a"() ({', "^bb0:", '  "x.b"() ({', "  }) : () -> ()", "}) : () -> ()") + IR,
  ],
  [
    /shell prompt/,
    ...[
      "$ mlir-opt a.mlir \\\n  --cse",
      "(env) me@box:~/ir$ cat a.mlir",
      "[me@box ir]$ ls",
      "me@mac ir % cat a.mlir",
      "PS C:\\ir> type a.mlir",
      "./bin/mlir-opt a.mlir",
    ].map((line) => `${line}\n${IR}`),
  ],
  [
    /colour code/,
    ...["\x1b", "^[", "\\033", ""].map((escaped) =>
      IR.replace("return", `${escaped}[1;32mreturn${escaped}[0m`),
    ),
  ],
  [/'\.\.\.'/, IR.replace("  call", "  ...\n  call"), `…\n${IR}...\n`],
  [
    /pretty debug info/,
    prettily("a.mlir:2:3", "a.mlir:1:9", "<stdin>:1:1"),
    `#loc1 = [unknown]\n${prettily('"f"(#loc1)\n at /x/b.py:1:2 to 3:4', '"x"', '<"m">[#loc1, #loc2]')}`,
  ],
];

for (const [name, ...sources] of PASTED) {
  test(`${name.source} is named, one fix drops it, and the real error is found`, () => {
    for (const source of sources) {
      const report = engine.check(source);
      const [first] = report.diagnostics;
      assert.match(first.message, name, source);
      assert.deepEqual(
        [...new Set(codes(report))],
        ["pasted-text", "unresolved-reference"],
        source,
      );
      assert.equal(applyFix(source, first.fixes[0]), IR);
    }
  });
}

test("a message alone says that the IR is missing", () => {
  const { diagnostics } = engine.check(MESSAGE);
  assert.deepEqual([diagnostics.length, applyFix(MESSAGE, diagnostics[0].fixes[0])], [1, ""]);
  assert.match(diagnostics[0].explanation, /No IR is left/);
});

test("it is found among loosely read ops, which would take it for theirs", () => {
  for (const text of ["...", HEAD, "error: no good", "$ ls", "x.op a.mlir:1:2"]) {
    assert.deepEqual(codes(engine.check(lines("x.op", text))), ["pasted-text"]);
  }
});

test("IR that only looks like it is left alone, beside a real error too", () => {
  const source = lines(
    "llvm.func @f(i32,",
    "  ...",
    ")",
    `// ${HEAD}`,
    `"x.op"() {s = "${HEAD} \x1b[0m"} : () -> ()`,
    "x.instance @f(",
    "  error: %a: i1",
    ")",
    "]",
    "func.func private @g(",
  );
  assert.deepEqual([...new Set(codes(engine.check(source)))], ["syntax-error"]);
});

test("an ellipsis on a line of its own is found in the middle of an op", () => {
  const source = lines(
    "func.func @f(%a: i32) {",
    "  %0 = arith.addi %a, %a",
    "  ...",
    "    : i32",
    "  return",
    "}",
  );
  assert.deepEqual(
    engine.check(source).diagnostics.map(({ line, code }) => [line, code]),
    [[3, "pasted-text"]],
  );
});

test("an ellipsis inside an op is named in MLIR's error", () => {
  assert.match(engine.check("func.func private @f(...)").diagnostics[0].explanation, /'\.\.\.'/);
});

test("UTF-16 without a byte order mark is named", () => {
  const bytes = Buffer.from(IR, "utf16le");
  for (const source of [bytes, Buffer.from(bytes).swap16()]) {
    const { diagnostics } = engine.check(source);
    assert.deepEqual(
      diagnostics.map(({ message }) => /UTF-16/.test(message)),
      [true],
    );
  }
});
