import assert from "node:assert/strict";
import { test } from "node:test";
import { assertCount, assertText, eventually, open, PHONE, withSource } from "./playground.mjs";
import { chain, MIXED, pairs, VALID } from "./sources.mjs";

const SCREENS = {
  "1440x900": {},
  "1280x720": { viewport: { width: 1280, height: 720 } },
  "390 px": PHONE,
};

const chunks = (count) =>
  Array.from({ length: count }, (_, i) => VALID.replaceAll("@helper", `@helper${i + 1}`)).join(
    "// -----\n",
  );

/** In pixels on the screen. */
const nameSize = (app) =>
  app.graph
    .locator(".title")
    .first()
    .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);

async function isInPane(app, node) {
  const [pane, box] = [await app.graph.boundingBox(), await node.boundingBox()];
  return (
    box.x >= pane.x - 2 &&
    box.y >= pane.y - 2 &&
    box.x + box.width <= pane.x + pane.width + 2 &&
    box.y + box.height <= pane.y + pane.height + 2
  );
}

const assertReadable = (app, name) =>
  eventually(async () => {
    assert.ok(await isInPane(app, app.node(name)), `${name} is out of view`);
    assert.ok((await nameSize(app)) >= 11);
  });

async function find(app, query) {
  await app.page.getByLabel("Find a symbol").fill(query);
  await app.page.keyboard.press("Enter");
}

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`at ${screen}, a graph opens readable on its first error, and Fit shows it in the pane's shape`, async (t) => {
    const source = pairs(60).replace("call @leaf47(", "call @absent(");
    const app = await open(t, withSource(source), options);
    await app.tab("Graph").click();
    await assertReadable(app, "@absent");
    await app.button("Fit to view").click();
    await eventually(async () => {
      const root = app.graph.locator(".table");
      const [pane, box] = [await app.graph.boundingBox(), await root.boundingBox()];
      assert.ok(await isInPane(app, root));
      assert.ok(box.width > 0.7 * pane.width && box.height > 0.7 * pane.height);
    });
  });
}

test("17 symbols fit in the pane at a size that can be read", async (t) => {
  const app = await open(t, withSource(`${pairs(8)}func.func private @spare()\n`));
  await assertReadable(app, "@spare");
  assert.ok(await isInPane(app, app.graph.locator(".table")));
});

test("a split file shows the chunk under the cursor, and steps through the others", async (t) => {
  const app = await open(t, withSource(`// RUN: true\n// -----\n${chunks(30)}`));
  const shown = app.page.getByLabel("Chunk shown");
  await assertReadable(app, "@helper1");
  await assertCount(app.graph.locator(".symbol"), 2);
  await app.token("@helper2").first().click();
  await assertText(shown, /^Chunk 3 of 31$/);
  await app.button("Next chunk").click();
  await assertReadable(app, "@helper3");
  await app.assertLine(18);
  for (const number of [3, 2, 1, 31]) {
    await app.button("Previous chunk").click();
    await assertText(shown, new RegExp(`^Chunk ${number} of`));
  }
  await assertReadable(app, "@helper30");
});

test("Find goes to its match in another chunk, a folded table or a large file, or says that there is none", async (t) => {
  const library = `module @lib {\n${pairs(40)}func.func private @"my fn"()\n}\n`;
  const source = [`${VALID}${library}`, chunks(3), chain(400)].join("// -----\n");
  const app = await open(t, withSource(source));
  const matches = app.page.getByLabel("Matches");
  await app.button("Fit to view").click();
  await app.button("Table @lib").click();
  await assertCount(app.node("@leaf39"), 0);
  await find(app, " @leaf39 ");
  await assertReadable(app, "@leaf39");
  await find(app, '@"my fn"');
  await assertReadable(app, '@"my fn"');

  await find(app, "helper");
  await assertText(matches, /^1 of 4$/);
  await app.page.keyboard.press("Enter");
  await assertReadable(app, "@helper1");
  await find(app, "f32");
  await assertReadable(app, "@f32");
  await assertText(app.page.locator(".caption"), /neighbourhood of @f32 among 400 symbols/);
  await find(app, "nonesuch");
  await assertText(matches, /^No match$/);
});

