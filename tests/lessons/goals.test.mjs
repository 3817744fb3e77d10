import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertExercise,
  builtIn,
  checkGoals,
  engine,
  readLessons,
  shared,
} from "../support/lessons.mjs";
import { LESSON, SOLVED, STARTER } from "../support/sample-lesson.mjs";

const [lesson] = readLessons(LESSON);
const CALLS = `func.func private @f()
func.func @main() {
  call @f() : () -> ()
  call @f() : () -> ()
  return
}
`;
const TYPO = CALLS.replaceAll("call @f", "call @g");

for (const [conditions, why, work = { source: CALLS }] of [
  [{ symbols: [{ path: "@g" }] }, "There is no symbol @g."],
  [{ symbols: [{ name: "g" }] }, "There is no symbol named `g`."],
  [{ symbols: [{ op: "memref.global" }] }, "There is no such `memref.global`."],
  [{ symbols: [{ name: "f", op: "llvm.func" }] }, "@f is a `func.func`, not a `llvm.func`."],
  [{ symbols: [{ path: "@f", visibility: ["nested"] }] }, "@f is private."],
  [{ symbols: [{ path: "@f", declaration: false }] }, "@f has no body."],
  [{ symbols: [{ path: "@f", contains: "return" }] }, "The text of @f lacks `return`."],
  [{ symbols: [{ path: "@f", live: false }] }, "@f is live."],
  [{ absent: [{ name: "f" }] }, "@f is still there."],
  [{ uses: [{ from: "@f", to: "@main" }] }, "Nothing in @f refers to @main."],
  [{ uses: [{ to: "@f", atLeast: 3 }] }, "There are 2 such uses, and at least 3 are needed."],
  [{ uses: [{ to: "@f", atMost: 1 }] }, "There are 2 such uses, and at most 1 may stay."],
  [{ uses: [{ from: "@main", to: "@f" }] }, "@g in @main does not resolve.", { source: TYPO }],
  [{ live: ["@main"] }, "@f is live too."],
  [{ live: ["@main", "@f"] }, "@f is not live.", { source: TYPO }],
  [{ errors: ["invalid-op"] }, "There is no error."],
  [
    { errors: [] },
    "Line 3: 'func.call' op 'g' does not reference a valid function",
    { source: TYPO },
  ],
  [{ errors: [], under: { anchor: "@lib" } }, "There is no table @lib."],
  [{ options: { order: "op-first" } }, "The option `order` is not set to `op-first`."],
  [{ answer: 8 }, "No number has been entered."],
  [{ answer: 8 }, "It is not 7.", { source: "", answers: { 0: 7 } }],
]) {
  test(`an unmet goal says why: ${why}`, () => {
    const { solved, goals } = checkGoals(
      { ...lesson, goals: [{ text: "Goal", ...conditions }] },
      work,
    );
    assert.deepEqual([solved, goals], [false, [{ text: "Goal", met: false, why }]]);
  });
}

test("work that adds what is only skimmed solves no lesson", () => {
  for (const [id, each] of Object.entries(builtIn)) {
    const solution = shared.solutionOf(each);
    const source = `${solution.source}\nlol.wut %undefined ??? 42\n`;
    const { solved, problem } = checkGoals(each, { ...solution, source });
    assert.deepEqual(
      [solved, problem],
      [false, "The work adds `lol.wut`, which Symscope cannot check in full."],
      id,
    );
  }
});

test("what the starter has skimmed, or the lesson allows, may be there", () => {
  const solves = (changes, extra) =>
    checkGoals({ ...lesson, ...changes }, { source: SOLVED + extra }).solved;
  const skimming = { source: `${STARTER}my.op 1\n` };
  assert.equal(solves(skimming, "my.op 2\n"), true);
  assert.equal(solves(skimming, "my.op 1\nmy.op 2\n"), false);
  assert.equal(solves(skimming, "other.op 1\n"), false);
  assert.equal(solves({ unchecked: ["my.op"] }, "my.op 1\nmy.op 2\n"), true);
});

test("text that cannot be read solves nothing, even with no goal about errors", () => {
  const lax = { ...lesson, goals: [{ text: "There", symbols: [{ path: "@spare" }] }] };
  assert.equal(checkGoals(lax, { source: SOLVED }).solved, true);
  assert.match(
    checkGoals(lax, { source: `${SOLVED}arith.addi ???` }).problem,
    /cannot be read\. Line 7/,
  );
});

test("neither a switch nor a definition of the learner's hides an error", () => {
  const source = `${SOLVED}"arith.extsi"() : () -> () // expected-error {{}}\n`;
  const definitions = 'def A : Dialect { let name = "arith"; }\ndef X : Op<A, "extsi", []>;';
  assert.ok(engine.check(source, { definitions }).ok);
  for (const options of [{ definitions }, { verifyDiagnostics: true }])
    assert.equal(checkGoals(lesson, { source, options }).solved, false);
});

test("a lesson is tried on its starter, its solution and an empty file", () => {
  const outcomes = (changes) =>
    shared.tryLesson(engine, { ...lesson, ...changes }).map(({ holds }) => holds);
  assert.deepEqual(outcomes({ goals: lesson.goals.slice(1) }), [false, true, false]);
  assert.deepEqual(outcomes({ solution: { source: STARTER } }), [true, false, true]);
  assert.deepEqual(outcomes({ solution: undefined }), [true, null, true]);
});

test("the goals proposed from a solution make a sound exercise", () => {
  for (const [id, each] of Object.entries(builtIn)) {
    const { goals } = shared.proposeGoals(engine, each, shared.solutionOf(each));
    assert.doesNotThrow(() => assertExercise({ ...each, goals }), id);
  }
});
