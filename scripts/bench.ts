// Measures the built engine and prints Markdown tables. Arguments name the sections to run.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import type { Engine } from "../wasm/src/api/index.js";
import { LOGS } from "./bench/logs.js";
import {
  loadWatched,
  median,
  medianMilliseconds,
  milliseconds,
  mlirOptMilliseconds,
  processorMilliseconds,
} from "./bench/measure.js";
import { buffers, linalg, llvm, smallPrograms, tosa, withLocations } from "./bench/models.js";
import { SHAPES } from "./bench/shapes.js";
import { bodies, calls, nested } from "./bench/workloads.js";
import { findTool } from "./tools.js";

const RUNS = 5;
const mlirOpt = process.env.MLIR_OPT ?? findTool("mlir-opt");

const printer = (await loadWatched()).engine;

const workloads: Record<string, (scale: number) => string> = {
  tosa,
  linalg,
  buffers,
  llvm,
  locations: (scale) => withLocations(buffers(scale)),
  generic: (scale) => printer.print(buffers(scale), { generic: true }).text,
  calls,
  nested,
  bodies,
};

const ms = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const ratio = (value: number): string => `${value.toFixed(1)}x`;

function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function table(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

/** An engine that gave up early, or skimmed, would look fast. */
function checkInFull(engine: Engine, source: string): void {
  const { ok, diagnostics } = engine.check(source, { strict: true });
  if (!ok) throw new Error(`a workload must pass, checked in full: ${diagnostics[0]?.message}`);
}

async function speed(): Promise<void> {
  table(
    "Speed",
    "Workload",
    "Size",
    "mlir-opt",
    "check()",
    "MB/s",
    "Speed-up",
    "analyze()",
    "Of check()",
  );
  const { engine } = await loadWatched();
  const large = Object.entries(workloads).map(([name, make]) => [name, [make(1)]] as const);
  for (const [name, sources] of [
    ...large,
    ["1,000 small programs", smallPrograms(1000)] as const,
  ]) {
    const bytes = sources.join("").length;
    for (const source of sources) checkInFull(engine, source);
    for (const source of sources) engine.analyze(source);
    // The three take turns, so that a busy moment on the machine slows them alike.
    const rounds = Array.from({ length: RUNS }, () => ({
      peer: mlirOpt ? mlirOptMilliseconds(mlirOpt, sources) : Number.NaN,
      check: milliseconds(() => sources.map((source) => engine.check(source))),
      analyze: milliseconds(() => sources.map((source) => engine.analyze(source))),
    }));
    const check = median(rounds.map((round) => round.check));
    row(
      name,
      mb(bytes),
      mlirOpt ? ms(median(rounds.map((round) => round.peer))) : "-",
      ms(check),
      (bytes / check / 1000).toFixed(0),
      mlirOpt ? ratio(median(rounds.map((round) => round.peer / round.check))) : "-",
      ms(median(rounds.map((round) => round.analyze))),
      ratio(median(rounds.map((round) => round.analyze / round.check))),
    );
  }
}

async function atScale(source: string): Promise<{ bytes: number; time: number; memory: number }> {
  const { engine, memoryBytes } = await loadWatched();
  checkInFull(engine, source);
  const time = medianMilliseconds(RUNS, () => engine.check(source));
  return { bytes: source.length, time, memory: memoryBytes() };
}

async function growth(): Promise<void> {
  table(
    "Growth of check()",
    "Workload",
    "Size",
    "Time",
    "Growth",
    "Memory",
    "Growth",
    "Of the source",
  );
  for (const [name, make] of Object.entries(workloads)) {
    const [small, large] = [await atScale(make(1)), await atScale(make(10))];
    row(
      name,
      `${mb(small.bytes)} to ${mb(large.bytes)}`,
      `${ms(small.time)} to ${ms(large.time)}`,
      ratio(large.time / small.time),
      `${mb(small.memory)} to ${mb(large.memory)}`,
      ratio(large.memory / small.memory),
      `${ratio(small.memory / small.bytes)} to ${ratio(large.memory / large.bytes)}`,
    );
  }
}

async function memory(): Promise<void> {
  table(
    "Memory over repeated calls",
    "Calls of analyze(), each with other definitions",
    "WebAssembly memory",
  );
  const { engine, memoryBytes } = await loadWatched();
  const source = `${calls(0.002)}func.func @broken() {\n  call @missing() : () -> ()\n}\n`;
  for (let count = 1; count <= 10_000; count++) {
    engine.analyze(source, {
      definitions: `def D : Dialect { let name = "d${count}"; } def AOp : Op<D, "a">;`,
    });
    if ([1, 100, 10_000].includes(count)) row(String(count), `${memoryBytes()} bytes`);
  }
}

async function shapes(): Promise<void> {
  table(
    "Awkward shapes, by analyze()",
    "Shape",
    "Count",
    "A tenth",
    "All",
    "Growth (10x is linear)",
  );
  for (const { name, size, make, options, isInvalid = false } of SHAPES) {
    const { engine } = await loadWatched();
    const time = (source: string): number => {
      const { ok, diagnostics } = engine.analyze(source, options);
      if (ok === isInvalid) throw new Error(`${name}: ${diagnostics[0]?.message ?? "no error"}`);
      return medianMilliseconds(3, () => engine.analyze(source, options));
    };
    // The large one goes first, so that the small one too runs on optimised code.
    const [all, tenth] = [time(make(size)), time(make(size / 10))];
    row(name, size.toLocaleString("en"), ms(tenth), ms(all), ratio(all / tenth));
  }
}

async function logs(): Promise<void> {
  table("Pass logs, by timeline()", "Log", "Dumps", "Size", "Processor time", "Growth", "Memory");
  for (const [name, make] of Object.entries(LOGS)) {
    let earlier: number | undefined;
    for (const scale of [0.1, 1]) {
      const log = Buffer.from(make(scale));
      const { engine, memoryBytes } = await loadWatched();
      const { steps } = engine.timeline(log);
      if (steps.some(({ dump }) => dump === "unread") || !steps.at(-1)?.changes.length)
        throw new Error(`${name}: a log must be read in full, and its last pass change something`);
      const time = processorMilliseconds(() => engine.timeline(log));
      const growth = earlier ? ratio(time / earlier) : "";
      row(
        name,
        steps.length.toLocaleString("en"),
        mb(log.length),
        ms(time),
        growth,
        mb(memoryBytes()),
      );
      earlier = time;
    }
  }
}

/** In a new process each time, which has compiled nothing yet. */
function start(): void {
  table("Start", "What", "Time");
  const script = `const { load } = await import("./dist/index.js");
    const start = performance.now();
    (await load()).check(${JSON.stringify(bodies(1e-6))});
    console.log(performance.now() - start);`;
  const run = (): number =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  row("load() and a first check()", ms(median(Array.from({ length: 15 }, run))));
}

function size(): void {
  table("Size", "File", "Plain", "Gzipped");
  const kb = ({ length }: Uint8Array): string => `${(length / 1000).toFixed(1)} kB`;
  for (const file of ["symscope.wasm", "index.js"]) {
    const bytes = readFileSync(`dist/${file}`);
    row(file, kb(bytes), kb(gzipSync(bytes, { level: 9 })));
  }
}

const SECTIONS: Record<string, () => void | Promise<void>> = {
  size,
  start,
  speed,
  growth,
  memory,
  shapes,
  logs,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
if (!chosen.every((name) => name in SECTIONS)) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
console.log(
  `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}. Times are medians.`,
);
if (!mlirOpt) console.log("mlir-opt-22 is not installed: there is nothing to compare with.");
for (const name of chosen) await SECTIONS[name]?.();
