// The `course` field of a link.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkGoals, course, readLessons, shared } from "../support/lessons.mjs";
import { LESSON } from "../support/sample-lesson.mjs";

const fixtures = JSON.parse(
  readFileSync(new URL("../links/fixtures.json", import.meta.url), "utf8"),
);
const [lesson] = readLessons(LESSON);

for (const { name, link, state, storageIds } of fixtures.filter(({ state }) => state.course)) {
  test(`its lessons and work still open, under the same names: ${name}`, async () => {
    const read = course.readCourse((await shared.decodeLink(link)).course);
    assert.deepEqual(JSON.parse(JSON.stringify(read)), state.course);
    assert.deepEqual(read.lessons?.map(course.storageIdOf), storageIds);
    if (read.lessons) assert.ok(checkGoals(read.lessons[0], read.work[0]).solved);
  });
}

test("a course that is damaged, or from a later version, is refused", () => {
  for (const [json, reason] of [
    [{ lessons: [] }, "corrupt"],
    [{ lessons: [null] }, "corrupt"],
    [{ lessons: Array(51).fill(lesson) }, "corrupt"],
    [{ lessons: [{ ...lesson, goals: [{ text: "", errors: [], future: 1 }] }] }, "corrupt"],
    [{ at: {} }, "corrupt"],
    [{ work: [{ lesson: 0 }] }, "corrupt"],
    [{ work: [{ lesson: 0, source: "", answers: { 0: "1" } }] }, "corrupt"],
    [{ lessons: [{ version: 2 }] }, "newer-version"],
  ]) {
    assert.throws(() => course.readCourse(json), { name: "LinkError", reason });
  }
});

test("progress outlasts new wording, but not a new exercise", () => {
  const isSame = (changes) =>
    course.storageIdOf({ ...lesson, ...changes }) === course.storageIdOf(lesson);
  const reworded = lesson.goals.map((goal) => ({ ...goal, text: "Other" }));
  assert.ok(isSame({ text: "Other", solution: undefined, goals: reworded }));
  for (const changes of [{ title: "Other" }, { source: "" }, { goals: lesson.goals.slice(1) }])
    assert.ok(!isSame(changes));
});
