import assert from "node:assert/strict";
import { test } from "node:test";
import { func } from "../support/symbols.mjs";
import { folderWith, symscope } from "../support/workspace.mjs";

const dump = (pass, ...ops) =>
  `// -----// IR Dump After Pass (${pass}) //----- //\nmodule {\n${ops.join("\n")}\n}\n\n\n`;
const DUMPS = [
  dump("first", func("private @old"), func("private @spare"), func("@main", "@old")),
  dump("rename", func("private @new"), func("@main", "@new")),
  dump("drop\x1b[2J", func("@main", "@new")),
];
const folder = folderWith({
  "a.log": DUMPS.join(""),
  "a.mlir": func("@main"),
  "b.mlir": func("@main", "@gone"),
  "tree/builtin_module_no-symbol-name/10_drop.mlir": DUMPS[2],
  "tree/builtin_module_no-symbol-name/9_rename.mlir": DUMPS[1],
});

test("a symbol's story follows it through a renaming, and a pass's name stays text", () => {
  const { status, stdout } = symscope(folder, "timeline a.log old");
  assert.equal(status, 0);
  assert.deepEqual(stdout.match(/(?<=^ {2})\w+ +@\w+/gm), [
    "added      @new",
    "removed    @old",
    "removed    @new",
    "broken     @new",
  ]);
  assert.ok(!stdout.includes("\x1b"));
});

test("JSON has every step, from standard input too", () => {
  const { stdout } = symscope(folder, "timeline - @spare --format json", { input: DUMPS.join("") });
  assert.deepEqual(
    JSON.parse(stdout).steps.map(({ changes }) => changes.length),
    [0, 1, 0],
  );
});

test("a folder's files are read in the order of their numbers, and named", () => {
  assert.match(
    symscope(folder, "timeline tree").stdout,
    /^tree.*10_drop.mlir:1: drop.*\n +removed +@new/,
  );
});

test("silence and a file that is no log are explained", () => {
  assert.match(symscope(folder, "timeline a.log @other").stderr, /no change to @other in 3 dumps/);
  const { status, stderr } = symscope(folder, "timeline a.mlir");
  assert.deepEqual([status, /--mlir-print-ir-after-all/.test(stderr)], [2, true]);
});

test("diff prints the changes, and then the errors of either file", () => {
  assert.deepEqual(symscope(folder, "diff a.mlir a.mlir"), { status: 0, stdout: "", stderr: "" });
  const { status, stdout, stderr } = symscope(folder, "diff a.mlir b.mlir");
  assert.deepEqual(
    [status, stdout],
    [1, "broken     @gone: a reference in @main does not resolve\n"],
  );
  assert.match(stderr, /^b.mlir:2:3: error/);
});
