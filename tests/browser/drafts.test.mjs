import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertCount,
  assertText,
  eventually,
  open,
  withSource,
  withStorage,
} from "./playground.mjs";
import { TAG_DEFINITION, TYPO, VALID } from "./sources.mjs";

const storedDrafts = ({ page }) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("symscope.draft."))
      .map((key) => JSON.parse(localStorage[key])),
  );

const assertStored = (app, endings) =>
  eventually(async () =>
    assert.deepEqual(
      (await storedDrafts(app)).map(({ source }) => source.split("\n").at(-1)).sort(),
      endings,
    ),
  );

/** Whether the page asks before it is left. */
const warnsOfLeaving = ({ page }) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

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
  await app.button("Drafts").click();
  await app.dialog.getByRole("link", { name: "Linked source, edited" }).click();
  await app.assertSource(/my note/);
});

test("two tabs on one draft are both told, and part into two drafts for good", async (t) => {
  const first = await open(t);
  const second = await first.secondTab();
  await second.append("// second");
  await assertStored(first, ["// second"]);
  await first.append("// first");
  await assertText(first.notices, /Another tab has changed.*go to a copy/);
  await assertText(second.notices, /Another tab was editing this draft too/);
  for (const round of [1, 2]) {
    await second.append(`${round}`);
    await first.append(`${round}`);
  }
  await assertStored(first, ["// first12", "// second12"]);
  await first.page.reload();
  await first.assertSource(/\/\/ first12$/);
});

test("with the storage nearly full, a tab does not overwrite the other, and warns before it is left", async (t) => {
  const first = await open(t);
  const second = await first.secondTab();
  await second.append("// second");
  await assertStored(first, ["// second"]);
  assert.equal(await warnsOfLeaving(first), false);
  await first.page.evaluate(() => {
    let source = "";
    for (let size = 2 ** 23; size >= 64; size /= 2) {
      const record = { version: 1, title: "Ballast", source: `${source}${" ".repeat(size)}\n` };
      try {
        localStorage["symscope.draft.ballast"] = JSON.stringify(record);
        source = record.source;
      } catch {}
    }
  });
  await first.append("// first");
  await assertText(first.notices, /storage is blocked or full/);
  await assertText(second.notices, /Another tab was editing this draft too/);
  await assertText(first.page.getByRole("banner"), /not saved/);
  await assertStored(first, ["", "// second"]);
  assert.equal(await warnsOfLeaving(first), true);

  await first.button("Drafts").click();
  await first.button("Delete Ballast").click();
  await assertStored(first, ["// first", "// second"]);
  await assertCount(first.page.locator(".notice.problem"), 0);
  assert.equal(await warnsOfLeaving(first), false);
});

test("only opening a draft does not write it", async (t) => {
  const draft = { version: 1, saved: 5, source: `${VALID}// -----\n${VALID}` };
  const options = { splitInputFile: true };
  const app = await open(
    t,
    "",
    withStorage({ "symscope.draft.main": JSON.stringify({ ...draft, options }) }),
  );
  await assertText(app.statusLine, /2 chunks/);
  await app.button("Drafts").click();
  await app.dialog.waitFor();
  assert.equal((await storedDrafts(app))[0].saved, 5);
});

test("a file that is opened again has one draft, which shows a preview", async (t) => {
  const app = await open(t);
  for (const [name, source] of [
    ["a.mlir", TYPO],
    ["b.mlir", VALID],
    ["a.mlir", TYPO],
  ]) {
    await app.openFiles({ [name]: `// RUN: true\n${source}` });
    await app.assertSource(`// RUN: true\n${source}`);
  }
  await app.button("Drafts").click();
  const drafts = app.dialog.getByRole("listitem");
  await assertCount(drafts, 2);
  await assertText(drafts.filter({ hasText: "a.mlir" }), /open8 lines.*func\.func @main.*@helpr/s);
});

test("definitions stay when IR is opened, come with it when both are dropped, and may be emptied", async (t) => {
  const tagged = '"my.tag"() : () -> ()\n';
  const app = await open(t);
  await app.openFiles({ "my.td": TAG_DEFINITION });
  await assertText(app.definitions, /My_Dialect/);
  await app.openFiles({ "tagged.ir": tagged });
  await assertText(app.diagnostics, /requires attribute 'label'/);
  await assertText(app.notices, /definitions are kept/);
  assert.equal((await app.download(() => app.button("Download").click())).name, "tagged.ir");

  await app.drop({ "other.td": TAG_DEFINITION.replace("label", "title"), "two.mlir": tagged });
  await assertText(app.diagnostics, /requires attribute 'title'/);
  await app.tab("Definitions").click();
  assert.equal((await app.download(() => app.button("Download").click())).name, "other.td");

  await app.definitions.press("ControlOrMeta+a");
  await app.definitions.press("Delete");
  await app.page.reload();
  await app.tab("Definitions").click();
  await assertText(app.definitions, /^Define ops here/);
});

test("bytes that are not UTF-8 get a notice, and a replacement character that is meant gets none", async (t) => {
  const app = await open(t);
  await app.openFiles({ "meant.mlir": "// \uFFFD\n" });
  await app.assertSource("// \uFFFD\n");
  await assertText(app.notices, /^$/);
  await app.openFiles({ "latin.mlir": Buffer.from("\n// caf\xe9\n", "latin1") });
  await assertText(app.notices, /latin\.mlir has bytes that are not UTF-8, first on line 2/);
});

test("Playground returns to the work that was open, even after a reload", async (t) => {
  const app = await open(t, withSource(TYPO));
  await app.append("// mine");
  await app.page.getByRole("link", { name: "Lessons" }).click();
  await app.button("Hint").waitFor();
  await app.page.reload();
  await app.page.getByRole("link", { name: "Playground" }).click();
  await app.assertSource(`${TYPO}// mine`);
});

test("typing in Definitions is not interrupted by the trace of the whole module", async (t) => {
  const app = await open(t, withSource(VALID));
  await app.tab("Trace").click();
  await app.button("Whole module").click();
  await app.page.getByRole("slider", { name: "Step" }).fill("9");
  await app.button("Play").click();
  await app.tab("Definitions").click();
  await app.definitions.press("ControlOrMeta+Home");
  const typed = "defvar some_long_name = 1;";
  await app.page.keyboard.type(typed, { delay: 40 });
  await assertText(app.definitions, new RegExp(`^${typed}//`));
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
