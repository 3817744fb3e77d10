import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { load } from "symscope";
import { assertText, eventually, open, Playground, withSource } from "./playground.mjs";
import { chain, TAG_DEFINITION, TYPO, VALID } from "./sources.mjs";

test("a link opens to the same view in a fresh browser", async (t) => {
  const app = await open(t);
  await app.node("@square").click();
  await app.choose("Verification order", "op-first");
  await app.choose("Visibility rule", "enforce");
  await app.choose("DCE anchor", "@math");
  await app.tab("Definitions").click();
  await app.paste("// mine", app.definitions);
  await app.tab("Symbols").click();
  const link = await app.share();
  assert.match(link, /\/sub-path\/#v1=/);
  await assertText(app.dialog, new RegExp(`${link.length} characters`));

  const other = await open(t, link);
  await assertText(other.page.getByRole("treeitem", { selected: true }), /^@square/);
  const chosen = await other.page
    .locator(".options select")
    .evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(chosen, ["op-first", "enforce", "@math"]);
  await assertText(other.definitions, /^\/\/ mine$/);
});

test("a long link is offered to be reduced first", async (t) => {
  const app = await open(t, withSource(chain(600, "@absent")));
  assert.ok((await app.share()).length > 2000);
  await app.button("Reduce first").click();
  await assertText(app.dialog, /lines before/);
  await app.button("Apply").click();
  await assertText(app.dialog, /Link copied · \d{3} characters/);
  await assertText(
    (await open(t, await app.clipboard())).diagnostics,
    /'absent' does not reference a valid function/,
  );
});

test("the document is copied as Markdown and as a lit test", async (t) => {
  const app = await open(t, withSource(`// \`\`\`\n${TYPO}`));
  const link = await app.share();
  await app.button("Copy as Markdown").click();
  await assertText(app.dialog, /Markdown copied/);
  const markdown = await app.clipboard();
  assert.ok(markdown.startsWith(`\`\`\`\`mlir\n// \`\`\`\n${TYPO}\`\`\`\`\n`));
  assert.match(markdown, /input.mlir:3:3: error: 'func.call' op 'helpr' does not reference/);
  assert.ok(markdown.includes(link));

  await app.button("Copy as lit test").click();
  await assertText(app.dialog, /Lit test copied/);
  const lit = await app.clipboard();
  assert.match(lit, /^\/\/ RUN: mlir-opt %s --verify-diagnostics.*expected-error.*'helpr'/s);
  assert.deepEqual((await load()).check(lit, { verifyDiagnostics: true }).diagnostics, []);

  await app.page.goto(new URL("#example/other-dialects", link).href);
  await app.assertSource(/hw.module/);
  await app.share();
  await app.button("Copy as lit test").click();
  await assertText(app.dialog, /Lit test copied/);
  assert.match(await app.clipboard(), /^\/\/ RUN: symscope check %s/);
});

test("a bad address gets a message that says what is wrong with it, and the draft", async (t) => {
  const app = await open(t);
  const fragment = new URL(await app.share()).hash;
  const huge = await app.page.evaluate(async () => {
    const stream = new Blob([" ".repeat(9 * 2 ** 20)])
      .stream()
      .pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const framed = String.fromCharCode(0, bytes.length >> 8, bytes.length & 255, ...bytes);
    return `#v1=${btoa(framed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  });
  const addresses = [
    [fragment.slice(0, 80), /cut off/],
    [`${fragment.slice(0, 60)}AAAAAAAA${fragment.slice(68)}`, /corrupt/],
    [fragment.replace("v1", "v2"), /newer version/],
    [huge, /8 MiB/],
    ["#lesson/nonesuch", /no lesson named "nonesuch"/],
    ["#draft/12345678", /not in this browser/],
  ];
  for (const [hash, message] of addresses) {
    await app.page.goto(new URL(hash, app.page.url()).href);
    await assertText(app.page.getByRole("alert"), message);
    await app.assertSource(/module @app/);
  }
});

test("a link with a mark after it opens, and one written by hand is told what is wrong", async (t) => {
  const app = await open(t, withSource(TYPO));
  const link = await app.share();
  for (const mark of [">", '"']) {
    await app.page.goto(new URL(withSource(VALID), link).href);
    await app.assertSource(VALID);
    await app.page.goto(link + mark);
    await app.assertSource(TYPO);
  }
  const addresses = [
    [`${link.slice(0, -20)}…`, /cut off/],
    ["#src=%acc = arith.constant 1 : i32", /% starts an escape.*%25acc/],
    ["#src=%10 = arith.constant 1 : i32", /% starts an escape.*%2510/],
  ];
  for (const [address, message] of addresses) {
    await app.page.goto(new URL(address, link).href);
    await assertText(app.page.getByRole("alert"), message);
  }
});

const TWICE = `func.func private @f()
func.func private @f(i32)
// -----
#callee = [@g]
func.func private @g()
func.func @main() attributes {my.first = #callee} {
  func.call @g() : () -> ()
  func.call @g() {my.second = #callee} : () -> ()
  func.call @absent() : () -> ()
  return
}
`;

test("a link restores whatever is selected, and the cursor", async (t) => {
  const app = await open(t, withSource(TWICE));
  const other = await open(t);
  const assertShared = async (line, inspected) => {
    await assertText(app.inspector, inspected);
    await other.page.goto(await app.share());
    await app.button("Close").click();
    await other.assertLine(line);
    await assertText(other.inspector, inspected);
  };
  await app.token("@absent").click();
  await assertShared(9, /^@absentbroken/);
  await app.token("@f").last().click();
  await assertShared(2, /^@f/);
  await app.token("@g").last().click();
  await assertShared(8, /^@gresolvedin func\.call/);
  await app.token("@g").nth(1).click();
  await assertShared(5, /^@g.*func\.func · declaration/);
  await app.inspector.getByRole("list", { name: "Uses" }).getByRole("button").nth(1).click();
  await assertShared(4, /^@gresolvedin func\.call/);

  await app.token("return").dblclick();
  await other.page.goto(await app.share());
  await eventually(async () =>
    assert.equal(await other.page.evaluate(() => String(getSelection())), "return"),
  );
});

test("a link restores the trace's op, or its step", async (t) => {
  const app = await open(t, withSource(TYPO));
  await app.tab("Trace").click();
  await app.token("func.call").click();
  const other = await open(t, await app.share());
  await assertText(other.page.locator(".comparison .title-row").first(), /^func\.callline 2/);

  await app.button("Close").click();
  await app.button("Whole module").click();
  await app.button("Next error").click();
  await assertText(app.page.locator(".current-step"), /failed/);
  const step = await app.page.locator(".current-step").textContent();
  await other.page.goto(await app.share());
  await eventually(async () =>
    assert.equal(await other.page.locator(".current-step").textContent(), step),
  );
  await assertText(other.page.locator(".cm-line:has(.mark-verifying)"), /@helpr/);
});

test("a link too long for a browser is not called copied, and the file is offered", async (t) => {
  const app = await open(t);
  const noise = randomBytes(1_700_000)
    .toString("base64")
    .replace(/.{1,4000}/g, "// $&\n");
  await app.openFiles({ "large.mlir": VALID + noise });
  await app.node("@helper").waitFor();
  await app.button("Share").click();
  await assertText(app.dialog.getByRole("status"), /^This is too large for a link/);
  await app.button("Reduce first").waitFor();
  const { name, bytes } = await app.download(() => app.button("Download the file").click());
  assert.deepEqual([name, bytes.length], ["large.mlir", VALID.length + noise.length]);
});

test("a lit test names a tool that can run it, and says what it needs", async (t) => {
  const app = await open(t);
  const engine = await load();
  const litTestOf = async (source, options) => {
    await app.paste(source, options?.editor);
    await app.share();
    await app.button("Copy as lit test").click();
    await assertText(app.dialog, /Lit test copied/);
    const text = await app.clipboard();
    await app.button("Close").click();
    const { diagnostics } = engine.check(text, { verifyDiagnostics: true, ...options?.check });
    assert.deepEqual(diagnostics, []);
    return text;
  };
  const old = "  // RUN: old-opt %s \\\n\t//RUN:   | FileCheck %s\n// XFAIL: *\n";
  const plain = await litTestOf(old + VALID.replace("{", "{ // RUN: false"));
  assert.equal(
    plain,
    `// RUN: mlir-opt %s --verify-diagnostics --allow-unregistered-dialect\n${VALID}`,
  );
  await app.tab("Definitions").click();
  await app.definitions.press("Space");
  await app.tab("Source").click();
  assert.equal(await litTestOf(VALID), plain);

  assert.match(
    await litTestOf('"test.positive_int_attr_with_interface"() {int_attr = -1} : () -> ()'),
    /^\/\/ RUN: symscope check %s(?!.*definitions).*\n.*needs `symscope`/,
  );
  assert.match(
    await litTestOf("hw.module @top() {\n}\n"),
    /^\/\/ RUN: symscope check.*1 of \d ops? was not checked in full \(hw\.module\)/s,
  );

  await app.paste('"my.tag"() {label = "x"} : () -> ()');
  await app.tab("Definitions").click();
  assert.match(
    await litTestOf(TAG_DEFINITION, {
      editor: app.definitions,
      check: { definitions: TAG_DEFINITION },
    }),
    /--definitions=%S\/definitions\.td.*saved beside it as `definitions\.td`/s,
  );
});

test("Markdown carries the caveat and the options", async (t) => {
  const app = await open(t, withSource("hw.module @top() {\n}\n"));
  await app.choose("Visibility rule", "enforce");
  await app.share();
  await app.button("Copy as Markdown").click();
  await assertText(app.dialog, /Markdown copied/);
  assert.match(
    await app.clipboard(),
    /No errors in what was checked\. 1 of \d ops? was not checked in full: `hw\.module`\.\n\nOptions: `.*--visibility=enforce/,
  );
});

test("a link is copied in a browser without ClipboardItem", async (t) => {
  const app = await open(t, "", { initScript: () => delete window.ClipboardItem });
  assert.match(await app.share(), /#v1=/);
});

test("an embed opens its window straight from the click, as WebKit demands", async (t) => {
  const app = await open(t, `?embed${withSource(TYPO)}`, {
    initScript: () => {
      const openWindow = window.open;
      window.open = (...args) => (window.event?.type === "click" ? openWindow(...args) : null);
    },
  });
  const [popup] = await Promise.all([
    app.page.context().waitForEvent("page"),
    app.button("Open in Symscope").click(),
  ]);
  await new Playground(popup).assertSource(TYPO);
  await new Playground(popup).button("Share").waitFor();
});
