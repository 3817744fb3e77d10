// Measures the built page in Chromium: what loads before the first diagnostic, and how fast a keystroke is answered.

import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { type Host, hostPage, launchChromium } from "./page/browser.js";

const LINES = 10_000;
const KEYSTROKES = 60;
/** Pauses between keys, taken in turn: some of a typist's, and some long enough for the graph to follow. */
const PAUSES_MS = [60, 120, 270, 700];
const BAD_CALL = "func.func @main() {\n  func.call @absent() : () -> ()\n  return\n}\n";

interface Row {
  what: string;
  measured: number;
  budget: number;
  unit: string;
}

/** Counts each file that was asked for before the diagnostic was in the page, finished or not. */
async function measureLoad(browser: Browser, host: Host): Promise<Row[]> {
  const served: { time: number; content: Buffer }[] = [];
  host.alter = (_name, content) => {
    served.push({ time: Date.now(), content });
    return content;
  };
  const page = await browser.newPage();
  await page.goto(`${host.url}#src=${encodeURIComponent(BAD_CALL)}`, { waitUntil: "commit" });
  const shown = await page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new MutationObserver(
          () => document.querySelector(".diagnostic") && resolve(Date.now()),
        ).observe(document, { childList: true, subtree: true });
      }),
  );
  await page.close();
  const bytes = served
    .filter(({ time }) => time <= shown)
    .reduce((sum, { content }) => sum + gzipSync(content).length, 0);
  return [
    {
      what: "Loaded before the first diagnostic, gzipped",
      measured: bytes / 1000,
      budget: 350,
      unit: "kB",
    },
  ];
}

function largeModule(): string {
  const functions = Array.from({ length: LINES / 5 - 1 }, (_, index) =>
    [
      `func.func private @f${index + 1}(%a: i32, %b: i32) -> i32 {`,
      "  %sum = arith.addi %a, %b : i32",
      `  %next = func.call @f${Math.max(index, 1)}(%sum, %b) : (i32, i32) -> i32`,
      "  return %next : i32",
      "}\n",
    ].join("\n"),
  );
  return `func.func @main(%a: i32) {\n  %r = func.call @f1999(%a, %a) : (i32, i32) -> i32\n  return\n}\n\n${functions.join("")}`;
}

/** Each key breaks or mends a call. The time runs from the key's event to the change in the list of diagnostics. */
async function measureTyping(browser: Browser, host: Host): Promise<Row[]> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  await page.goto(host.url);
  await page.getByRole("textbox", { name: "MLIR source" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(largeModule());
  await page.getByRole("tree").waitFor();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("ArrowDown");
  for (const _ of "  %r = func.call @f1999") await page.keyboard.press("ArrowRight");
  await page.getByRole("list", { name: "Lookup steps" }).waitFor();
  const record = await page.evaluateHandle(() => {
    const times = { pressed: 0, answers: [] as number[], longTasks: [] as number[] };
    addEventListener(
      "keydown",
      (event) => {
        times.pressed = event.timeStamp;
      },
      { capture: true },
    );
    new MutationObserver(() => times.answers.push(performance.now() - times.pressed)).observe(
      document.querySelector(".diagnostic-list") as Element,
      { childList: true },
    );
    new PerformanceObserver((list) =>
      times.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return times;
  });
  for (let key = 0; key < KEYSTROKES; key++) {
    await page.keyboard.press(key % 2 === 0 ? "x" : "Backspace");
    await page.waitForTimeout(PAUSES_MS[(key >> 1) % PAUSES_MS.length] ?? 0);
    await page.waitForFunction(([times, pressed]) => times.answers.length > pressed, [
      record,
      key,
    ] as const);
  }
  const { answers, longTasks } = await record.jsonValue();
  const percentile = (share: number): number =>
    answers.toSorted((a, b) => a - b)[Math.ceil(share * answers.length) - 1] ?? Number.NaN;
  return [
    {
      what: `Keystroke to diagnostics on ${LINES} lines, median`,
      measured: percentile(0.5),
      budget: 50,
      unit: "ms",
    },
    { what: `The same, slowest of ${KEYSTROKES}`, measured: percentile(1), budget: 50, unit: "ms" },
    {
      what: "Main-thread tasks over 50 ms meanwhile",
      measured: longTasks.length,
      budget: 0,
      unit: "tasks",
    },
  ];
}

export async function benchPage(): Promise<void> {
  const [browser, host] = await Promise.all([launchChromium(), hostPage()]);
  try {
    for (const measure of [measureLoad, measureTyping]) {
      for (const { what, measured, budget, unit } of await measure(browser, host)) {
        console.log(
          `${what.padEnd(50)} ${`${measured.toFixed(0)} ${unit}`.padStart(9)}   ${measured <= budget ? "within" : "OVER"} ${budget}`,
        );
      }
    }
  } finally {
    await browser.close();
    host.close();
  }
}
