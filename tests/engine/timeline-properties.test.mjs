// Random logs, whose dumps have little to do with each other. SEED picks other inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { engine, func } from "../support/symbols.mjs";

const name = fc.constantFrom("@a", "@b", "@c", "@d");
const byName = { maxLength: 4, selector: (op) => /^[^{]*?(@\w|\{)/.exec(op)[1] };
const fn = fc
  .tuple(fc.constantFrom("", "private ", "nested "), name, fc.array(name, { maxLength: 2 }))
  .map(([visibility, own, callees]) => func(visibility + own, ...callees));
const moduleOf = (title, op) =>
  fc
    .tuple(title, fc.uniqueArray(op, byName))
    .map(([own, ops]) => `module ${own} {\n${ops.join("\n")}\n}`);
const inner = moduleOf(fc.constantFrom("@m", "@a", ""), fn);
const whole = moduleOf(fc.constant(""), fc.oneof(fn, fn, inner)).map((op) => `${op}\n\n\n`);
const fragment = fc.oneof(fn, inner).map((op) => `${op}\n\n`);
const dump = (ir) =>
  fc
    .tuple(fc.constantFrom("cse", "symbol-dce"), ir)
    .map(([pass, text]) => `// -----// IR Dump After Pass (${pass}) //----- //\n${text}`);
const log = fc
  .tuple(dump(whole), fc.array(dump(fc.oneof(whole, fragment)), { maxLength: 6 }))
  .map((dumps) => dumps.flat().join(""));

test("while each dump has a place, the changes lead from each step's module to the next", () => {
  const check = (text) => {
    const symbolsAt = (step) => engine.analyze(engine.moduleAt(text, step)).symbols;
    const paths = symbolsAt(0).map(({ spelling }) => spelling);
    for (const [index, step] of engine.timeline(text).steps.entries()) {
      if (step.dump === "unplaced") return;
      for (const { change, spelling, wasDead } of step.changes) {
        if (change === "added") paths.push(spelling);
        if (change !== "removed") continue;
        paths.splice(paths.indexOf(spelling), 1);
        const earlier = symbolsAt(index - 1).filter((symbol) => symbol.spelling === spelling);
        assert.ok(
          earlier.some(({ live }) => live === !wasDead),
          `${spelling} at ${index}`,
        );
      }
      const expected = symbolsAt(index).map(({ spelling }) => spelling);
      assert.deepEqual(paths.toSorted(), expected.sort());
    }
  };
  fc.assert(fc.property(log, check), { seed: Number(process.env.SEED ?? 1), numRuns: 500 });
});
