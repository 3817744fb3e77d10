// Seeded properties of all built-in ops. SEED picks other inputs, and RUNS multiplies their number.

import assert from "node:assert/strict";
import { test } from "node:test";
import "../support/internals.mjs";
import { engine } from "../support/symbols.mjs";

const { Dice } = await import("../../scripts/differential/generate.ts");
const { mutate } = await import("../../scripts/differential/mutate.ts");
const { builtInSignatures, damage, genericPrograms, randomForm } = await import(
  "../../scripts/differential/malformed.ts"
);
const { SEED = 1, RUNS = 1 } = process.env;
const programs = genericPrograms(engine);

const errorsOf = (source, order) =>
  engine
    .check(source, { order, unknownOps: "generic" })
    .diagnostics.filter(({ severity }) => severity === "error");

/** Gives the code of the first error in op-first order. */
function assertOrdersAgree(source) {
  const errors = ["declared", "traits-first", "op-first"].map((order) => errorsOf(source, order));
  assert.equal(new Set(errors.map((list) => list.length === 0)).size, 1, source);
  for (const { code, message } of errors.flat())
    assert.doesNotMatch(code, /internal|definition/, `${message}\n${source}`);
  return errors[2][0]?.code;
}

test("the three orders agree on malformed forms of every op", () => {
  const dice = new Dice(Number(SEED));
  const signatures = builtInSignatures();
  assert.ok(signatures.length > 2600, `${signatures.length} ops`);
  const codes = signatures.flatMap((signature) =>
    Array.from({ length: 4 * RUNS }, () => assertOrdersAgree(randomForm(dice, signature))),
  );
  assert.ok(codes.includes("would-crash"));
  assert.ok(codes.filter((code) => code === "syntax-error").length < codes.length / 20);
});

test("the three orders agree on valid programs with one op damaged", () => {
  const dice = new Dice(Number(SEED));
  const codes = Array.from({ length: 3000 * RUNS }, () =>
    assertOrdersAgree(damage(dice, dice.pick(programs))),
  );
  assert.ok(codes.includes("would-crash") && codes.includes(undefined));
});

test("an op's errors do not depend on whether its like has passed before", () => {
  const dice = new Dice(Number(SEED));
  // A named struct and a distinct attribute do belong to the whole file.
  const independent = programs.filter(
    (program) => !/struct<"|distinct\[|struct<\w+,/.test(program),
  );
  let rejected = 0;
  for (let run = 0; run < 1500 * RUNS; run++) {
    const valid = dice.pick(independent);
    const mutant = dice.pick([mutate, damage])(dice, valid);
    const [after, alone] = [valid, valid.replace(/.+/g, "")].map((first) =>
      errorsOf(`"builtin.module"() ({ ^bb0:\n${first}\n}) : () -> ()\n${mutant}`).map(
        ({ line, message }) => `${line}: ${message}`,
      ),
    );
    assert.deepEqual(after, alone, mutant);
    rejected += alone.length > 0;
  }
  assert.ok(rejected > 500, `${rejected} rejected`);
});
