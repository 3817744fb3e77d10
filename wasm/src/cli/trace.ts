import type { Engine, Trace, TraceStep } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { UserError } from "../lit/index.js";
import { printableLine, type Style } from "../shared/index.js";
import { printDiagnostics } from "./diagnostics.js";
import { type Input, readInput } from "./input.js";
import { EXIT, type ExitStatus, paint, plural, print, printJson } from "./output.js";

const STYLES: Record<TraceStep["status"], Style> = {
  passed: "good",
  failed: "error",
  "would-crash": "warning",
  "not-reached": "faint",
  "not-modelled": "warning",
};
const STATUS_WIDTH = 14;

export async function trace(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const { source, options } = input;
  const asJson = args.value("format") === "json";
  const analysis = engine.analyze(source.bytes, options);
  const at = args.value("at");
  if (at === undefined) {
    const whole = engine.trace(source.bytes, options);
    const { count, linear, cached } = analysis.lookups;
    const cost = `${plural(count, "lookup")}: ${plural(cached, "name comparison")} with cached tables, ${linear} with linear scans`;
    if (asJson) printJson({ ...whole, lookups: analysis.lookups });
    else print([...listSteps(whole), cost]);
  } else {
    const offset = findOffset(input, at);
    const left = engine.trace(source.bytes, { ...options, at: offset, order: "traits-first" });
    const right = engine.trace(source.bytes, { ...options, at: offset, order: "op-first" });
    if (asJson) printJson({ "traits-first": left, "op-first": right });
    else print(compareSteps(left, right));
  }
  if (!asJson) printDiagnostics(input, analysis.diagnostics, true);
  return analysis.ok ? EXIT.ok : EXIT.failed;
}

/** LINE alone means the first thing on that line. Columns count bytes, as in diagnostics. */
function findOffset({ source }: Input, place: string): number {
  const [, line, column] = /^([1-9]\d*)(?::([1-9]\d*))?$/.exec(place) ?? [];
  if (!line) throw new UserError(`--at takes LINE or LINE:COLUMN, but got "${place}"`);
  const lines = source.text.split("\n");
  const text = lines[Number(line) - 1];
  if (text === undefined) throw new UserError(`${source.name} has no line ${line}`);
  const start = lines.slice(0, Number(line) - 1).reduce((sum, { length }) => sum + length + 1, 0);
  if (column) return start + Buffer.from(text).toString("utf8", 0, Number(column) - 1).length;
  return start + text.length - text.trimStart().length;
}

function nameOp({ ops }: Trace, index: number): string {
  return printableLine(`${ops[index]?.label}, line ${ops[index]?.line}`);
}

function nameStep(trace: Trace, { name, op, subject }: TraceStep): string {
  return printableLine(name) + (subject === op ? "" : ` (${nameOp(trace, subject)})`);
}

function paintStatus({ status }: TraceStep): string {
  return paint(STYLES[status], status.padEnd(STATUS_WIDTH));
}

function listSteps(trace: Trace): string[] {
  const lines = trace.steps.flatMap((step, index) => [
    ...(step.op === trace.steps[index - 1]?.op ? [] : [paint("strong", nameOp(trace, step.op))]),
    `  ${paintStatus(step)}${nameStep(trace, step)}`,
    ...(step.message === null
      ? []
      : [`  ${" ".repeat(STATUS_WIDTH)}${printableLine(step.message)}`]),
  ]);
  return trace.truncated
    ? [...lines, `The trace stops here, at ${trace.steps.length} steps.`]
    : lines;
}

/** One op's steps in both orders, side by side. A `*` marks the rows that differ. */
function compareSteps(left: Trace, right: Trace): string[] {
  const [first] = left.steps;
  if (!first) return ["No op is verified there."];
  const width =
    left.steps.reduce((most, step) => Math.max(most, nameStep(left, step).length), 0) + 3;
  const cell = (trace: Trace, row: number): string => {
    const step = trace.steps[row];
    return step
      ? paintStatus(step) + nameStep(trace, step).padEnd(width)
      : " ".repeat(STATUS_WIDTH + width);
  };
  const rows = Array.from({ length: Math.max(left.steps.length, right.steps.length) }, (_, row) => {
    const [a, b] = [cell(left, row), cell(right, row)];
    return `${a === b ? " " : "*"} ${a}${b}`.trimEnd();
  });
  const messages = (order: string, { steps }: Trace): string[] =>
    steps.flatMap(({ status, message }) =>
      message === null ? [] : [`${order}, ${status}: ${printableLine(message)}`],
    );
  return [
    paint("strong", nameOp(left, first.op)),
    `  ${"traits-first".padEnd(STATUS_WIDTH + width)}op-first`,
    ...rows,
    ...messages("traits-first", left),
    ...messages("op-first", right),
  ];
}
