// Reading and writing lesson files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertExercise, builtIn, readLessons, readParts, writing } from "../support/lessons.mjs";
import { LESSON } from "../support/sample-lesson.mjs";

const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");
const applied = (text, edits) =>
  edits.reduceRight(
    (rest, { range, insert }) => rest.slice(0, range.from) + insert + rest.slice(range.to),
    text,
  );
const plain = (value) => JSON.parse(JSON.stringify(value));

// Files like these are out in the world. Add to the folder, and never change or remove one.
for (const [name, count] of [
  ["no-version.yaml", 1],
  ["no-version-with-files.yaml", 1],
  ["version-1-course.yaml", 2],
]) {
  test(`this file still opens, and its solution passes: ${name}`, () => {
    const lessons = readLessons(stored(name), stored);
    assert.equal(lessons.length, count);
    assertExercise(lessons.at(-1));
  });
}

for (const [before, after, message] of [
  ["hint:", "hnit:", "16:1: there is no field `hnit` here"],
  ["task: Make it dead.\n", "", "1:1: `task` is missing"],
  ["live: false", "live: nope", "13:33: `live` must be true or false"],
  ["Make it dead.", "42", "10:1: `task` must be text. Put it in quotes"],
  ["Make it dead.", "@spare", /^10:7: .*Put text in quotes/],
  ["    errors: []\n", "", /^14:5: a goal needs a condition/],
  ["title:", "panel: map\ntitle:", /^1:1: `panel` must be graph or symbols/],
  ['replace: "@spare"', 'replace: "return"', '18:14: "return" must occur once, but occurs 2 times'],
  ['replace: "@spare", ', "", "18:14: `replace` is missing"],
  [
    "title:",
    "version: 2\nfuture: 1\ntitle:",
    "1:1: this lesson is from a newer version of Symscope",
  ],
  ["title:", "definitions: { file: a.td }\ntitle:", /^1:16: a\.td is not at hand/],
  ["Make it dead.", "*absent", /alias/i],
  ["Make it dead.", "x".repeat(20_001), "10:1: `task` may have at most 20000 characters"],
  [LESSON, "", "1:1: the file has no lesson"],
  [LESSON, "func.func @f()", /^1:1: the file must be a set of/],
  [LESSON, `${LESSON}---\n`.repeat(51), /at most 50 lessons/],
  [LESSON, "#".repeat(2 ** 20 + 1), /at most 1048576 characters/],
  [LESSON, "[".repeat(50_000), /^1:\d+: /],
]) {
  test(`a mistake is located: ${message}`, () =>
    assert.throws(() => readLessons(LESSON.replace(before, after)), {
      name: "SyntaxError",
      message,
    }));
}

test("a lesson that is written reads back as it was", () => {
  const odd = {
    ...builtIn.names,
    solution: {},
    source: "  indented\n\n---\n\ttab \x1b\n\n",
    title: "yes: #1",
  };
  for (const lesson of [...Object.values(builtIn), odd])
    assert.deepEqual(plain(readLessons(writing.writeFields(lesson))), plain([lesson]));
});

test("setting fields leaves the rest of the file as it is", () => {
  const text = `${LESSON}---\n${LESSON.replace("hint:", "# A remark\nhint:   ").trimEnd()}`;
  const fields = { goals: [{ text: "New", answer: 1 }], solution: undefined, takeaway: "Done" };
  const changed = applied(text, writing.setFields(text, readParts(text)[1].range, fields));
  const [lesson] = readLessons(LESSON);
  assert.deepEqual(plain(readLessons(changed)), plain([lesson, { ...lesson, ...fields }]));
  assert.ok(changed.startsWith(LESSON));
  assert.match(changed, /# A remark\nhint: {4}Look/);
});

test("fields can be set in a lesson that is written as JSON", () => {
  const text = JSON.stringify(builtIn.names);
  const changed = applied(text, writing.setFields(text, readParts(text)[0].range, { hint: "New" }));
  assert.deepEqual(plain(readLessons(changed)), plain([{ ...builtIn.names, hint: "New" }]));
});

test("the files that a lesson names can be put in its place", () => {
  const text = stored("no-version-with-files.yaml");
  assert.deepEqual(readLessons(writing.inlineFiles(text, stored)), readLessons(text, stored));
  assert.equal(
    writing.inlineFiles(text, () => undefined),
    text,
  );
});
