import assert from "node:assert/strict";
import { test } from "node:test";
import { assertCount, assertText, eventually, open, PHONE, withSource } from "./playground.mjs";
import { chain, MIXED, TYPO, VALID } from "./sources.mjs";

test("pasted IR gets its graph, and a broken call gets MLIR's error on its line while the graph stays", async (t) => {
  const app = await open(t);
  for (const visibility of ["public", "nested", "private"])
    await app.graph.locator(`.symbol.${visibility}`).first().waitFor();
  await app.paste(MIXED);
  await app.node("@blur").waitFor();
  await assertText(app.tally, /^No errors/);
  await assertText(app.statusLine, /\d+ of \d+ ops checked in full · \d+ read loosely/);

  await app.paste(MIXED.replace("call @scale", "call @scales"));
  await assertText(
    app.diagnostics,
    /^error: 'func.call' op 'scales' does not reference a valid function 17:12/,
  );
  await app.page
    .locator(".cm-line", { hasText: "@scales" })
    .locator(".cm-lintRange-error")
    .first()
    .waitFor();
  await app.graph.getByRole("button", { name: "@scales, broken" }).waitFor();
  await app.graph.getByRole("button", { name: "@scale, func.func, private, dead" }).waitFor();
  assert.ok(await app.node("@blur").isVisible());
});

test("source, graph, tree and diagnostics share one selection", async (t) => {
  const app = await open(t);
  await app.node("@mul").click();
  await assertText(
    app.inspector,
    /@mul.*Why live.*@main.*Uses.*func\.call in @app::@math::@square.*Called by/s,
  );
  await assertText(app.page.locator(".mark-selected"), /^@mul$/);
  await assertCount(app.graph.locator(".in-reach"), 1);
  await app.node("@square").click();
  await assertCount(app.graph.locator(".in-reach"), 2);

  await app.token("@math").first().click();
  await assertCount(
    app.inspector.getByRole("list", { name: "Lookup steps" }).getByRole("listitem"),
    2,
  );
  await assertCount(app.graph.locator(".lookup-step"), 2);

  await app.tab("Symbols").click();
  await assertText(app.page.getByRole("treeitem", { selected: true }), /^@square/);
  await app.page.getByRole("treeitem", { name: /@cube/ }).click();
  await assertText(app.inspector, /@cube.*Why dead/s);

  await app.paste(`${TYPO}\n`);
  await app.diagnostics.getByRole("button", { name: /^error/ }).click();
  await assertText(app.inspector, /@helpr.*broken: no such name.*Perhaps.*@helper/s);
});

test("a change of visibility goes into the source, and can be undone", async (t) => {
  const app = await open(t, withSource(VALID));
  await app.node("@helper").click();
  await app.inspector.getByRole("button", { name: "nested" }).click();
  await app.assertSource(VALID.replace("private", "nested"));
  await app.inspector.getByRole("button", { name: "nested", pressed: true }).waitFor();
  await app.button("Undo").click();
  await app.assertSource(VALID);
});

test("the editor hovers, goes to a definition, finds uses, renames and folds", async (t) => {
  const app = await open(t, withSource(VALID));
  await app.ready();
  await app.node("@helper").waitFor();
  await app.token("func.call").hover();
  await assertText(
    app.page.locator(".hover"),
    /parsed and verified in full.*def .*assemblyFormat/s,
  );

  await app.token("@helper").first().click();
  await app.page.keyboard.press("F12");
  await assertText(app.page.locator(".cm-activeLine"), /^func.func private @helper/);
  await app.page.keyboard.press("Shift+F12");
  await assertText(app.inspector.getByRole("list", { name: "Uses" }), /func\.call in @main line 2/);

  await app.page.keyboard.press("F2");
  await app.page.getByLabel("New name").fill("main");
  await app.dialog.getByRole("button", { name: /main_0/ }).waitFor();
  await app.page.getByLabel("New name").fill("two words");
  await app.page.keyboard.press("Enter");
  await app.assertSource(VALID.replaceAll("@helper", '@"two words"'));

  await app.page.keyboard.press("Control+Alt+[");
  await assertCount(app.page.locator(".cm-foldPlaceholder"), 2);
});

test("completion offers the names in reach, and a quick fix mends a typo", async (t) => {
  const app = await open(
    t,
    withSource(`module @hidden {\n  func.func private @helium()\n}\n${TYPO}`),
  );
  await app.ready();
  await app.diagnostics
    .getByRole("button", { name: /@helper/ })
    .first()
    .click();
  await assertText(app.tally, /^No errors$/);
  await app.page.locator(".cm-line", { hasText: "func.call" }).click();
  await app.page.keyboard.press("End");
  await app.page.keyboard.type("\nfunc.call @hel");
  const labels = app.page.locator(".cm-completionLabel");
  await assertText(labels, /^@helper$/m);
  assert.ok(!(await labels.allTextContents()).includes("@helium"));
});

test("a rewrite is previewed as a diff, applied and undone", async (t) => {
  const source = `${VALID}func.func private @unused()\n`;
  const app = await open(t, withSource(source));
  await app.menu("Rewrite", /Remove dead symbols/);
  await assertText(app.dialog.locator(".cm-deletedChunk"), /func.func private @unused/);
  await app.assertSource(source);
  await app.button("Apply").click();
  await app.assertSource(VALID);
  await app.editor.press("ControlOrMeta+z");
  await app.assertSource(source);

  await app.menu("Rewrite", /Make symbols private/);
  await assertText(app.dialog.locator(".cm-changedLine"), /private @main/);
  await app.page.getByLabel("Leave these as they are").fill("main");
  await assertText(app.dialog, /nothing to change/);
});

