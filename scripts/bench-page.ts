// Measures the built page in Chromium: what loads before the first diagnostic, and how fast a keystroke is answered.

import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { buffers } from "./bench/models.js";
import { type Host, hostPage, launchChromium } from "./page/browser.js";

const LINES = 10_000;
const KEYSTROKES = 60;
/** Pauses between keys, taken in turn: some of a typist's, and some long enough for the graph to follow. */
const PAUSES_MS = [60, 120, 270, 700];
const SETTLING_MS = 3000;
const BAD_CALL = "func.func @main() {\n  func.call @absent() : () -> ()\n  return\n}\n";

interface Row {
  what: string;
  measured: number;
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

interface Typing {
  what: string;
  source: string;
  /** The keys go in at the end of the first place that has this text. */
  after: string;
}

const TYPINGS: Typing[] = [
  { what: "a model of 1 MB", source: buffers(1), after: "linalg.fill ins(%zero" },
  { what: "2,000 functions", source: largeModule(), after: "func.call @f1999" },
];

/** Each key breaks or mends an op. The time runs from the key's event to the change in the list of diagnostics. */
async function measureTyping(
  browser: Browser,
  host: Host,
  { what, source, after }: Typing,
): Promise<Row[]> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  await page.goto(host.url);
  await page.getByRole("textbox", { name: "MLIR source" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await page.keyboard.press("ControlOrMeta+Home");
  const before = source.slice(0, source.indexOf(after) + after.length).split("\n");
  for (const _ of before.slice(1)) await page.keyboard.press("ArrowDown");
  for (const _ of before.at(-1) ?? "") await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(SETTLING_MS);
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
  await page.close();
  return [
    { what: `Keystroke to diagnostics in ${what}, median`, measured: percentile(0.5), unit: "ms" },
    { what: "The same, 95th percentile", measured: percentile(0.95), unit: "ms" },
    { what: "Main-thread tasks over 50 ms meanwhile", measured: longTasks.length, unit: "tasks" },
  ];
}

export async function benchPage(): Promise<void> {
  const [browser, host] = await Promise.all([launchChromium(), hostPage()]);
  try {
    const rows = await measureLoad(browser, host);
    for (const typing of TYPINGS) rows.push(...(await measureTyping(browser, host, typing)));
    for (const { what, measured, unit } of rows) {
      console.log(`${what.padEnd(60)} ${`${measured.toFixed(0)} ${unit}`.padStart(9)}`);
    }
  } finally {
    await browser.close();
    host.close();
  }
}
