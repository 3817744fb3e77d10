import assert from "node:assert/strict";
import { test } from "node:test";
import { BROKEN, TWO_ERRORS, VALID } from "../cli/inputs.mjs";
import { folderWith, run, symscope } from "../support/workspace.mjs";

const MLIR_OPT = process.env.MLIR_OPT ?? "mlir-opt-22";

for (const [what, source] of Object.entries({
  "a broken call": BROKEN,
  "an error that hides another": TWO_ERRORS,
  "a note": VALID + VALID,
  "a syntax error": "func.func @f( {\n}\n",
  tabs: BROKEN.replace("  call", "\t \tcall"),
  CRLF: BROKEN.replaceAll("\n", "\r\n"),
  "a location in another file": 'func.func @f() loc("model.py":3:4)\n',
  "an unknown location": "func.func @f() loc(unknown)\n",
})) {
  test(`check prints ${what} as mlir-opt does, apart from its own marked lines`, () => {
    const folder = folderWith({ "a.mlir": source });
    const args = ["a.mlir", "--mlir-print-op-on-diagnostic=false"];
    const ours = symscope(folder, ["check", ...args]);
    const theirs = run(folder, MLIR_OPT, args);
    assert.equal(ours.stderr.replace(/^( {2}= )?symscope: .*\n/gm, ""), theirs.stderr);
    assert.equal(ours.status, theirs.status);
  });
}
