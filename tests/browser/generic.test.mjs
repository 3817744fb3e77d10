import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../support/symbols.mjs";
import { assertCount, assertText, eventually, open, PHONE, withSource } from "./playground.mjs";

const SOURCE = `// A comment, and "a string" in it.
func.func private @helper(%x: i32) -> i32 attributes {url = "a://b"}
func.func @main(%x: i32) -> i32 attributes {my.next = @helper} {
      %y = call @helper(%x) : (i32) -> i32 // Another.
  return %y : i32
}
`;

async function openGeneric(t, source, options) {
  const app = await open(t, withSource(source), options);
  await app.tab("Generic").click();
  const listing = app.page.getByRole("textbox", { name: "Generic form" });
  const marked = (layer, expected) =>
    eventually(async () => {
      const parts = await listing.locator(`.mark-${layer}`).allTextContents();
      assert.match(parts.join(""), expected);
    });
  return { app, listing, marked, panel: app.page.getByRole("tabpanel", { name: "Generic" }) };
}

test("the generic form marks what is selected in the source, and selects there in turn", async (t) => {
  const { app, listing, marked } = await openGeneric(t, SOURCE);
  await app.token("@helper").first().click();
  await marked("selected", /^sym_name = "helper"sym_visibility = "private"$/);
  await app.token("@helper").nth(1).click();
  await marked("related", /sym_name = "main"/);
  await marked("selected", /^@helper$/);
  await app.token("@helper").last().click();
  await marked("related", /^%0 = "func\.call"/);
  await marked("selected", /^@helper$/);

  await listing.getByText('"func.return"').click();
  await app.assertLine(5);
  await listing.getByText('"main"').click();
  await assertText(app.page.locator(".editor .mark-selected"), /^@main$/);
  await app.page.keyboard.type("x");
  await app.assertSource(SOURCE);
});

test("it is copied whole, follows edits, and is restored by a link", async (t) => {
  const { app, listing } = await openGeneric(t, SOURCE);
  await app.append("func.func private @added()");
  await assertText(listing, /sym_name = "added"/);
  await app.button("Copy").click();
  await assertText(app.notices, /Generic form copied/);
  const { text } = engine.print(`${SOURCE}func.func private @added()`, { generic: true });
  assert.equal(await app.clipboard(), `${text.trimEnd()}\n`);

  const other = await open(t, await app.share());
  await assertText(other.page.getByRole("textbox", { name: "Generic form" }), /"added"/);
});

test("it says why IR cannot be printed, and offers no copy of a part", async (t) => {
  const source = "func.func private @f()\n// -----\n\nmy.op 1, 2\n";
  const { app, listing, panel } = await openGeneric(t, source, PHONE);
  await assertText(panel, /A chunk is left out: cannot print 'my\.op'/);
  await assertText(listing, /sym_name = "f"/);
  assert.ok(await app.button("Copy").isDisabled());
  await app.button("Show in the editor").click();
  await app.assertLine(4);

  await app.paste("func.func @f()");
  await app.tab("Generic").click();
  await assertText(panel, /no generic form, since only valid IR is printed: .*public visibility/);
});

test("Format counts the comments that go, and is one step of undo", async (t) => {
  const app = await open(t, withSource(SOURCE));
  await app.menu("Rewrite", "Format");
  await assertText(app.dialog, /This removes 2 comments\. .*%0 = call @helper\(%arg0\)/s);
  await app.button("Apply").click();
  await app.assertSource(`${engine.print(SOURCE).text.trimEnd()}\n`);

  await app.menu("Rewrite", "Format");
  await assertText(app.dialog, /There is nothing to change/);
  await assertCount(app.dialog.locator(".callout"), 0);
  await app.button("Cancel").click();
  await app.button("Undo the last change").click();
  await app.assertSource(SOURCE);
});

test("Format changes nothing if one chunk cannot be printed, or would not be read back", async (t) => {
  const app = await open(t, withSource(`// RUN: my-opt %s\n${SOURCE}// -----\nmy.op 1, 2\n`));
  await app.menu("Rewrite", "Format");
  await assertText(app.dialog, /3 comments, and with them what makes this file a test/);
  await assertText(app.dialog, /line 9: nothing is formatted: cannot print 'my\.op'/);
  await assertCount(app.button("Apply"), 0);
  await app.button("Cancel").click();

  await app.paste(`func.func @f(%a: tensor<4xi32>, %b: tensor<?xi32>) {
  %0 = "arith.addi"(%a, %b) : (tensor<4xi32>, tensor<?xi32>) -> tensor<4xi32>
  return
}`);
  await app.menu("Rewrite", "Format");
  await assertText(app.dialog, /the formatted text would be invalid: use of value/);
  await assertCount(app.button("Apply"), 0);
});
