import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { assertCount, assertText, eventually, host, open, withSource } from "./playground.mjs";
import { chain, TYPO, VALID } from "./sources.mjs";

afterEach(() => {
  host.alter = (_name, content) => content;
});

test("undo and redo have buttons, and keys that work after a change in the inspector", async (t) => {
  const app = await open(t, withSource(VALID));
  const nested = VALID.replace("private", "nested");
  await app.node("@helper").click();
  assert.ok(await app.button("Undo the last change").isDisabled());
  await app.inspector.getByRole("button", { name: "nested" }).click();
  await app.assertSource(nested);
  await app.page.keyboard.press("ControlOrMeta+z");
  await app.assertSource(VALID);
  await app.page.keyboard.press("ControlOrMeta+Shift+z");
  await app.assertSource(nested);
  await app.button("Undo the last change").click();
  await app.assertSource(VALID);
  await app.button("Redo").click();
  await app.assertSource(nested);
});

test("the Rewrite menu closes for its dialog each time, and Reduce shows what is left", async (t) => {
  const app = await open(t, withSource(chain(600, "@absent")));
  for (let use = 0; use < 2; use++) {
    await app.menu("Rewrite", /Reduce/);
    await assertText(app.dialog, /2,400 lines before, \d after/);
    await assertText(app.dialog.locator(".cm-content"), /^.{0,40}@absent.{0,40}$/);
    await assertCount(app.page.getByRole("menu"), 0);
    await app.button("Cancel").click();
  }
});

test("name fields take a name however it is spelled, and say when it matches nothing", async (t) => {
  const app = await open(t, withSource(VALID));
  await app.node("@main").click();
  for (const [typed, written] of [
    ["  @entry ", "@entry"],
    [String.raw` @"a, \22b\22"`, String.raw`@"a, \22b\22"`],
  ]) {
    await app.button("Rename").click();
    await app.page.getByLabel("New name").fill(typed);
    await app.page.keyboard.press("Enter");
    await app.assertSource(VALID.replace("@main", written));
    await app.inspector.getByRole("heading", { name: written }).waitFor();
  }
  await app.menu("Rewrite", /Make symbols private/);
  await app.page.getByLabel("Leave these").fill(String.raw` @"a, \"b\"" @helper, mian `);
  await assertText(app.dialog, /No symbol is named “mian”\.There is nothing to change/);
});

test("the anchor follows a rename and its undo, and may be a table inside an unnamed module", async (t) => {
  const source = `module {\n  module @inner {\n  }\n}\nmodule @lib {\n${VALID}}\n`;
  const app = await open(t, withSource(source));
  const chosen = app.page.getByLabel("DCE anchor").locator("option:checked");
  await app.choose("DCE anchor", "@lib");
  await app.node("@lib").click();
  await app.button("Rename").click();
  await app.page.getByLabel("New name").fill("base");
  await app.page.keyboard.press("Enter");
  await assertText(chosen, /^@base$/);
  await app.button("Undo").click();
  await assertText(chosen, /^@lib$/);

  await app.choose("DCE anchor", { label: "@inner (inner)" });
  await app.editor.press("ControlOrMeta+Home");
  await app.page.keyboard.insertText("func.func private @first()\n");
  await app.node("@first").waitFor();
  await assertText(chosen, /^@inner/);
});

test("an unnamed module may be the anchor, and stays so through an edit and a link", async (t) => {
  const app = await open(
    t,
    withSource("module {\n  func.func private @inner()\n}\nfunc.func private @outer()\n"),
  );
  await app.choose("DCE anchor", { label: "unnamed, line 1" });
  await app.editor.press("ControlOrMeta+Home");
  await app.page.keyboard.insertText("module @first {}\n");
  const chosen = ({ page }) => page.getByLabel("DCE anchor").locator("option:checked");
  await app.node("@first").waitFor();
  await assertText(chosen(app), /^unnamed, line 2$/);

  const other = await open(t, await app.share());
  await assertText(chosen(other), /^unnamed, line 2$/);
  await other.menu("Rewrite", /Remove dead/);
  await other.button("Apply").click();
  await other.assertSource("module @first {}\nmodule {\n}\nfunc.func private @outer()\n");
});

test("Shift+F12 scrolls the inspector to the uses", async (t) => {
  const source = chain(9).replaceAll(/func\.func (?!@f0)/g, "func.func private ");
  const app = await open(t, withSource(source), { viewport: { width: 1280, height: 720 } });
  await app.ready();
  await app.page.getByLabel("Find a symbol").fill("f8");
  await app.page.keyboard.press("Enter");
  await assertText(app.inspector, /Why live/);
  await app.editor.press("Shift+F12");
  const uses = app.inspector.getByRole("list", { name: "Uses" });
  await eventually(async () => {
    const [pane, list] = [await app.inspector.boundingBox(), await uses.boundingBox()];
    assert.ok(list.y > pane.y && list.y + list.height < pane.y + pane.height);
  });
});

