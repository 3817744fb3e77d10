import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { assertText, eventually, open, PHONE } from "./playground.mjs";

async function assertAccessible({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    ),
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} theme`, async (t) => {
    const app = await open(t, "#lesson/phases", { colorScheme, reducedMotion: "reduce" });
    await app.page.getByRole("button", { name: "Both" }).click();
    await app.token("func.call").click();
    await assertText(app.page.locator(".comparison"), /func\.call/);
    await assertAccessible(app);
    await app.button("Whole module").click();
    await app.button("Next error").click();
    await assertAccessible(app);

    await app.page.getByRole("link", { name: "Playground" }).click();
    await app.node("@mul").click();
    await app.button("More options").click();
    await assertText(app.inspector, /Called by/);
    await assertAccessible(app);
    await app.tab("Symbols").click();
    await app.page.getByRole("tree").waitFor();
    await assertAccessible(app);
    await app.tab("Generic").click();
    await app.page.locator(".generic-listing .mark-selected").first().waitFor();
    await assertAccessible(app);
    await app.menu("Rewrite", /Remove dead/);
    await app.dialog.locator(".cm-deletedChunk").waitFor();
    await assertAccessible(app);
  });
}

test("axe finds no violation in a veiled lesson, or in writing one", async (t) => {
  const app = await open(t, "#lesson/roots", { reducedMotion: "reduce" });
  await app.button("Hint").waitFor();
  await assertAccessible(app);
  await app.menu("More for this lesson", /Edit a copy/);
  await assertText(app.page.getByRole("region", { name: "Checks" }), /The solution passes/);
  await assertAccessible(app);
  await app.button("Open as a learner").click();
  await app.page.getByRole("note").waitFor();
  await assertAccessible(app);
  await app.share();
  await assertAccessible(app);
});

test("axe finds no violation on a phone", async (t) => {
  const app = await open(t, "#example/one-message", { ...PHONE, reducedMotion: "reduce" });
  await app.ready();
  await assertAccessible(app);
  await app.tab("Lookups").tap();
  await assertText(app.page.getByRole("main"), /What lookups cost/);
  await assertAccessible(app);
  await app.button("Examples").tap();
  await app.dialog.waitFor();
  await assertAccessible(app);
  await app.button("Close").tap();
  await app.share();
  await assertAccessible(app);
});

test("the keyboard alone reaches the graph, the tree, the menus and the panes", async (t) => {
  const app = await open(t);
  await app.node("@main").waitFor();
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);
  const reach = async (locator, key = "Tab") => {
    for (let presses = 0; !(await isFocused(locator)); presses++) {
      assert.ok(presses < 60, `${key} never reaches ${locator}`);
      await press(key);
    }
  };
  await reach(app.graph);
  await reach(app.node("@cube"), "ArrowRight");
  await press("Enter");
  await assertText(app.inspector, /@cube.*Why dead/s);

  await reach(app.tab("Graph"), "Shift+Tab");
  await press("ArrowRight");
  await reach(app.page.getByRole("tree"));
  await press("ArrowUp");
  await assertText(app.inspector.getByRole("heading", { level: 2 }), /@mul$/);

  const handle = app.page.getByRole("separator", { name: "Resize the panel" });
  await reach(handle);
  await press("Home");
  await eventually(async () => assert.equal(await handle.getAttribute("aria-valuenow"), "12"));

  await reach(app.button("Rewrite"), "Shift+Tab");
  await press("Enter", "ArrowDown", "Enter");
  await assertText(app.dialog, /^Make symbols private/);
  await press("Escape");
  await eventually(async () => assert.ok(await isFocused(app.button("Rewrite"))));
});

test("a lookup is animated only if motion is welcome", async (t) => {
  const app = await open(t);
  await app.token("@math").first().click();
  const animation = () =>
    app.graph
      .locator(".lookup-step")
      .last()
      .evaluate((step) => getComputedStyle(step).animationName);
  assert.equal(await animation(), "step-in");
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await animation(), "none");
});
