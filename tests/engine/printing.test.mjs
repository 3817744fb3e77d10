import assert from "node:assert/strict";
import { relative } from "node:path";
import { test } from "node:test";
import { CORPUS } from "../support/corpus.mjs";
import { engine } from "../support/symbols.mjs";
import { ROOT } from "../support/workspace.mjs";

const { LIKE_MLIR_OPT } = await import("../../scripts/differential/compare.ts");
const { validChunks } = await import("../../scripts/differential/programs.ts");

/** The comment in a chunk of which mlir-opt's own output is invalid, or is other IR. */
const LOSSY = "// Does not survive printing";

const print = (source, generic) => engine.print(source, { ...LIKE_MLIR_OPT, generic });

test("what is printed is read again, and prints as the same text", async (t) => {
  let count = 0;
  for (const { name, text } of CORPUS) {
    const kept = text.split(/^(?=\/\/ -----)/m).filter((chunk) => !chunk.includes(LOSSY));
    await t.test(relative(ROOT, name), () => {
      for (const chunk of validChunks([kept.join("")])) {
        for (const generic of [false, true]) {
          const printed = print(chunk, generic);
          if (!printed.ok) continue;
          const again = print(printed.text, generic);
          assert.equal(again.ok ? again.text : again.diagnostics[0].message, printed.text);
          count++;
        }
      }
    });
  }
  assert.ok(count > 300, `only ${count} texts were printed`);
});
