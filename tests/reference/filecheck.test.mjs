import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { FILECHECK_CASES } from "../cli/filecheck-cases.mjs";
import "../support/internals.mjs";
import { folderWith, run } from "../support/workspace.mjs";

const { compareWithFileCheck } = await import("../../scripts/differential/filecheck.ts");

const FILECHECK = join(dirname(process.env.LIT ?? "/usr/lib/llvm-22/bin/lit"), "FileCheck");

for (const { what, checks, input, flags, status, message } of FILECHECK_CASES) {
  test(`FileCheck: ${what}`, () => {
    const real = run(folderWith({ checks }), FILECHECK, ["checks", ...flags], { input });
    assert.equal(real.status, status, real.stderr);
    assert.ok(real.stderr.includes(message), real.stderr);
  });
}

test("random directives give FileCheck's status, first error and captures", () => {
  const { counts, differences } = compareWithFileCheck(FILECHECK, 1, 1500);
  assert.deepEqual(differences.slice(0, 1), []);
  const { matched, mismatched, malformed, unsupported } = counts;
  const isVaried = Math.min(matched, mismatched, malformed) > 150 && unsupported < 50;
  assert.ok(isVaried, JSON.stringify(counts));
});
