// Every lesson and example file, run through the engine as the page would run it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { load } from "symscope";
import { tsImport } from "tsx/esm/api";

const { readExamples, readLessons } = await tsImport(
  "../../scripts/page/content.ts",
  import.meta.url,
);
const { checkGoals, rightAnswers } = await tsImport(
  "../../wasm/src/shared/lessons/goals.ts",
  import.meta.url,
);
const { forPage } = await tsImport("../../web/engine/page-engine.ts", import.meta.url);

const engine = forPage(await load());
const lessons = readLessons();

async function assertExercise(lesson) {
  const check = (work) => checkGoals(lesson, work, rightAnswers(lesson), engine.analyze);
  assert.ok((await check(lesson.start)).includes(false), "the starter is solved already");
  assert.deepEqual(
    await check(lesson.solution),
    lesson.goals.map(() => true),
    "the solution misses a goal",
  );
  assert.ok(
    (await check({ ...lesson.solution, source: "" })).includes(false),
    "an empty file solves it",
  );
}

describe("the starter fails, the solution passes and an empty file does not", () => {
  for (const lesson of lessons) test(lesson.id, () => assertExercise(lesson));
});

test("the numbers that the lesson on lookups asks for are the engine's", () => {
  const lesson = lessons.find(({ id }) => id === "lookup-cost");
  const source = lesson.start.source.replace(/ *func\.call.*\n/, (call) => call.repeat(100));
  const { linear, cached } = engine.analyze(source).lookups;
  assert.deepEqual(Object.values(rightAnswers(lesson)), [linear, cached]);
});

test("each example shows the diagnostics that it is about", () => {
  const codes = ({ source, options }) =>
    engine.check(source, options).diagnostics.map(({ code }) => code);
  const expected = {
    "one-message": Array(4).fill("unresolved-reference"),
    "last-call-first": Array(2).fill("unresolved-reference"),
    visibility: ["legacy-syntax"],
    "has-verifier": ["invalid-op", "missing-attribute"],
    "op-before-traits": ["would-crash"],
    "op-first-crash": ["would-crash"],
    "unchecked-launch": ["dangling-reference"],
    "untracked-use": ["untracked-reference"],
  };
  for (const { id, start } of readExamples())
    assert.deepEqual(codes(start), expected[id] ?? [], id);
});

describe("the lesson in docs/lessons.md", () => {
  const [, file] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/lessons.md", "utf8"));
  const read = (t, text) => {
    const folder = mkdtempSync(join(tmpdir(), "symscope-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "15-globals.yaml"), text);
    return readLessons(folder)[0];
  };

  test("is a working exercise", (t) => assertExercise(read(t, file)));

  test("is refused with the file's name and the cause when it has a mistake", (t) => {
    assert.throws(() => read(t, file.replace("hint:", "hnit:")), /15-globals\.yaml.*hnit/s);
    assert.throws(() => read(t, file.replace("replace: ", "replace: absent")), /must occur once/);
  });
});
