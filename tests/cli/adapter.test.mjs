import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertBroken,
  assertDead,
  assertLive,
  assertResolves,
  assertValid,
  testFolder,
} from "symscope/test";
import { folderWith, ROOT, run } from "../support/workspace.mjs";
import { BROKEN, MARKED, NEEDS_UNCHECKED_OP, NESTED, VALID } from "./inputs.mjs";

/** The TAP lines of the tests that testFolder() registers, without their numbers. */
function runFolder(options) {
  const folder = folderWith({
    "t/chunks.mlir": [
      MARKED,
      BROKEN,
      NEEDS_UNCHECKED_OP,
      "%0 = shape.const_shape [1, 2] : tensor<2xindex>\n",
    ].join("// -----\n"),
    "t/pass.mlir": `// RUN: mlir-opt %s -cse\n${VALID}`,
    "all.test.mjs": `import { testFolder } from "${pathToFileURL(join(ROOT, "dist/test.js"))}";
      testFolder(new URL("t", import.meta.url), ${JSON.stringify(options)});`,
  });
  const { status, stdout } = run(folder, process.execPath, [
    "--test",
    "--test-reporter=tap",
    "all.test.mjs",
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /chunks\.mlir:8:3: error: unexpected error/);
  return stdout.match(/^ {4}(not )?ok .*/gm).map((line) => line.trim().replace(/ \d+ -/, ""));
}

test("testFolder() registers a test for each chunk", () => {
  assert.deepEqual(runFolder({}), [
    "ok line 1",
    "not ok line 6",
    "ok line 11 # SKIP needs shape.const_shape, which Symscope does not check",
    "ok line 14 # SKIP needs shape.const_shape, which Symscope does not check",
    "ok whole file # SKIP input verified; needs -cse",
  ]);
});

test("with skip: false, nothing is skipped", () => {
  assert.deepEqual(runFolder({ skip: false }), [
    "ok line 1",
    "not ok line 6",
    "not ok line 11",
    "ok line 14",
    "not ok whole file",
  ]);
});

for (const [what, content, message] of [
  ["cannot be read", Buffer.from("4d4cef52", "hex"), /is MLIR bytecode/],
  ["has a wrong RUN line", "// RUN: symscope check %s --sintax\n", /unknown flag --sintax/],
  [
    "has a wrong CHECK line",
    `// RUN: mlir-opt %s -mlir-print-op-generic | FileCheck %s\n// CHECK: @absent\n${VALID}`,
    /a\.mlir:2:11: error: CHECK: expected string not found/,
  ],
]) {
  // A suite that throws would not do: Node 22 then exits with 0.
  test(`a file that ${what} fails as a test`, () => {
    const folder = folderWith({
      "t/a.mlir": content,
      "all.test.mjs": `import { testFolder } from "${pathToFileURL(join(ROOT, "dist/test.js"))}";
        testFolder("t");`,
    });
    const { status, stdout } = run(folder, process.execPath, ["--test", "--test-reporter=tap"]);
    assert.equal(status, 1);
    assert.match(stdout, /^ {4}not ok \d - whole file/m);
    assert.match(stdout, message);
  });
}

test("a folder without tests is an error", () => {
  assert.throws(() => testFolder(folderWith()), /no \.mlir files/);
});

test("assertValid", () => {
  assertValid(VALID);
  assert.throws(() => assertValid(BROKEN), /<source>:2:3: error/);
});

test("assertResolves", () => {
  const source = `${VALID}module @inner {\n${VALID}}\n`;
  assertResolves(NESTED, "@lib::@entry", "@lib::@entry");
  assertResolves(source, "@helper", "@inner::@helper", { from: "@inner::@main" });
  assert.throws(
    () => assertResolves(source, "@helper", "@helper"),
    /@helper on line 11 to resolve to @helper/,
  );
  assert.throws(() => assertResolves(source, "@unused", "@unused"), /no use of @unused/);
  assert.throws(() => assertResolves(source, "@helper", "@absent"), /no symbol @absent/);
});

test("assertBroken", () => {
  assertBroken(BROKEN, "@missing");
  assert.throws(() => assertBroken(VALID, "@helper"), /to be broken/);
});

test("assertLive and assertDead", () => {
  assertLive(VALID, ["@main", "@helper"]);
  assertDead(VALID, ["@unused"]);
  assert.throws(() => assertLive(VALID, ["@main", "@unused"]), /@unused to be live/);
  assert.throws(() => assertDead(VALID, ["@helper"]), /@helper to be dead/);
  assert.throws(() => assertDead(VALID, ["@absent"]), /no symbol @absent/);
});
