// Writing a lesson, handing it out, and handing work in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { course, readLessons, shared } from "../support/lessons.mjs";
import { LESSON, SOLVED, STARTER } from "../support/sample-lesson.mjs";
import { folderWith, symscope } from "../support/workspace.mjs";
import {
  lessonPane,
  linkToLessons,
  openInFrame,
  retype,
  shareWithWork,
} from "./lesson-helpers.mjs";
import {
  assertCount,
  assertText,
  eventually,
  host,
  open,
  Playground,
  withSource,
} from "./playground.mjs";

const COURSE = `${LESSON}---\n${LESSON.replace("Spare parts", "Second")}`;

const fileEditor = ({ page }) => page.getByRole("textbox", { name: "Lesson file" });
const checks = ({ page }) => page.getByRole("region", { name: "Checks" });
const preview = ({ page }) => page.getByRole("region", { name: "Preview" });
const passedChecks = (app) => checks(app).getByRole("img", { name: "Yes:" });
const downloadFile = (app) => app.download(() => app.button("Download the lesson file").click());

test("a lesson is written, solved in another site's frame, and graded from the learner's link", async (t) => {
  const teacher = await open(t, withSource(STARTER));
  await teacher.button("Make a lesson from this").click();
  await fileEditor(teacher).getByText("My lesson").click();
  await teacher.page.keyboard.press("End");
  await teacher.page.keyboard.type(" on roots");
  await preview(teacher).getByRole("heading", { name: "My lesson on roots" }).waitFor();
  await assertText(checks(teacher), /The starter failsBut it meets every goal/);
  await retype(teacher, SOLVED);
  await teacher.button("Propose goals").click();
  await assertText(preview(teacher), /@spare is private and dead/);
  await assertCount(passedChecks(teacher), 3);
  const file = await downloadFile(teacher);
  const link = await teacher.share();
  await teacher.button("Copy as iframe").click();
  await assertText(teacher.dialog, /Iframe copied/);

  const learner = await openInFrame(t, await teacher.clipboard());
  await assertText(
    lessonPane(learner),
    /Someone else wrote it.*My lesson on roots.*@spare is public/s,
  );
  await assertCount(learner.button("Show solution"), 0);
  await retype(learner, SOLVED);
  await assertText(lessonPane(learner), /Solved\./);
  const handedIn = await shareWithWork(learner);

  const folder = folderWith({ [file.name]: file.bytes });
  const graded = symscope(folder, ["grade", "my-lesson-on-roots.yaml", handedIn, "--format=json"]);
  assert.equal(graded.status, 0, graded.stderr);
  assert.deepEqual(
    JSON.parse(graded.stdout)[0].goals.map(({ met }) => met),
    [true, true, true],
  );
  assert.equal(symscope(folder, ["grade", file.name, link]).status, 1);
  const fromCli = symscope(folder, ["link", file.name]).stdout.trim();
  assert.deepEqual(await shared.decodeLink(fromCli), await shared.decodeLink(link));
});

test("a new lesson starts from the definitions and options too", async (t) => {
  const definitions = 'def My_Dialect : Dialect { let name = "my"; }\n';
  const state = {
    source: "module @lib {}\n",
    options: { definitions, order: "op-first" },
    anchor: "@lib",
  };
  const app = await open(t, await shared.encodeLink(state));
  await app.button("Make a lesson from this").click();
  const [lesson] = readLessons(String((await downloadFile(app)).bytes));
  assert.deepEqual(
    [lesson.source, lesson.definitions, lesson.options],
    [state.source, definitions, { order: "op-first", anchor: "@lib" }],
  );
});

test("a dropped lesson file has its mistakes located, and is kept as it is mended", async (t) => {
  const app = await open(t);
  await app.ready();
  await app.drop({ "mine.yaml": LESSON.replace("hint:", "hnit:") });
  await assertText(checks(app), /hnit/);
  await app.button("Share").click();
  await assertText(app.dialog, /no link yet\. Line 16/);
  await app.button("Close").click();
  await checks(app)
    .getByRole("button", { name: /no field `hnit` here 16:1/ })
    .click();
  await assertText(fileEditor(app).locator(".cm-lintRange-error"), /^hnit$/);
  await app.page.keyboard.type("hint");
  await assertCount(passedChecks(app), 3);
  await app.assertSource(STARTER);
  await app.page.reload();
  const { name, bytes } = await downloadFile(app);
  assert.deepEqual([name, String(bytes)], ["mine.yaml", LESSON]);
});

test("opened files make a course, with the texts that they name", async (t) => {
  const app = await open(t);
  const second = LESSON.replace("Spare parts", "Second").replace(
    /source: \|.*?(?=task)/s,
    "source: { file: ir/a.mlir }\n",
  );
  await app.openFiles({ "10.yaml": second, "9.yaml": LESSON.trimEnd(), "a.mlir": STARTER });
  await assertText(checks(app), /Lesson 1 of 2/);
  await app.button("Add a lesson to the course").click();
  await assertText(checks(app), /Lesson 3 of 3/);
  await app.share();
  await app.page.getByLabel("Include the solutions").check();
  await assertText(app.dialog, /Link copied/);
  const { lessons } = course.readCourse((await shared.decodeLink(await app.clipboard())).course);
  assert.deepEqual(lessons.slice(0, 2), readLessons(COURSE));
});

