// The file tests through mlir-opt itself, so that no expectation drifts from what MLIR does.

import assert from "node:assert/strict";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { CORPUS } from "../support/corpus.mjs";
import { ROOT, run } from "../support/workspace.mjs";

const PROGRAMS = {
  "mlir-opt": process.env.MLIR_OPT ?? "mlir-opt-22",
  FileCheck: join(dirname(process.env.LIT ?? "/usr/lib/llvm-22/bin/lit"), "FileCheck"),
};

for (const { name, text } of CORPUS.filter((file) => !file.text.startsWith("// RUN: symscope"))) {
  test(relative(ROOT, name), () => {
    const commands = Array.from(text.matchAll(/^\/\/ RUN: (.*)/gm), (match) => match[1]);
    assert.notEqual(commands.length, 0, "a file test needs a RUN line");
    for (const command of commands) {
      let input = "";
      for (const stage of command.split(" | ")) {
        const [program, ...words] = stage.split(/\s+/);
        assert.ok(program in PROGRAMS, program);
        const args = words.map((word) => (word === "%s" ? name : word));
        const { status, stdout, stderr } = run(ROOT, PROGRAMS[program], args, { input });
        assert.equal(status, 0, stderr);
        input = stdout;
      }
    }
  });
}
