// What the browser tests share: one Chromium and one host for a file, and a fresh profile for each test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { tsImport } from "tsx/esm/api";

const { hostPage, launchChromium } = await tsImport(
  "../../scripts/page/browser.ts",
  import.meta.url,
);
const PATIENCE_MS = 30_000;

const browser = await launchChromium();
export const host = await hostPage();

after(async () => {
  await browser.close();
  host.close();
});

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export function withSource(source) {
  return `#src=${encodeURIComponent(source)}`;
}

/** Options for `open`: a profile with these entries in localStorage. */
export function withStorage(entries) {
  const localStorage = Object.entries(entries).map(([name, value]) => ({ name, value }));
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] },
  };
}

/** Retries a check until it passes, since the page answers in its own time. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(25)) {
    try {
      return await check();
    } catch {}
  }
  return check();
}

export function assertText(locator, pattern) {
  return eventually(async () =>
    assert.match((await locator.allTextContents()).join("\n"), pattern),
  );
}

export function assertCount(locator, count) {
  return eventually(async () => assert.equal(await locator.count(), count));
}

/**
 * Opens the page in a fresh profile. The test fails if the page throws, breaks its
 * Content-Security-Policy or asks another origin for anything, but for a `site` that embeds it.
 */
export async function open(t, address = "", { initScript, site, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (initScript) await context.addInitScript(initScript);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  context.on("request", (request) => {
    const { origin } = new URL(request.url());
    if (origin !== new URL(host.url).origin && origin !== site) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const playground = new Playground(await context.newPage());
  await playground.page.goto(new URL(address, host.url).href);
  return playground;
}

export class Playground {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: "MLIR source" });
    this.definitions = page.getByRole("textbox", { name: "Op definitions" });
    this.diagnostics = page.getByRole("list", { name: "Diagnostics" }).getByRole("listitem");
    this.tally = page.locator(".diagnostics .tally");
    this.graph = page.getByLabel("Symbol graph");
    this.inspector = page.getByRole("region", { name: "Inspector" });
    this.dialog = page.getByRole("dialog");
    this.notices = page.getByRole("region", { name: "Notices" });
    this.statusLine = page.getByRole("contentinfo");
  }

  /** Until the editor's commands, which come last, have arrived. */
  ready() {
    return this.page.locator(".cm-content[aria-autocomplete]").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name });
  }

  choose(label, value) {
    return this.page.getByLabel(label, { exact: true }).selectOption(value);
  }

  node(name) {
    return this.graph.getByRole("button", { name: new RegExp(`^${name},`) });
  }

  /** The token `text` in the editor. */
  token(text) {
    return this.page.locator(".editor .cm-line").getByText(text, { exact: true });
  }

  /** Replaces an editor's text through the clipboard. */
  async paste(text, editor = this.editor) {
    await editor.focus();
    await this.page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async append(text) {
    await this.editor.press("ControlOrMeta+End");
    await this.page.keyboard.type(text);
  }

  /** The lines that the editor has drawn, which for a short text is all of them. */
  assertSource(expected) {
    return eventually(async () => {
      const source = (await this.editor.locator(".cm-line").allTextContents()).join("\n");
      (typeof expected === "string" ? assert.equal : assert.match)(source, expected);
    });
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Lifts a lesson's veil. */
  skipPrediction() {
    return this.button("Skip the prediction").click();
  }

  async share() {
    await this.button("Share").click();
    await assertText(this.dialog, /Link copied/);
    return this.clipboard();
  }

  /** Another tab of the same browser, at the same address. */
  async secondTab() {
    const other = new Playground(await this.page.context().newPage());
    await other.page.goto(this.page.url());
    await other.ready();
    return other;
  }

  /** `files` maps each name to its content. */
  async openFiles(files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button("Open a file").click(),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      })),
    );
  }

  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, text] of entries) transfer.items.add(new File([text], name));
      return transfer;
    }, Object.entries(files));
    await this.page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  }

  /** The number of the line that the cursor is on. */
  assertLine(number) {
    return assertText(
      this.page.locator(".editor .cm-lineNumbers .cm-activeLineGutter"),
      new RegExp(`^${number}$`),
    );
  }

  async menu(name, item) {
    await this.button(name).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}
