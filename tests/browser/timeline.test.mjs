import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertCount, assertText, open } from "./playground.mjs";

const LOG = readFileSync("web/content/examples/outlining.log", "utf8");
const lineOf = (words) => LOG.split("\n").findIndex((line) => line.includes(words)) + 1;

const pass = (app, title) => app.page.getByLabel("Passes").getByTitle(title);
const marked = (app, change) => app.graph.locator(`.item.${change} .title`);

test("a pasted log has a strip, whose passes move the editor and mark the graph", async (t) => {
  const app = await open(t);
  await app.ready();
  await app.paste(LOG);
  await pass(app, "gpu-kernel-outlining, 4 changes").click();
  await app.assertLine(lineOf("(gpu-kernel-outlining)"));
  await assertText(marked(app, "added"), /^@main_kernel\n@main_kernel\n@square$/);
  await assertCount(app.diagnostics, 0);
  await assertText(app.page.locator(".pane-note"), /Read as a pass log/);

  await app.page.keyboard.press("ArrowRight");
  await assertText(app.inspector, /gpu.module @main_kernel.*No symbol changed/);
  // The dump is of the inner module, and the graph is of the whole.
  await assertText(app.graph.locator(".title"), /@unused/);
  await app.page.keyboard.press("ArrowRight");
  await assertText(marked(app, "removed"), /^@square\n@unused$/);
  await app.inspector.locator("summary", { hasText: "@square" }).click();
  await app.inspector.getByRole("button", { name: /^dead @square/ }).click();
  await app.assertLine(lineOf("(gpu-kernel-outlining)"));
});

test("a selected symbol shows its story, and a link restores the step", async (t) => {
  const app = await open(t, "#example/pass-log");
  await app.node("@unused").click();
  await assertText(app.inspector.getByLabel("Story"), /^removed @unused.*symbol-dce$/);
  await pass(app, /^symbol-dce/).click();
  const other = await open(t, await app.share());
  await assertText(
    other.page.getByLabel("Passes").getByRole("option", { selected: true }),
    /^symbol-dce/,
  );
  await assertText(marked(other, "removed"), /@unused/);
});

test("a fragment opens as a whole module, and Back returns to the log", async (t) => {
  const app = await open(t, "#example/pass-log");
  await pass(app, /^cse, on gpu.module/).click();
  await app.button("Open as module").click();
  await app.assertSource(/^module attributes[\s\S]*\n {2}gpu.module @main_kernel/);
  await assertCount(app.page.getByLabel("Passes"), 0);
  assert.doesNotMatch(await app.editor.textContent(), /block_id/);
  await app.page.goBack();
  await assertCount(app.page.getByLabel("Passes").getByRole("option"), 4);
});

test("the first pass to break a reference is marked", async (t) => {
  const app = await open(t);
  await app.ready();
  await app.paste(LOG.replaceAll("    func.func private @square", "    func.func private @cube"));
  await assertText(pass(app, /first to break/), /^gpu-kernel-outlining.*first break$/);
});
