// Takes the README's picture of the built page.

import { readFileSync } from "node:fs";
import { hostPage, launchChromium } from "./page/browser.js";

export async function takeScreenshot(): Promise<void> {
  const [browser, host] = await Promise.all([launchChromium(), hostPage()]);
  try {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      deviceScaleFactor: 1.5,
      reducedMotion: "reduce",
    });
    // The opening example, with a call that tries to look outward.
    const source = readFileSync("web/content/examples/welcome.mlir", "utf8").replace(
      / *%y = func\.call.*\n/,
      "      func.call @log(%x) : (i32) -> ()\n$&",
    );
    await page.goto(`${host.url}#src=${encodeURIComponent(source)}`);
    await page.locator(".cm-line").getByText("@log", { exact: true }).last().click();
    await page.locator(".graph .lookup-step").waitFor();
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: "docs/screenshot.png" });
  } finally {
    await browser.close();
    host.close();
  }
}
