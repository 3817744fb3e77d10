// The file tests through mlir-opt itself, so that no expectation drifts from what MLIR does.

import assert from "node:assert/strict";
import { relative } from "node:path";
import { test } from "node:test";
import { CORPUS } from "../support/corpus.mjs";
import { ROOT, run } from "../support/workspace.mjs";

const MLIR_OPT = process.env.MLIR_OPT ?? "mlir-opt-22";

for (const { name, text } of CORPUS.filter((file) => !file.text.startsWith("// RUN: symscope"))) {
  test(relative(ROOT, name), () => {
    const commands = Array.from(text.matchAll(/^\/\/ RUN: (.*)/gm), (match) =>
      match[1].split(/\s+/),
    );
    assert.notEqual(commands.length, 0, "a file test needs a RUN line");
    for (const [program, ...words] of commands) {
      assert.equal(program, "mlir-opt");
      const { status, stderr } = run(
        ROOT,
        MLIR_OPT,
        words.map((word) => (word === "%s" ? name : word)),
      );
      assert.equal(status, 0, stderr);
    }
  });
}