test("the graph zooms, keeps its viewport and layout while one types, folds, searches and shows calls only", async (t) => {
  const app = await open(t, "", {
    initScript: () => {
      window.layouts = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.arrows) window.layouts++;
        post.call(this, message);
      };
    },
  });
  const viewport = () => app.graph.locator(".viewport").getAttribute("transform");
  const layouts = () => app.page.evaluate(() => window.layouts);
  await app.node("@main").waitFor();
  const fitted = await viewport();
  await app.button("Zoom out").click();
  await eventually(async () => assert.notEqual(await viewport(), fitted));
  const zoomed = await viewport();
  await app.button("Fit to view").click();
  await eventually(async () => assert.equal(await viewport(), fitted));
  await app.button("Zoom out").click();

  await app.token("nested").dblclick();
  await app.page.keyboard.insertText("public");
  await app.graph.getByRole("button", { name: "@square, func.func, public" }).waitFor();
  assert.equal(await layouts(), 1);
  await app.append("func.func private @added()");
  await app.node("@added").waitFor();
  assert.ok((await layouts()) > 1);
  assert.equal(await viewport(), zoomed);

  await app.page.getByLabel("Find a symbol").fill("mul");
  await assertText(app.graph.locator(".item:not(.unmatched) .title"), /^@mul$/);
  await app.page.getByLabel("Find a symbol").fill("");
  await app.page.getByLabel("Calls only").check();
  await assertCount(app.graph.locator(".arrow"), 2);
  await app.button("Table @math").click();
  await assertCount(app.node("@mul"), 0);
});

test("a large module opens on a searchable tree and the selection's neighbourhood", async (t) => {
  const app = await open(t, withSource(chain(400)));
  await app.page.getByLabel("Find a symbol").fill("f321");
  await app.page.getByRole("treeitem", { name: /@f321/ }).click();
  await eventually(async () =>
    assert.deepEqual((await app.graph.locator(".symbol .title").allTextContents()).sort(), [
      "@f320",
      "@f321",
      "@f322",
    ]),
  );
});

test("each option reaches the engine", async (t) => {
  const app = await open(t, "#lesson/nested");
  await app.skipPrediction();
  await app.graph.getByRole("button", { name: "@api, func.func, private, dead" }).waitFor();
  await app.choose("DCE anchor", "");
  await app.graph.getByRole("button", { name: "@api, func.func, private", exact: true }).waitFor();
  await app.choose("Visibility rule", "enforce");
  await assertCount(app.graph.locator(".arrow.broken"), 1);

  await app.choose("DCE anchor", "@lib");
  await app.paste(`${VALID}// -----\n${VALID}`);
  await assertText(app.statusLine, /2 chunks/);
  await assertText(app.page.getByLabel("DCE anchor"), /@lib \(missing\)/);
  await app.button("More options").click();
  await app.page.getByLabel("Split at").uncheck();
  await assertText(app.diagnostics, /redefinition of symbol named 'main'/);

  await app.paste('func @f()\n"my.op"() : () -> ()');
  await assertText(app.statusLine, /Legacy syntax/);
  await app.choose("Unknown ops", "reject");
  await assertText(app.diagnostics, /unregistered dialect/);
  await app.choose("Syntax", "current");
  await assertText(app.diagnostics, /custom op 'func' is unknown/);
});

test("files are opened, dropped and downloaded", async (t) => {
  const app = await open(t);
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    app.button("Open a file").click(),
  ]);
  const buffer = Buffer.from(`\uFEFF${TYPO.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles({ name: "typo.mlir", mimeType: "text/plain", buffer });
  await assertText(app.diagnostics, /'helpr' does not reference a valid function 2:3/);
  const { name, bytes } = await app.download(() => app.button("Download").click());
  assert.deepEqual([name, String(bytes)], ["typo.mlir", TYPO]);

  const dataTransfer = await app.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "valid.mlir"));
    return transfer;
  }, VALID);
  await app.editor.dispatchEvent("drop", { dataTransfer });
  await app.assertSource(VALID);
});

test("panes resize, and keep their size", async (t) => {
  const app = await open(t);
  const handle = app.page.getByRole("separator", { name: "Resize the editor column" });
  const { x, y } = await handle.boundingBox();
  await app.page.mouse.move(x, y + 200);
  await app.page.mouse.down();
  await app.page.mouse.move(432, y + 200);
  await app.page.mouse.up();
  await app.page.reload();
  assert.ok(Math.abs((await handle.boundingBox()).x - 432) < 3);
});

test("a phone gets tabs, and nothing wider than its screen", async (t) => {
  const app = await open(t, withSource(TYPO), PHONE);
  await assertText(app.diagnostics, /helpr/);
  assert.equal(await app.graph.count(), 0);
  await app.tab("Graph").tap();
  await app.node("@main").tap();
  await assertText(app.inspector, /@main.*Why live/s);
  for (const control of await app.page.locator("button:visible, select").all()) {
    const { x, width } = await control.boundingBox();
    assert.ok(x + width <= 390, await control.evaluate((element) => element.outerHTML));
  }
  await app.tab("Editor").tap();
  await app.assertSource(TYPO);
});
