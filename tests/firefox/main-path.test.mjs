// Playwright drives only its own build of Firefox, so this one test uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { tsImport } from "tsx/esm/api";
import { TYPO } from "../browser/sources.mjs";

const { hostPage } = await tsImport("../../scripts/page/browser.ts", import.meta.url);

test("in Firefox, IR is checked, drawn, mended, kept and shared", async (t) => {
  const host = await hostPage();
  t.after(() => host.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    defaultViewport: { width: 1440, height: 900 },
  });
  t.after(() => browser.close());
  const faults = [];
  const open = async (address) => {
    const page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.goto(address);
    return page;
  };
  const find = (page, selector, text) => page.waitForSelector(`${selector}::-p-text("${text}")`);
  const click = async (page, selector, text) => (await find(page, selector, text)).click();

  const page = await open(`${host.url}#src=${encodeURIComponent(TYPO)}`);
  await find(page, ".diagnostics ", "does not reference a valid function");
  await find(page, ".graph .missing ", "@helpr");
  await click(page, ".diagnostics .fixes ", "@helper");
  await find(page, ".diagnostics ", "Every op was parsed and verified");

  await click(page, ".editor ", "@main");
  await page.keyboard.press("End");
  await page.keyboard.type(" // typed");
  await find(page, ".editor ", "// typed");
  await page.reload();
  await find(page, ".editor ", "// typed");

  await click(page, ".graph .symbol .title", "@helper");
  await find(page, ".inspector h2", "@helper");
  await click(page, ".header ", "Share");
  await find(page, ".dialog ", "Link copied");
  const other = await open(await page.$eval(".dialog textarea", ({ value }) => value));
  await find(other, ".inspector h2", "@helper");
  assert.deepEqual(faults, []);
});
