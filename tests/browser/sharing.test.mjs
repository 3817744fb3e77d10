import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "symscope";
import {
  assertText,
  eventually,
  open,
  Playground,
  withSource,
  withStorage,
} from "./playground.mjs";
import { chain, TYPO, VALID } from "./sources.mjs";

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

test("the draft survives a reload, a link, an example and a lesson, and back and forward work", async (t) => {
  const app = await open(t);
  await app.paste(VALID);
  await app.assertSource(VALID);
  await app.page.reload();
  await app.assertSource(VALID);

  await app.page.goto(app.page.url() + withSource(TYPO));
  await app.assertSource(TYPO);
  await app.append("// my note");
  await app.button("Examples").click();
  await app.dialog.getByRole("link", { name: /^Nested references/ }).click();
  await app.assertSource(/@codecs/);
  await app.page.getByRole("link", { name: "Lessons" }).click();
  await app.assertSource(/@helpr.*\nfunc.func @helper/s);

  for (const source of [/@codecs/, `${TYPO}// my note`, TYPO, VALID]) {
    await app.page.goBack();
    await app.assertSource(source);
  }
  await app.page.goForward();
  await app.assertSource(TYPO);
  await app.button("Examples").click();
  await app.dialog.getByRole("link", { name: "Linked source, edited" }).click();
  await app.assertSource(/my note/);
});

test("two tabs on one draft lose nothing", async (t) => {
  const first = await open(t);
  await first.ready();
  const second = new Playground(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  const isStored = (text) =>
    eventually(async () =>
      assert.ok((await second.page.evaluate(() => JSON.stringify(localStorage))).includes(text)),
    );
  await second.append("// second");
  await isStored("// second");
  await first.append("// first");
  await isStored("// first");
  await first.button("Examples").click();
  await first.dialog.getByRole("link", { name: /from another tab/ }).click();
  await first.assertSource(/\/\/ second$/);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, initScript] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage is reported, and the draft lasts for the visit`, async (t) => {
    const app = await open(t, "", { initScript });
    await app.paste(TYPO);
    await assertText(app.diagnostics, /helpr/);
    await assertText(app.notices, /storage is blocked or full/);
    await app.page.getByRole("link", { name: "Lessons" }).click();
    await app.button("Hint").waitFor();
    await app.page.goBack();
    await app.assertSource(TYPO);
  });
}

test("a damaged draft still gives up its text", async (t) => {
  const profile = withStorage({
    "symscope.draft.main":
      '{"version":1,"source":"module @kept {}","options":{"order":"sideways"},"anchor":{}}',
    "symscope.theme": "{",
  });
  await (await open(t, "", profile)).node("@kept").waitFor();
});
