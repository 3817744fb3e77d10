import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  assertCount,
  assertText,
  eventually,
  host,
  open,
  withSource,
  withStorage,
} from "./playground.mjs";
import { TYPO, VALID } from "./sources.mjs";

afterEach(() => {
  host.alter = (_name, content) => content;
});

test("names stay text in the page and in its pictures", async (t) => {
  const names = ['@"</svg><script>"', String.raw`@"a\22b\\N&amp;"`];
  const source = `func.func private ${names[1]}()\nfunc.func ${names[0]}() {\n  func.call @"<img src=x>"() : () -> ()\n  return\n}`;
  const app = await open(t, withSource(source));
  await eventually(async () =>
    assert.deepEqual(
      await app.graph.locator(".symbol .title").allTextContents(),
      names.toReversed(),
    ),
  );
  await app.node(names[0]).click();
  await assertText(app.inspector.getByRole("heading", { level: 2 }), /^@"<\/svg><script>"$/);
  await assertText(app.diagnostics, /'<img src=x>' does not reference/);
  await assertCount(app.page.locator("body script, main img"), 0);

  const svg = await app.download(() => app.menu("Export", "Save as SVG"));
  const picture = await app.page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
    const titles = [...parsed.querySelectorAll(".symbol .title")].map((title) => title.textContent);
    return { titles, foreign: parsed.querySelectorAll("script, img, parsererror").length };
  }, String(svg.bytes));
  assert.deepEqual(picture, { titles: names.toReversed(), foreign: 0 });
  const png = await app.download(() => app.menu("Export", "Save as PNG"));
  assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
});

test("the Content-Security-Policy allows nothing inline and no other origin", async (t) => {
  const app = await open(t);
  const policy = await app.page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  const sources = new Set(
    policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1)),
  );
  assert.deepEqual([...sources].sort(), ["'none'", "'self'", "'wasm-unsafe-eval'", "blob:"]);
});

/** Makes the engine's worker misbehave on any source with a certain comment. */
function breakEngine(misbehaviour) {
  const fault = `addEventListener("message", ({ data }) => { if (data.args?.[0].includes("// fault")) { ${misbehaviour} } });`;
  host.alter = (name, content) => (name.startsWith("engine-") ? fault + content : content);
}

test("a hang restarts the engine, and the saved input that causes it does not lock the page", async (t) => {
  breakEngine("for (;;);");
  const draft = JSON.stringify({ version: 1, source: `// fault\n${VALID}` });
  const app = await open(t, "", withStorage({ "symscope.draft.main": draft }));
  await assertText(app.page.getByRole("alert"), /engine stopped.*restarted.*no answer/);
  await app.assertSource(`// fault\n${VALID}`);
  await app.paste(TYPO);
  await assertText(app.diagnostics, /helpr/);
  await assertCount(app.page.getByRole("alert"), 0);
});

test("a trap restarts the engine, and the old verdict does not stand for the new text", async (t) => {
  breakEngine(
    'TextEncoder.prototype.encodeInto = () => { throw new WebAssembly.RuntimeError("unreachable"); };',
  );
  const app = await open(t, withSource(VALID));
  await assertText(app.tally, /No errors/);
  await app.append("// fault");
  await assertText(app.page.getByRole("alert"), /restarted.*unreachable/);
  await assertText(app.tally, /^$/);
  await app.page.keyboard.press("Backspace");
  await assertText(app.tally, /No errors/);
});

test("an engine that cannot be fetched is reported, and can be tried again", async (t) => {
  host.alter = (name, content) => (name.endsWith(".wasm") ? "" : content);
  const app = await open(t, withSource(TYPO));
  await assertText(app.page.getByRole("alert"), /engine could not be loaded/);
  host.alter = (_name, content) => content;
  await app.button("Try again").click();
  await assertText(app.diagnostics, /helpr/);
});

test("the editor takes input before the engine has arrived", async (t) => {
  const app = await open(t, "icon.svg");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await app.page.route(/\.wasm/, (route) => held.then(() => route.continue()));
  await app.page.goto(host.url, { waitUntil: "commit" });
  await app.paste(TYPO);
  await assertText(app.editor, /helpr/);
  await assertText(app.tally, /^$/);
  release();
  await assertText(app.diagnostics, /helpr/);
});

test("many warnings about the definitions are one line until they are asked for", async (t) => {
  const app = await open(t, withSource(TYPO));
  const ops = ["a", "b", "c", "d"].map(
    (name) => `def Op_${name} : Op<Toy, "${name}"> { let hasVerifier = 1; }`,
  );
  await app.page.getByRole("tab", { name: "Definitions" }).click();
  await app.definitions.fill(`def Toy : Dialect { let name = "toy"; }\n${ops.join("\n")}`);
  await assertCount(app.diagnostics, 5);
  await app.page.getByRole("tab", { name: "Source" }).click();
  await assertText(app.page.locator(".pane-note"), /leave unchecked: 4 /);
  await assertCount(app.diagnostics, 1);
  await app.button("List them").click();
  await assertCount(app.diagnostics, 5);
});

test("diagnostics do not wait for Graphviz", async (t) => {
  host.alter = (name, content) => (name.startsWith("layout-") ? "" : content);
  const app = await open(t, withSource(VALID));
  await assertText(app.page.locator(".caption"), /Drawing/);
  await app.paste(TYPO);
  await assertText(app.diagnostics, /helpr/);
});

test("the page works offline after one visit, and picks up a new release", async (t) => {
  const app = await open(t, "", { serviceWorkers: "allow" });
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  const release = () => app.page.locator("meta[name=release]").getAttribute("content");
  const first = await release();

  host.alter = () => assert.fail("the network is down");
  await app.page.goto(`${host.url}?offline#lesson/paths`);
  await app.skipPrediction();
  await app.node("@other").waitFor();
  await app.button("Hint").waitFor();

  host.alter = (name, content) =>
    /^(index|service-worker)\./.test(name) ? String(content).replaceAll(first, "next") : content;
  await app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await assertText(app.notices, /new version/);
  await app.button("Reload").click();
  await eventually(async () => assert.equal(await release(), "next"));
});
