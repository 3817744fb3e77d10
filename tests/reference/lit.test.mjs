// The same files go to `symscope test`, and to lit with the real FileCheck and mlir-opt.

import assert from "node:assert/strict";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { filesOf, LIT_CASES } from "../cli/lit-cases.mjs";
import "../support/internals.mjs";
import { ENV, folderWith, run, symscope } from "../support/workspace.mjs";

const { generateLitTests } = await import("../../scripts/differential/lit-tests.ts");

const LIT = process.env.LIT ?? "/usr/lib/llvm-22/bin/lit";
const SEED = Number(process.env.SEED ?? 1);
const COUNT = 160;
const CONFIG = `import lit.formats
config.name = "reference"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
`;
/** What lit may say of a file, for each status that claims to know. */
const AGREEING = { passed: ["PASS"], failed: ["FAIL", "UNRESOLVED", "XPASS"] };

/** Gives the number of files with each of Symscope's statuses. */
function compare(files) {
  const folder = folderWith({ ...files, "lit.cfg": CONFIG });
  const ours = JSON.parse(symscope(folder, "test . --format json").stdout);
  const env = { ...ENV, PATH: [dirname(LIT), ENV.PATH].join(delimiter) };
  const { stdout, stderr } = run(folder, LIT, ["."], { env });
  const results = stdout.matchAll(/^([A-Z]+): reference :: (\S+)/gm);
  const theirs = new Map(Array.from(results, ([, result, file]) => [file, result]));
  assert.equal(theirs.size, Object.keys(files).length, stderr);
  const counts = { passed: 0, failed: 0, skipped: 0, "input-verified": 0 };
  const differences = ours.flatMap(({ file, status, reason, details }) => {
    counts[status]++;
    if (AGREEING[status]?.includes(theirs.get(file)) ?? true) return [];
    return `lit: ${theirs.get(file)}, Symscope: ${status} ${reason}\n${details}\n${files[file]}`;
  });
  assert.ok(
    differences.length === 0,
    `${differences.length} differ\n${differences.slice(0, 3).join("\n")}`,
  );
  return counts;
}

test("the cases of the test command get lit's result, or are not judged", () => {
  compare(filesOf(LIT_CASES));
});

test("symbol passes on random modules, with right and wrong CHECK lines, get lit's result", (t) => {
  const texts = generateLitTests(SEED, COUNT);
  const counts = compare(Object.fromEntries(texts.map((text, index) => [`${index}.mlir`, text])));
  t.diagnostic(JSON.stringify(counts));
  const isJudged = counts.passed + counts.failed > 0.95 * COUNT;
  assert.ok(isJudged && Math.min(counts.passed, counts.failed) > COUNT / 4, JSON.stringify(counts));
});