test("a link restores the graph's chunk, folds, zoom and place", async (t) => {
  const source = `${VALID}// -----\nmodule @lib {\n${VALID}}\n${pairs(40)}`;
  const app = await open(t, withSource(source));
  await app.page.getByLabel("Calls only").check();
  await app.button("Next chunk").click();
  await app.button("Table @lib").click();
  await app.graph.locator(".folded").waitFor();
  await find(app, "leaf30");
  await assertReadable(app, "@leaf30");
  await app.button("Zoom in").click();
  await app.graph.press("Shift+ArrowLeft");
  await app.node("@leaf30").focus();
  await assertReadable(app, "@leaf30");
  const link = await app.share();
  const place = await app.node("@leaf30").boundingBox();

  const other = await open(t, link);
  await eventually(async () => {
    const { x, y, width } = await other.node("@leaf30").boundingBox();
    assert.ok(Math.hypot(x - place.x, y - place.y, width - place.width) < 2);
  });
  assert.ok(await other.page.getByLabel("Calls only").isChecked());
  await assertCount(other.graph.locator(".folded"), 1);

  const phone = await open(t, link, PHONE);
  await phone.tab("Graph").tap();
  await assertReadable(phone, "@leaf30");
});

test("a hover card stays off the graph", async (t) => {
  const app = await open(t, withSource(VALID.replace("  func.call", `${" ".repeat(55)}func.call`)));
  await app.ready();
  await app.node("@main").waitFor();
  await app.token("func.call").hover();
  const card = app.page.locator(".cm-tooltip:has(.hover pre)");
  await eventually(async () => {
    const { x, width } = await card.boundingBox();
    assert.ok(x >= 0 && x + width <= (await app.graph.boundingBox()).x);
  });
});

test("a picture says what it leaves out, and a PNG is no smaller than the graph", async (t) => {
  const app = await open(t, withSource(`${chain(400)}// -----\n${chain(140, "@absent")}`));
  await app.node("@f1").waitFor();
  const svg = await app.download(() => app.menu("Export", "Save as SVG"));
  assert.equal(svg.name, "neighbourhood-chunk-1.svg");
  assert.match(String(svg.bytes), />Chunk 1 of 2<.*>The neighbourhood of @f0 among 400 symbols</s);

  await app.button("Next chunk").click();
  await app.node("@absent").waitFor();
  const size = await app.graph.locator(".table").evaluate((box) => box.getBBox().width);
  const png = await app.download(() => app.menu("Export", "Save as PNG"));
  assert.ok(size > 8192 && png.bytes.readUInt32BE(16) >= size);
});

test("control characters in names are escaped in a picture", async (t) => {
  const source = String.raw`"a\1B[2J.b"() {sym_name = "q\00"} : () -> ()
"c\0A.d"() {to = @"\1B[31m"} : () -> ()`;
  const app = await open(t, withSource(source));
  await app.graph.locator(".missing").waitFor();
  const { bytes } = await app.download(() => app.menu("Export", "Save as SVG"));
  assert.doesNotMatch(String(bytes), /\p{Cc}/u);
  assert.match(String(bytes), /a\\1B\[2J\.b/);
});

test("the status line counts lookups only when there are any", async (t) => {
  const app = await open(t, withSource(MIXED));
  await assertText(app.statusLine, /\d+ lookups/);
  await app.paste("func.func private @alone()");
  await app.node("@alone").waitFor();
  assert.doesNotMatch(await app.statusLine.textContent(), /lookup/);
});

test("a few symbols are drawn whole, however often they are used", async (t) => {
  const app = await open(t);
  const calls = "  call @often() : () -> ()\n".repeat(2000);
  await app.paste(
    `func.func private @never()\nfunc.func private @often()\nfunc.func @main() {\n${calls}  return\n}\n`,
  );
  await assertText(app.graph, /@never/);
});
