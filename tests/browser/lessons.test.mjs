import assert from "node:assert/strict";
import { test } from "node:test";
import { assertCount, assertText, open } from "./playground.mjs";

test("a lesson takes a prediction, checks the exercise as one types, and keeps the progress", async (t) => {
  const app = await open(t);
  await app.page.getByRole("link", { name: "Lessons" }).click();
  const lesson = app.page.getByRole("region", { name: "Lesson", exact: true });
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
  for (let number = 1; number <= 14; number++) {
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
