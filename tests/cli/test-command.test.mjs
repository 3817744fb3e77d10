import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ENV, folderWith, symscope } from "../support/workspace.mjs";
import { BROKEN, BROKEN_MESSAGE, MARKED, NEEDS_UNCHECKED_OP, VALID } from "./inputs.mjs";
import { filesOf, LIT_CASES, OWN_CASES } from "./lit-cases.mjs";

const SPLIT = "// RUN: mlir-opt %s -split-input-file -verify-diagnostics\n";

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
    "[3/3] INPUT VERIFIED pass.mlir: needs -cse",
    "3 files: 1 passed, 1 failed, 0 skipped, 1 input verified",
  ]);
  assert.ok(stdout.includes(`t/deep/b.mlir:2:3: error: unexpected error: ${BROKEN_MESSAGE}`));
});

describe("a file with", () => {
  const all = { ...LIT_CASES, ...OWN_CASES };
  const { stdout } = symscope(folderWith(filesOf(all)), "test . --format json");
  const verdicts = new Map(JSON.parse(stdout).map((verdict) => [verdict.file, verdict]));
  for (const [index, [what, [, expected]]] of Object.entries(all).entries()) {
    test(what, () => {
      const { status, reason, details } = verdicts.get(`${index}.mlir`);
      assert.match(`${status}: ${reason ?? ""}\n${details}`, expected);
    });
  }
});

test("a path with a space stays one word, and nothing is written", () => {
  const folder = folderWith({ "a b.mlir": `// RUN: cat %s > %t && mlir-opt < %t\n${VALID}` });
  assert.match(symscope(folder, "test .").stdout, /PASS a b\.mlir/);
  assert.deepEqual(readdirSync(folder), ["a b.mlir"]);
});

test("bytecode as a RUN line's input is no error, for `not` to pass on", () => {
  const folder = folderWith({
    "a.mlir": "// RUN: not mlir-opt %S/b.mlirbc\n",
    "b.mlirbc": Buffer.from("4d4cef52", "hex"),
  });
  assert.match(symscope(folder, "test .").stdout, /SKIP a\.mlir: needs a reader of MLIR bytecode/);
});

test("--strict fails what is skipped, and what has only its input verified", () => {
  const folder = folderWith({
    "a.mlir": VALID,
    "b.mlir": NEEDS_UNCHECKED_OP,
    "c.mlir": `// RUN: mlir-opt %s -cse\n${VALID}`,
  });
  assert.equal(symscope(folder, "test .").status, 0);
  assert.equal(symscope(folder, "test a.mlir --strict").status, 0);
  const { status, stdout } = symscope(folder, "test . --strict");
  assert.equal(status, 1);
  assert.match(stdout, /FAIL b\.mlir: needs .*\n.*FAIL c\.mlir: needs -cse\n.*1 passed, 2 failed/);
});

test("an error in the definitions fails the run, whatever the file does", () => {
  const folder = folderWith({
    "bad.td": "def X : Op<",
    "own/negated.mlir": "// RUN: not symscope check %s --definitions %S/../bad.td\n",
    "given/skipped.mlir": "// REQUIRES: gpu\n// RUN: mlir-opt %s\n",
    "given/unchecked.mlir": NEEDS_UNCHECKED_OP,
  });
  for (const args of ["test own", "test given --definitions bad.td"]) {
    const { status, stdout } = symscope(folder, args);
    assert.equal(status, 1);
    assert.match(stdout, /the definitions have an error\n.*bad\.td:1:\d+: error/);
    assert.match(stdout, /0 passed, \d failed, 0 skipped/);
  }
});

test("FileCheck takes flags from FILECHECK_OPTS", () => {
  const checks = "// CHECK: [[F:a]]\n// CHECK-LABEL: b\n// CHECK-NOT: [[F]]\n";
  const folder = folderWith({ "a.mlir": `// RUN: echo a b | FileCheck %s\n${checks}` });
  assert.match(symscope(folder, "test .").stdout, /PASS/);
  const env = { ...ENV, FILECHECK_OPTS: "-enable-var-scope" };
  assert.match(symscope(folder, "test .", { env }).stdout, /undefined variable: F/);
});

test("--update leaves the markers of a file that needs a pass", () => {
  const run = "// RUN: mlir-opt %s -split-input-file -verify-diagnostics -inline\n";
  const text = `${run}// expected-remark @below {{inlined}}\n${VALID}// -----\n${BROKEN}`;
  const folder = folderWith({ "a.mlir": text });
  assert.equal(symscope(folder, "test . --update").status, 1);
  assert.equal(readFileSync(join(folder, "a.mlir"), "utf8"), text);
});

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
