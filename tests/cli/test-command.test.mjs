import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE, MARKED, NEEDS_UNCHECKED_OP, VALID } from "./inputs.mjs";

const SPLIT = "// RUN: mlir-opt %s -split-input-file -verify-diagnostics\n";
const UNREGISTERED = '"my.op"() : () -> ()\n';

test("it runs the .mlir files under each path, with progress and a summary", () => {
  const folder = folderWith({
    "t/a.mlir": MARKED,
    "t/deep/b.mlir": BROKEN,
    "t/notes.txt": BROKEN,
    "t/node_modules/c.mlir": BROKEN,
    "pass.mlir": `// RUN: mlir-opt %s -cse\n${VALID}`,
  });
  const { status, stdout } = symscope(folder, "test t pass.mlir t/a.mlir");
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/^(\[|\d).*/gm), [
    "[1/3] PASS t/a.mlir",
    "[2/3] FAIL t/deep/b.mlir",
    "[3/3] SKIP pass.mlir: needs -cse",
    "3 files: 1 passed, 1 failed, 1 skipped",
  ]);
  assert.ok(stdout.includes(`t/deep/b.mlir:2:3: error: unexpected error: ${BROKEN_MESSAGE}`));
});

for (const [what, source, outcome] of [
  [
    "a marker that is not met",
    `// expected-error @below {{no}}\n${VALID}`,
    /FAIL[\s\S]*was not produced/,
  ],
  ["no RUN line: splitting is by itself", `${VALID}// -----\n${VALID}`, /PASS/],
  ["a RUN line that does not split", `// RUN: mlir-opt %s\n${VALID}// -----\n${VALID}`, /FAIL/],
  [
    "a continued RUN line",
    `// RUN: mlir-opt %s \\\n// RUN:   -split-input-file\n${VALID}// -----\n${VALID}`,
    /PASS/,
  ],
  ["the same with CRLF", `// RUN: mlir-opt %s \\\r\n// RUN: -cse\r\n${VALID}`, /SKIP.*needs -cse/],
  ["an unregistered op", `// RUN: mlir-opt %s\n${UNREGISTERED}`, /FAIL/],
  [
    "an unregistered op that is allowed",
    `// RUN: mlir-opt -allow-unregistered-dialect %s\n${UNREGISTERED}`,
    /PASS/,
  ],
  [
    "a second RUN line that fails",
    `// RUN: mlir-opt -allow-unregistered-dialect %s\n// RUN: mlir-opt %s\n${UNREGISTERED}`,
    /FAIL/,
  ],
  ["redirections", `// RUN: mlir-opt < %s -o /dev/null 2>&1 > %t\n${VALID}`, /PASS/],
  [
    "FileCheck",
    `// RUN: mlir-opt %s | mlir-opt | FileCheck %s\n${VALID}`,
    /PASS.*FileCheck is not run/,
  ],
  [
    "a pass pipeline",
    `// RUN: mlir-opt %s -pass-pipeline='builtin.module(cse, x{a=|})'\n${VALID}`,
    /SKIP.*needs -pass-pipeline\n/,
  ],
  [
    "a pass later in the pipe",
    `// RUN: mlir-opt %s | mlir-opt --inline\n${VALID}`,
    /SKIP.*needs --inline/,
  ],
  ["another tool", `// RUN: mlir-translate %s\n${VALID}`, /SKIP.*needs mlir-translate/],
  ["a command that must fail", `// RUN: not mlir-opt %s\n${BROKEN}`, /SKIP/],
  ["XFAIL", `// XFAIL: *\n${BROKEN}`, /SKIP.*XFAIL/],
  [
    "another dialect's driver",
    "// RUN: circt-opt %s\nhw.module @top() {\n}\n",
    /SKIP.*needs hw\.module/,
  ],
  [
    "an unchecked op",
    `${SPLIT}${VALID}// -----\n${NEEDS_UNCHECKED_OP}`,
    /SKIP.*needs tensor\.empty.*1 of 2 chunks/,
  ],
  ["a failure beside an unchecked op", `${SPLIT}${BROKEN}// -----\n${NEEDS_UNCHECKED_OP}`, /FAIL/],
  ["Symscope's own flags", `// RUN: symscope check %s --syntax=current\nfunc @f()\n`, /FAIL/],
  [
    "a wrong flag of Symscope's",
    `// RUN: symscope check %s --sintax\n${VALID}`,
    /FAIL.*unknown flag --sintax/,
  ],
  [
    "definitions that are missing",
    `// RUN: symscope check %s --definitions %S/x.td\n${VALID}`,
    /FAIL.*cannot read .*x\.td/,
  ],
]) {
  test(`a file with ${what}`, () => {
    const { status, stdout } = symscope(folderWith({ "a b.mlir": source }), "test .");
    assert.match(stdout, outcome);
    assert.equal(status, stdout.includes("] FAIL") ? 1 : 0);
  });
}

test("--update mends the markers, keeps CRLF, and leaves those of a skipped chunk", () => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const stale = `// expected-error @below {{long gone}}\n${BROKEN}`;
  const folder = folderWith({ "a.mlir": crlf(`${SPLIT}${stale}// -----\n${NEEDS_UNCHECKED_OP}`) });
  const { status, stdout } = symscope(folder, "test a.mlir --update");
  assert.equal(status, 0);
  assert.match(stdout, /UPDATED a\.mlir\n1 file: .* 1 updated/);
  const text = readFileSync(join(folder, "a.mlir"), "utf8");
  assert.ok(text.includes(`{{${BROKEN_MESSAGE}}}\r\n`));
  assert.ok(text.endsWith(crlf(NEEDS_UNCHECKED_OP)));
  assert.doesNotMatch(text, /long gone|[^\r]\n/);
  assert.match(symscope(folder, "test a.mlir").stdout, /0 failed/);
});

test("--update leaves a file that passes as it is", () => {
  const folder = folderWith({ "a.mlir": MARKED });
  assert.match(symscope(folder, "test . --update").stdout, /PASS/);
  assert.equal(readFileSync(join(folder, "a.mlir"), "utf8"), MARKED);
});