test("a marker turns splitting on in plain sight, and a banner of dashes does not", async (t) => {
  const [note, rule] = [/Split at \/\/ ----- into 2 chunks/, "// ----------------------\n"];
  const app = await open(t, withSource(`${VALID}// -----\n${VALID}`));
  const pane = app.page.locator(".diagnostics");
  await assertText(pane, note);
  await app.button("Do not split").click();
  await assertText(app.diagnostics, /redefinition/);

  const other = await open(t, withSource(VALID.replace("}\n", `}\n${rule}// Helpers\n${rule}`)));
  await assertText(other.tally, /^No errors$/);
  await assertCount(other.button("Do not split"), 0);
});

test("no rewrite is offered for a text that could not be read, even in part", async (t) => {
  const app = await open(t);
  for (const separator of ["", "// -----\n"]) {
    await app.paste(`func.func private @used()\n${separator}func.func @main( { call @used()\n`);
    await assertText(app.diagnostics, /^error/);
    for (const rewrite of [/Remove dead/, /Make symbols private/]) {
      await app.menu("Rewrite", rewrite);
      await assertText(app.dialog.getByRole("listitem"), /^error/);
      await assertCount(app.button("Apply"), 0);
      await app.button("Cancel").click();
    }
  }
});

test("with anything unchecked there is no tick, but a count that leads to the ops", async (t) => {
  const source = `// my.gate\nfunc.func @main() {\n  my.gate "my.gate is here"\n  my.wire\n  my.gate\n  return\n}\n`;
  const app = await open(t, withSource(source));
  const unchecked = app.page.getByRole("region", { name: "Not checked" });
  await assertText(app.tally, /^No errors found · 3 ops not checked in full$/);
  await assertText(unchecked, /3 of \d ops were not checked in full/);
  await assertCount(app.page.locator(".all-clear"), 0);
  for (const line of [3, 5, 3]) {
    await unchecked.getByRole("button", { name: /^my\.gate/ }).click();
    await app.assertLine(line);
  }
  await app.paste(VALID);
  await assertText(app.page.locator(".all-clear"), /Every op/);
});

test("in Trace, a cursor anywhere on an op's line means that op", async (t) => {
  const source = VALID.replace("  func.call", "  %one = arith.constant 1 : i32   // one\n$&");
  const app = await open(t, withSource(source));
  const traced = app.page.locator(".comparison > .title-row .name");
  await app.tab("Trace").click();
  for (const key of ["End", "Home"]) {
    await app.token("func.call").click();
    await assertText(traced, /^func\.call$/);
    await app.page.keyboard.press("ArrowUp");
    await app.page.keyboard.press(key);
    await assertText(traced, /^arith\.constant$/);
  }
});

test("the opening example's dead symbol can be made public, and a refusal goes when the text changes", async (t) => {
  const app = await open(t);
  const makePublic = async (name) => {
    await app.node(name).click();
    await app.inspector.getByRole("heading", { name }).waitFor();
    await app.inspector.getByRole("button", { name: "public", exact: true }).click();
  };
  await makePublic("@cube");
  await app.graph.getByRole("button", { name: "@cube, func.func, public", exact: true }).waitFor();
  await makePublic("@log");
  await assertText(app.notices.getByRole("alert"), /declaration/);
  await app.append("// more");
  await assertCount(app.notices.getByRole("alert"), 0);
});

test("a part of the page that failed to load can be tried again", async (t) => {
  let isDown = true;
  host.alter = (name, content) =>
    isDown && /^(graph-panel|gallery|assistance)-/.test(name) ? assert.fail("down") : content;
  const app = await open(t, withSource(TYPO));
  const retryIn = (part) => part.getByRole("button", { name: "Try again" });
  const panel = app.page.getByRole("tabpanel", { name: "Graph" });
  await retryIn(panel).waitFor();
  await retryIn(app.notices).waitFor();
  await app.button("Examples").click();
  await retryIn(app.dialog).click();
  await app.button("Reload the page").waitFor();
  isDown = false;
  await retryIn(app.dialog).click();
  await assertText(app.dialog, /Nested references/);
  await app.button("Close").click();
  await retryIn(panel).click();
  await app.node("@main").waitFor();
  await retryIn(app.notices).click();
  await app.ready();
});
