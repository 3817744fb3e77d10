import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn } from "../support/lessons.mjs";
import { applySolution, lessonPane } from "./lesson-helpers.mjs";
import { assertCount, assertText, open, PHONE, withStorage } from "./playground.mjs";

test("a lesson takes a prediction, checks the exercise as one types, and keeps the progress", async (t) => {
  const app = await open(t);
  await app.page.getByRole("link", { name: "Lessons" }).click();
  const lesson = lessonPane(app);
  await lesson.getByRole("button", { name: /callee must come first/ }).click();
  assert.match(app.page.url(), /#lesson\/names$/);
  await assertText(lesson, /Not so\./);
  await app.button("Hint").click();
  await assertText(lesson, /Hint\. Put the cursor/);
  await assertCount(lesson.getByRole("img", { name: "Not met:" }), 2);

  await app.token("@helpr").click();
  await app.page.keyboard.press("End");
  await app.page.keyboard.press("Shift+Home");
  await app.page.keyboard.insertText("func.call @helper() : () -> ()");
  await assertText(lesson, /Solved\./);
  await app.page.reload();
  await assertText(lesson, /1 solved.*Not so\..*Solved\./s);

  await app.button("Start over").click();
  await app.button("Apply").click();
  await app.assertSource(/@helpr/);
  await app.page.getByRole("link", { name: "Lessons" }).click();
  await assertText(lesson, /Lesson 2 of/);
});

test("every lesson is solved by its own solution, and leads to the next", async (t) => {
  const app = await open(t, "#lesson/1");
  for (let number = 1; number <= Object.keys(builtIn).length; number++) {
    if (number > 1) await app.page.getByRole("link", { name: /^Next:/ }).click();
    await assertText(app.page.locator(".eyebrow"), new RegExp(`^Lesson ${number} of`));
    await app.button("Show solution").click();
    await app.button("Apply").click();
    await assertText(app.page.locator(".eyebrow"), new RegExp(` ${number} solved`));
  }
});

test("?embed gives a compact view with a way to the full page", async (t) => {
  const app = await open(t, "?embed#example/visibility", { viewport: { width: 900, height: 480 } });
  await app.node("@probe").waitFor();
  assert.equal(await app.page.getByRole("banner").count(), 0);
  const [full] = await Promise.all([
    app.page.context().waitForEvent("page"),
    app.button("Open in Symscope").click(),
  ]);
  await full.getByRole("button", { name: "Share" }).waitFor();
  await assertText(full.getByRole("region", { name: "Inspector" }), /@driver::@probe/);
});

test("the engine's findings are veiled until the learner has predicted or skipped", async (t) => {
  const app = await open(t, "#lesson/phases");
  await assertText(app.statusLine, /ops checked in full/);
  const findings = app.page.locator(".diagnostic, .comparison, .why, .cm-lintRange-error");
  await assertCount(app.button("Skip and show"), 2);
  await assertCount(
    app.page.getByRole("list", { name: "Goals" }).and(app.page.locator("[aria-busy=false]")),
    1,
  );
  assert.equal(await findings.count(), 0);
  await app.button("Both").click();
  await assertText(app.diagnostics, /cannot have public visibility/);
  await assertText(app.page.locator(".why"), /An error is not the one that is wanted\. Line 6/);
  await app.page.locator(".cm-lintRange-error").first().waitFor();

  await app.choose("Go to a lesson", "roots");
  await app.button("Skip and show").first().click();
  await app.page.reload();
  await app.node("@unused").waitFor();
});

test("a lesson stays solved when one follows its takeaway", async (t) => {
  const app = await open(t, "#lesson/roots");
  await applySolution(app);
  await app.menu("Rewrite", /Remove dead/);
  await app.button("Apply").click();
  await assertText(lessonPane(app), /Solved\. Unused is not.*stays solved.*Next:/s);
});

test("progress is reset for one lesson or for all, and that can be undone", async (t) => {
  const app = await open(t, "#lesson/1");
  const eyebrow = app.page.locator(".eyebrow");
  await applySolution(app);
  await app.button("Next lesson").click();
  await assertText(eyebrow, /^Lesson 2/);
  await applySolution(app);
  await app.menu("More for this lesson", "Reset this lesson");
  await app.button("Reset").click();
  await assertText(eyebrow, / 1 solved$/);
  await app.assertSource(builtIn["unique-names"].source);
  await app.button("Undo").click();
  await assertText(eyebrow, / 2 solved$/);
  await app.assertSource(/module @data/);

  await app.menu("More for this lesson", "Reset all lessons");
  await app.button("Reset").click();
  await app.page.reload();
  await app.button("Previous lesson").click();
  await app.assertSource(builtIn.names.source);
  await assertText(eyebrow, /^Lesson 1 of \d+$/);
});

test("changing lesson keeps the focus, and leaves the trace's position behind", async (t) => {
  const app = await open(t, "#lesson/phases");
  const focused = app.page.locator(":focus");
  await app.skipPrediction();
  await app.button("Whole module").click();
  await app.button("Next error").click();
  await app.button("Next lesson").press("Enter");
  await assertText(app.page.locator(".eyebrow"), /^Lesson 12/);
  assert.equal(await focused.getAttribute("aria-label"), "Next lesson");
  await app.skipPrediction();
  await app.button("Whole module").click();
  await assertText(app.page.locator(".current-step"), /Step 1 of/);

  await applySolution(app);
  await app.page.getByRole("link", { name: /^Next:/ }).press("Enter");
  await assertText(focused, /^Op first can crash too$/);
  await app.choose("Go to a lesson", "unique-names");
  await assertText(app.page.locator(".eyebrow"), /^Lesson 2 /);
  await app.button("Previous lesson").press("Enter");
  await assertText(focused, /^Symbols are names$/);
});

test("on a phone the Lesson tab keeps its place and its hint", async (t) => {
  const app = await open(t, "#lesson/nested", PHONE);
  const scrolled = () => app.page.locator(".lesson-text").evaluate(({ scrollTop }) => scrollTop);
  await app.button("Hint").click();
  await assertText(lessonPane(app), /Hint\. One of/);
  const before = await scrolled();
  assert.ok(before > 0);
  await app.tab("Editor").click();
  await app.tab("Lesson").click();
  await assertText(lessonPane(app), /Hint\. One of/);
  assert.equal(await scrolled(), before);
});

// Records like these are in learners' browsers. Add to them, and never change one.
test("stored progress and work of version 1 still open", async (t) => {
  const stored = withStorage({
    "symscope.progress":
      '{"lessons":{"names":{"prediction":2,"solved":true},"lookup-cost":{"prediction":3,"answers":{"1":800}}},"version":1}',
    "symscope.draft.lesson.lookup-cost":
      '{"source":"// kept","options":{},"title":"Why the table checks the uses","saved":1,"version":1}',
  });
  const app = await open(t, "#lesson/14", stored);
  await assertText(lessonPane(app), /1 solved.*Right\./s);
  await app.assertSource("// kept");
  assert.equal(await app.page.getByLabel("if each of 100 calls").inputValue(), "800");
  await assertCount(lessonPane(app).getByRole("img", { name: "Met:", exact: true }), 1);
});
