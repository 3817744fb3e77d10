// `grade`, and `link` on lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn, course, readLessons, shared } from "../support/lessons.mjs";
import { LESSON, SOLVED, STARTER } from "../support/sample-lesson.mjs";
import { folderWith, symscope } from "../support/workspace.mjs";

const SECOND = LESSON.replace("Spare parts", "Second");
const lessons = readLessons(`${LESSON}---\n${SECOND}`);
const linkWith = async (linked) =>
  `https://example.org/${await shared.encodeLink({ source: SOLVED, options: {}, course: linked })}`;
const handedIn = await linkWith({
  lessons,
  at: 1,
  work: [
    { lesson: 0, source: SOLVED },
    { lesson: 1, source: STARTER, solved: true },
  ],
});
const traitsFirst = shared.solutionOf(builtIn["traits-first"]);

const folder = folderWith({
  "lesson.yaml": LESSON,
  "second.yml": SECOND.replaceAll("\n", "\r\n"),
  "course.yaml": `${LESSON}---\n${SECOND}`,
  "typo.yaml": LESSON.replace("hint:", "hnit:"),
  "lax.yaml": LESSON.replace(", live: false", ""),
  "class/ada.mlir": SOLVED,
  "class/bo.mlir": `// ${handedIn}\n${STARTER}`,
  "class/cy/link.txt": `Here it is: <${handedIn}>\n`,
  "class/notes.pdf": "",
  "class/README.txt": "Hand in by Friday.",
  "links.txt": `ada ${handedIn}\n\nbo #src=x\n`,
  "skims.mlir": `${SOLVED}lol.wut %undefined ??? 42\n`,
  '=1+1,"x"\x1b.mlir': SOLVED,
  "007": SOLVED,
  "nested.mlir": shared.solutionOf(builtIn.nested).source,
  "traits-first/a.mlir": traitsFirst.source,
  "traits-first/a.td": traitsFirst.options.definitions,
  "traits-first/b.mlir": traitsFirst.source,
});
const grades = (...args) =>
  JSON.parse(symscope(folder, ["grade", ...args, "--format=json"]).stdout);
const verdicts = (...args) => grades(...args).map(({ solved }) => solved);

test("grade says who met which goal and why not, and fails if any is unsolved", () => {
  const { status, stdout } = symscope(folder, "grade lesson.yaml class");
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^SOLVED class\/ada.*\nUNSOLVED class\/bo\.mlir\n {2}\[ \] It is dead\n +@spare is live\.\n {2}\[x\]/s,
  );
  assert.match(stdout, /\nSOLVED class\/cy\/link\.txt\n.*\n2 of 3 submissions solved\n$/s);
  assert.equal(symscope(folder, "grade lesson.yaml -", { input: SOLVED }).status, 0);
});

test("--format json has each file, goal and verdict", () => {
  const goals = [
    { text: "It is dead", met: false },
    { text: "There are no errors", met: true },
  ];
  assert.deepEqual(grades("lesson.yaml", "class/bo.mlir"), [
    { file: "class/bo.mlir", solved: false, goals },
  ]);
  const [{ solved, problem }] = grades("lesson.yaml", "skims.mlir");
  assert.equal(solved, false);
  assert.match(problem, /lol\.wut/);
});

test("--format csv keeps names as text", () => {
  assert.equal(
    symscope(folder, ["grade", "lesson.yaml", '=1+1,"x"\x1b.mlir', "007", "--format=csv"]).stdout,
    `file,solved,It is dead,There are no errors,problem\n"'=1+1,""x""\\1B.mlir",true,true,true,\n'007,true,true,true,\n`,
  );
});

test("a link is graded on its work for that lesson, whatever it says of itself", async () => {
  assert.deepEqual(verdicts("course.yaml", "--lesson=1", handedIn), [true]);
  assert.deepEqual(verdicts("course.yaml", "--lesson=2", handedIn), [false]);
  assert.deepEqual(verdicts(handedIn, "--lesson=1", `#src=${encodeURIComponent(SOLVED)}`), [true]);
  const eased = { ...lessons[0], goals: lessons[0].goals.slice(1) };
  const cheat = await linkWith({ lessons: [eased], at: 0, work: [{ lesson: 0, source: STARTER }] });
  assert.deepEqual(verdicts("lesson.yaml", cheat), [false]);
  const { status, stderr } = symscope(folder, [
    "grade",
    "lesson.yaml",
    await linkWith({ lessons }),
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /holds no work/);
});

test("each link in a text file is a submission", () => {
  assert.deepEqual(
    grades("lesson.yaml", "links.txt").map(({ file, solved }) => [file, solved]),
    [
      ["links.txt:1", true],
      ["links.txt:3", false],
    ],
  );
  assert.match(symscope(folder, "grade lesson.yaml class").stderr, /README\.txt holds no link/);
});

test("a built-in lesson goes by its id, and takes options, definitions and answers", async () => {
  assert.deepEqual(verdicts("nested", "nested.mlir"), [false]);
  assert.deepEqual(verdicts("8", "nested.mlir", "--visibility=enforce"), [true]);
  assert.deepEqual(verdicts("traits-first", "traits-first"), [true, false]);
  const work = [{ lesson: "lookup-cost", ...shared.solutionOf(builtIn["lookup-cost"]) }];
  assert.deepEqual(verdicts("lookup-cost", await linkWith({ at: "lookup-cost", work })), [true]);
});

test("a submission that cannot be read gets its row, and the others are graded", () => {
  const args = ["lesson.yaml", handedIn.slice(0, -9), "absent.mlir", handedIn];
  assert.deepEqual(
    grades(...args).map(({ file, solved }) => [file, solved]),
    [
      ["<link 1>", false],
      ["absent.mlir", false],
      ["<link 2>", true],
    ],
  );
  const { status, stderr } = symscope(folder, ["grade", ...args]);
  assert.equal(status, 2);
  assert.match(stderr, /<link 1>: .*cut off.*\n.*cannot read absent/);
});

for (const [args, cause] of [
  ["grade lesson.yaml", /missing SUBMISSION/],
  ["grade nonesuch class", /neither a file nor a built-in lesson: names, /],
  ["grade typo.yaml class", /typo\.yaml:16:1: there is no field `hnit`/],
  ["grade course.yaml class", /--lesson takes the number .* from 1 to 2/],
  ["grade #src=x class", /holds no lesson/],
  ["link lesson.yaml skims.mlir", /only lessons can share a link/],
  ["link lesson.yaml --order op-first", /--order is not for a lesson/],
  ["link skims.mlir --solutions", /is for lessons/],
]) {
  test(`a wrong call: ${args}`, () => {
    const { status, stdout, stderr } = symscope(folder, args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  });
}

test("link hands out lessons in order, with their solutions only if asked", async () => {
  const linked = async (args) => {
    const { stdout } = symscope(folder, args);
    return course.readCourse((await shared.decodeLink(stdout.trim())).course).lessons;
  };
  assert.deepEqual(await linked("link lesson.yaml second.yml --solutions"), lessons);
  assert.deepEqual(
    (await linked("link #lesson/roots course.yaml")).map(({ title, solution }) => [
      title,
      solution,
    ]),
    [builtIn.roots, ...lessons].map(({ title }) => [title, undefined]),
  );
});

test("link warns of a lesson that its starter solves, and moves a link whole to another base", () => {
  assert.match(symscope(folder, "link lax.yaml").stderr, /"The starter fails"/);
  const moved = symscope(folder, [
    "link",
    handedIn,
    "--base",
    "https://example.com/",
  ]).stdout.trim();
  assert.deepEqual(verdicts("second.yml", moved), [false]);
});
