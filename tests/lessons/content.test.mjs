// Every lesson and example file, run through the engine as the page would run it.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  assertExercise,
  builtIn,
  checkGoals,
  content,
  engine,
  shared,
} from "../support/lessons.mjs";
import { folderWith } from "../support/workspace.mjs";

const { solutionOf, starterOf } = shared;

describe("the starter fails, the solution passes and an empty file does not", () => {
  for (const [id, lesson] of Object.entries(builtIn)) test(id, () => assertExercise(lesson));
});

test("the lessons keep their numbers, which are addresses", () => {
  const released = `names unique-names nearest-table paths declarations roots reachability nested
    tables-are-symbols uses phases traits-first op-first lookup-cost linkage host-and-device
    pass-log`.split(/\s+/);
  assert.deepEqual(Object.keys(builtIn).slice(0, released.length), released);
});

test("the numbers that the lesson on lookups asks for are the engine's", () => {
  const lesson = builtIn["lookup-cost"];
  const source = lesson.source.replace(/ *func\.call.*\n/, (call) => call.repeat(100));
  const { linear, cached } = engine.analyze(source).lookups;
  assert.deepEqual(Object.values(solutionOf(lesson).answers), [linear, cached]);
});

test("the lesson on op-first takes any broken assumption", () => {
  for (const source of ['"arith.extsi"() : () -> i64', '"arith.constant"() : () -> i1'])
    assert.ok(checkGoals(builtIn["op-first"], { source }).solved, source);
});

test("the lesson on traits-first is not solved by the built-in op", () => {
  const lesson = builtIn["traits-first"];
  const { source } = solutionOf(lesson);
  for (const definitions of ["", "// VerifyOpBeforeTraits"]) {
    const { goals } = checkGoals(lesson, { source, options: { definitions } });
    assert.match(goals[1].why, /The definitions do not define/);
  }
});

test("the lesson on linkage is not solved by another linkage", () => {
  const lesson = builtIn.linkage;
  const source = lesson.source.replace("internal @unused", "private @unused");
  assert.equal(checkGoals(lesson, { source }).solved, false);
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
  for (const example of content.readExamples())
    assert.deepEqual(codes(starterOf(example)), expected[example.id] ?? [], example.id);
});

test("the build refuses a lesson with the file's name, the place and the cause", () => {
  const folder = folderWith({ "15-globals.yaml": "title: x\nhnit: y\n" });
  assert.throws(() => content.readLessons(folder), /15-globals\.yaml.*2:1: .*hnit/s);
});