test("a course keeps each lesson's work and progress, apart from the built-in ones", async (t) => {
  const link = await linkToLessons(COURSE);
  const app = await open(t, link);
  await retype(app, SOLVED);
  await app.page.getByRole("link", { name: "Next: Second" }).click();
  await app.assertSource(STARTER);
  await app.page.reload();
  await assertText(lessonPane(app), /Lesson 2 of 2 · 1 solved/);
  await app.page.getByRole("link", { name: "Lessons" }).click();
  await assertText(app.page.locator(".eyebrow"), /^Lesson 1 of \d\d$/);

  await app.page.goto(host.url + (await linkToLessons(COURSE.replace("Look at", "Mind"))));
  await assertText(lessonPane(app), /Lesson 2 of 2 · 1 solved/);
  await app.button("Previous lesson").click();
  await app.assertSource(SOLVED);
});

test("Share in a lesson sends the lesson, and work that overwrites nobody's", async (t) => {
  const sender = await open(t, "#lesson/roots");
  assert.equal(await sender.share(), `${host.url}#lesson/roots`);
  await sender.button("Close").click();
  await sender.append("// theirs");
  const link = await shareWithWork(sender);
  await assertText(sender.dialog, /does not solve this lesson/);

  const reader = await open(t, "#lesson/roots");
  await reader.append("// mine");
  await reader.page.goto(link);
  await assertText(lessonPane(reader), /the sender’s.*Public symbols are roots/s);
  await reader.assertSource(/theirs$/);
  await reader.page.goBack();
  await reader.assertSource(/mine$/);
  await reader.page.goForward();
  await reader.button("Continue it as my own").click();
  await eventually(() => assert.match(reader.page.url(), /#lesson\/roots$/));
  await reader.assertSource(/theirs$/);
  await reader.button("Drafts").click();
  await reader.dialog.getByRole("link", { name: /earlier work/ }).click();
  await reader.assertSource(/mine$/);
});

test("someone else's lesson stays text, and links only to http(s)", async (t) => {
  const text = `<img src=x onerror=alert(1)> ![i](https://example.org/i.png) [a](javascript:alert(1))
    [b](data:text/html,x) [c](#draft/main) [d](//example.org) [e](https://example.org/)`;
  const lesson = {
    ...readLessons(LESSON)[0],
    title: "<b>T</b>",
    text,
    task: `${">".repeat(9000)} deep`,
  };
  const app = await open(t, await shared.encodeLink(course.handOut([lesson], false)));
  await assertText(lessonPane(app), /<b>T<\/b><img src=x/);
  await assertCount(lessonPane(app).locator("img"), 0);
  const links = await lessonPane(app)
    .getByRole("link")
    .evaluateAll((all) => all.map(({ href, target }) => [href, target]));
  assert.deepEqual(links, [["https://example.org/", "_blank"]]);
});

test("a link whose lesson cannot be read says why", async (t) => {
  const lessons = [{ ...readLessons(LESSON)[0], source: { file: "a.mlir" } }];
  const app = await open(
    t,
    await shared.encodeLink({ source: "", options: {}, course: { lessons } }),
  );
  await assertText(app.notices, /Lesson 1 of this link cannot be read: a\.mlir is not at hand/);
});

const frameOf = (address, width = 1000) =>
  `<iframe src="${host.url}?embed${address}" width="${width}" height="600"></iframe>`;

test("a frame without storage says so once, and Open in Symscope carries the work on every lesson", async (t) => {
  const app = await openInFrame(t, frameOf(await linkToLessons(COURSE)));
  await retype(app, SOLVED);
  await assertText(
    app.notices,
    /^This frame cannot keep your work.*Open in Symscope” takes it along\.$/,
  );
  await app.button("Dismiss").click();
  await app.page.getByRole("link", { name: "Next: Second" }).click();
  await app.assertSource(STARTER);
  await retype(app, `${STARTER}// begun`);
  const [popup] = await Promise.all([
    app.outer.context().waitForEvent("page"),
    app.button("Open in Symscope").click(),
  ]);
  const full = new Playground(popup);
  await full.assertSource(/begun$/);
  await popup.reload();
  await assertText(lessonPane(full), /Lesson 2 of 2 · 1 solved/);
  await full.assertSource(/begun$/);
  await full.button("Previous lesson").click();
  await full.assertSource(SOLVED);
  await assertText(app.notices, /^$/);
});

test("a frame shows the controls that its lesson names, and no link replaces it", async (t) => {
  const app = await openInFrame(t, frameOf("#lesson/nested"));
  for (const label of ["Visibility rule", "DCE anchor"]) await app.page.getByLabel(label).waitFor();
  assert.equal(
    await app.page.getByRole("link", { name: "Licences" }).getAttribute("target"),
    "_blank",
  );

  const narrow = await openInFrame(t, frameOf("#lesson/roots", 400));
  await narrow.button("Open in Symscope").waitFor();
  await narrow.tab("Editor").click();
  await narrow.button("Rewrite").getByText("Rewrite").waitFor();
});
