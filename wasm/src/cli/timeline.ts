// The commands that say what became of symbols: `timeline` and `diff`.

import type { Engine, SymbolChange, TimelineStep } from "../api/index.js";
import { type Arguments, UserError } from "../lit/index.js";
import { changeDetail, printableLine, type Style, storyOf } from "../shared/index.js";
import { concludeWith } from "./diagnostics.js";
import { asName, asReference, readInput } from "./input.js";
import { type Log, readLog } from "./log-input.js";
import { EXIT, type ExitStatus, paint, plural, print, printJson, tell } from "./output.js";

const PROGRESS_INTERVAL_MS = 100;
const STYLES: Partial<Record<SymbolChange["change"], Style>> = {
  added: "good",
  removed: "warning",
  broken: "error",
};

export async function timeline(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const log = await readLog(engine, args);
  const refusal = engine.check("", log.options).diagnostics.find((d) => d.severity === "error");
  if (refusal) throw new UserError(`the definitions, line ${refusal.line}: ${refusal.message}`);
  const all = withProgress(log.name, (onProgress) =>
    engine.timeline(log.bytes, { ...log.options, onProgress }),
  ).steps;
  if (all.length === 0) {
    throw new UserError(
      `${log.name} has no dump of IR; make a log with mlir-opt --mlir-print-ir-after-all 2> LOG`,
    );
  }
  const symbol = args.operands[1];
  const steps = symbol === undefined ? all : storyOfOperand(engine, all, symbol);
  if (args.value("format") === "json") {
    printJson({ steps: log.options.folders ? steps.map((step) => inItsFile(log, step)) : steps });
  } else {
    print(steps.flatMap((step) => describeStep(log, step)));
    printCaveats(log, steps, symbol);
  }
  return EXIT.ok;
}

function withProgress<Result>(
  name: string,
  work: (onProgress?: (fraction: number) => void) => Result,
): Result {
  if (!process.stderr.isTTY) return work();
  let shownAt = Number.NEGATIVE_INFINITY;
  try {
    return work((fraction) => {
      if (performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      shownAt = performance.now();
      process.stderr.write(`\r${printableLine(name)}: ${Math.floor(100 * fraction)}%`);
    });
  } finally {
    process.stderr.write("\r\x1b[K");
  }
}

/** A path means that symbol. If none has it, it may leave out the tables at its start. */
function storyOfOperand(engine: Engine, steps: TimelineStep[], operand: string): TimelineStep[] {
  const reference = asReference(engine, operand);
  const exact = storyOf(steps, ({ spelling }) => spelling === reference);
  if (exact.some(({ changes }) => changes.length > 0)) return exact;
  return storyOf(
    steps,
    ({ path, spelling }) => spelling.endsWith(`::${reference}`) || path.at(-1) === asName(operand),
  );
}

function inItsFile(log: Log, step: TimelineStep): TimelineStep {
  const changes = step.changes.map((change) => ({ ...change, ...log.placeOf(change.line) }));
  return { ...step, ...log.placeOf(step.line), changes };
}

function describeStep(log: Log, { pass, on, failed, line, changes }: TimelineStep): string[] {
  if (changes.length === 0 && !failed) return [];
  const place = log.placeOf(line);
  const title = [
    paint("faint", `${printableLine(place.file)}:${place.line}:`),
    paint("strong", printableLine(pass)),
    on && `on ${printableLine(on)}`,
    failed && paint("error", "(failed)"),
  ];
  return [title.filter(Boolean).join(" "), ...changes.map((change) => `  ${describe(change)}`)];
}

function describe(change: SymbolChange): string {
  const [style, detail] = [STYLES[change.change], changeDetail(change)];
  const kind = change.change.padEnd("visibility".length);
  const words = printableLine(detail ? `${change.spelling}: ${detail}` : change.spelling);
  return `${style ? paint(style, kind) : kind} ${words}`;
}

/** Silence must not pass for "nothing happened" where the log does not show it. */
function printCaveats(log: Log, steps: TimelineStep[], symbol: string | undefined): void {
  const count = (kind: TimelineStep["dump"]): number =>
    steps.filter(({ dump }) => dump === kind).length;
  const notes = [
    steps.every(({ changes }) => changes.length === 0) &&
      `no change to ${symbol ?? "a symbol"} in ${plural(steps.length, "dump")}`,
    count("unread") > 0 && `${plural(count("unread"), "dump")} cut off or unreadable`,
    count("unplaced") > 0 &&
      `${plural(count("unplaced"), "fragment")} without a known place, which --mlir-print-ir-module-scope avoids`,
  ].filter(Boolean);
  if (notes.length > 0) tell(`${log.name}: ${notes.join("; ")}`);
}

export async function diff(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const before = await readInput(engine, args, args.operands[0]);
  const after = await readInput(engine, args, args.operands[1]);
  const options = { ...before.options, ...after.options };
  const result = engine.diff(before.source.bytes, after.source.bytes, options);
  if (result && args.value("format") === "json") printJson(result);
  else if (result) print(result.changes.map(describe));
  const statuses = [before, after].map((input) =>
    concludeWith(input, engine.check(input.source.bytes, { ...options, splitInputFile: false })),
  );
  if (!result) tell("the files were not compared, since one cannot be read to its end");
  return statuses.includes(EXIT.failed) ? EXIT.failed : EXIT.ok;
}
