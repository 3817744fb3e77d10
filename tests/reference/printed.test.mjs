// Every valid chunk of the file tests, printed in both forms by us and by mlir-opt.

import assert from "node:assert/strict";
import { relative } from "node:path";
import { test } from "node:test";
import { CORPUS } from "../support/corpus.mjs";
import { engine } from "../support/symbols.mjs";
import { ROOT } from "../support/workspace.mjs";

const { LIKE_MLIR_OPT } = await import("../../scripts/differential/compare.ts");
const { askMlirOpt } = await import("../../scripts/differential/mlir-opt.ts");
const { validChunks } = await import("../../scripts/differential/programs.ts");

for (const { name, text } of CORPUS) {
  const chunks = validChunks([text]).filter((chunk) => engine.check(chunk, LIKE_MLIR_OPT).ok);
  if (chunks.length === 0) continue;
  test(relative(ROOT, name), (t) => {
    const passedOver = new Set();
    for (const form of ["custom", "generic"]) {
      for (const [index, theirs] of askMlirOpt(chunks, [], form).entries()) {
        const chunk = chunks[index];
        const ours = engine.print(chunk, { ...LIKE_MLIR_OPT, generic: form === "generic" });
        // Only a chunk with unchecked ops may be refused. If it is printed, it must be right too.
        if (!ours.ok && engine.check(chunk, LIKE_MLIR_OPT).unchecked.length > 0)
          passedOver.add(chunk);
        else
          assert.equal(
            ours.ok ? ours.text.trim() : ours.diagnostics.at(-1).message,
            theirs?.output,
          );
      }
    }
    if (passedOver.size > 0)
      t.diagnostic(
        `${passedOver.size} of ${chunks.length} chunks passed over: they have unchecked ops`,
      );
  });
}
