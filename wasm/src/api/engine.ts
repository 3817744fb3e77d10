// The typed API over the runtime: checks arguments, and turns answers into results.

import { applyEdits, applyToBytes } from "./edits.js";
import { decodeText, plainBytes } from "./encoding.js";
import {
  type LogRequest,
  type Method,
  OutOfMemory,
  type Request,
  type Runtime,
} from "./runtime.js";
import type {
  Analysis,
  AnchoredOptions,
  Diagnostic,
  Engine,
  Options,
  Pass,
  Printed,
  Report,
  Rewrite,
  Source,
  SymbolKey,
  TimelineOptions,
  TimelineStep,
} from "./types.js";

type Extras = Pick<Request, "key" | "text" | "at">;
type Edited = Omit<Rewrite, "text" | "bytes"> & { byteRanges: number[] };

function plain(source: Source): Source {
  if (typeof source === "string") return source;
  if (!ArrayBuffer.isView(source))
    throw new TypeError("the source must be a string or a Uint8Array");
  return plainBytes(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
}

function textOf(source: Source): string {
  return typeof source === "string" ? source : decodeText(source);
}

function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} must be a string`);
}

function key(name: string, value: SymbolKey): string {
  if (typeof value === "string" || Number.isInteger(value)) return String(value);
  throw new TypeError(`${name} must be an index or a reference such as "@a::@b"`);
}

function offset(at: number): number {
  if (Number.isInteger(at) && at >= 0) return at;
  throw new TypeError("at must be an offset into the source");
}

/** Words that each start with a tag, as core/rewrite/pipeline.h reads them. */
function spellPass({ name, on = [], exclude = [] }: Pass): string {
  if (name !== "symbol-dce" && name !== "symbol-privatize") {
    throw new TypeError(
      `a pass is "symbol-dce" or "symbol-privatize", not ${JSON.stringify(name)}`,
    );
  }
  const steps = on.map((op) => `/${text("on", op)}\0`);
  const excluded = exclude.map((symbol) => `-${text("exclude", symbol)}\0`);
  return `${steps.join("")}${excluded.join("")}=${name}\0`;
}

function request(
  method: Method,
  source: Source,
  options: AnchoredOptions = {},
  extras: Extras = {},
): Request {
  text("definitions", options.definitions ?? "");
  const anchor = key("anchor", options.anchor ?? "");
  return { method, source: plain(source), options, anchor, ...extras };
}

function outOfMemory(): Diagnostic {
  return {
    severity: "error",
    code: "out-of-memory",
    message: "out of memory: the source needs more than WebAssembly is given here",
    file: null,
    line: 1,
    column: 1,
    range: { from: 0, to: 0 },
    notes: [],
    origin: "symscope",
    hidden: false,
    hiddenBy: null,
    input: "source",
    explanation: null,
    fixes: [],
  };
}

function outOfMemoryReport({ source }: Request): Report {
  return {
    ok: false,
    diagnostics: [outOfMemory()],
    coverage: { ops: 0, loose: 0 },
    unchecked: [],
    syntax: "current",
    chunks: [{ range: { from: 0, to: textOf(source).length }, line: 1, unchecked: null }],
  };
}

function withinMemory<Result>(work: () => Result, otherwise: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfMemory) return otherwise();
    throw error;
  }
}

export function createEngine(runtime: Runtime): Engine {
  /** An answer with no place for a diagnostic can only throw. */
  const orThrow = <Answer>(work: () => Answer): Answer =>
    withinMemory(work, () => {
      throw new RangeError(outOfMemory().message);
    });
  const ask = <Answer>(question: Request): Answer => orThrow(() => runtime.ask<Answer>(question));

  function readLog<Answer>(
    log: Source,
    options: TimelineOptions = {},
    extras: Partial<LogRequest> = {},
  ): Answer | null {
    text("definitions", options.definitions ?? "");
    const folders = (options.folders ?? []).map((folder) => `${text("folders", folder)}\0`);
    const { onProgress } = options;
    const question = { source: plain(log), text: folders.join(""), options, onProgress, ...extras };
    return orThrow(() => runtime.readLog<Answer>(question));
  }

  function rewrite(method: Method, source: Source, options?: Options, extras?: Extras): Rewrite {
    const { ok, edits, byteRanges, diagnostics } = withinMemory(
      () => runtime.ask<Edited>(request(method, source, options, extras)),
      () => ({ ok: false, edits: [], byteRanges: [], diagnostics: [outOfMemory()] }),
    );
    const result = { ok, text: applyEdits(textOf(source), edits), edits, diagnostics };
    return typeof source === "string"
      ? result
      : { ...result, bytes: applyToBytes(source, edits, byteRanges) };
  }

  function analyze(question: Request): Analysis {
    const [report, data] = withinMemory(
      () => runtime.analyze(question),
      (): ReturnType<Runtime["analyze"]> => [
        outOfMemoryReport(question),
        { tables: [], symbols: [], uses: [], lookups: { count: 0, linear: 0, cached: 0 } },
      ],
    );
    if (!data) throw new RangeError(`the anchor ${question.anchor} is not a symbol table`);
    return { ...report, ...data };
  }

  return {
    check(source, options) {
      const question = request("check", source, options);
      return withinMemory(
        () => runtime.ask(question),
        () => outOfMemoryReport(question),
      );
    },
    analyze: (source, options) => analyze(request("check", source, options)),
    trace(source, options) {
      const at = options?.at === undefined ? undefined : offset(options.at);
      return ask(request("trace", source, options, { at }));
    },
    explainSymbol: (source, symbol, options) =>
      ask(request("explainSymbol", source, options, { key: key("symbol", symbol) })),
    explainUse: (source, use, options) =>
      ask(request("explainUse", source, options, { key: key("use", use) })),
    callGraph: (source, options) => ask(request("callGraph", source, options)),
    complete: (source, at, options) =>
      ask(request("complete", source, options, { at: offset(at) })),
    describeOp: (source, at, options) =>
      ask(request("describeOp", source, options, { at: offset(at) })),
    dce: (source, options) => rewrite("dce", source, options),
    privatize(source, options) {
      const excluded = (options?.exclude ?? []).map((name) => `${text("exclude", name)}\0`);
      return rewrite("privatize", source, options, { text: excluded.join("") });
    },
    rename(source, symbol, newName, options) {
      const extras = { key: key("symbol", symbol), text: text("newName", newName) };
      return rewrite("rename", source, options, extras);
    },
    setVisibility(source, symbol, visibility, options) {
      const extras = { key: key("symbol", symbol), text: text("visibility", visibility) };
      return rewrite("setVisibility", source, options, extras);
    },
    reduce: (source, options) => rewrite("reduce", source, options),
    updateMarkers: (source, options) => rewrite("updateMarkers", source, options),
    timeline: (log, options) => ({ steps: readLog<TimelineStep[]>(log, options) ?? [] }),
    moduleAt(log, step, options) {
      if (!Number.isInteger(step) || step < 0) throw new TypeError("step must index the steps");
      return readLog<string>(log, options, { step });
    },
    diff(before, after, options) {
      const steps = readLog<TimelineStep[]>(before, options, { text: plain(after), isPair: true });
      const isRead = steps?.every(({ dump }) => dump === "module");
      return steps?.[1] && isRead ? { changes: steps[1].changes } : null;
    },
    wantsSplit(source) {
      // Most texts have no run of dashes, and need not be copied in to be told so.
      if (typeof source === "string" && !source.includes("-----")) return false;
      return ask(request("wantsSplit", "", {}, { text: plain(source) }));
    },
    spellName: (name) => ask(request("spellName", "", {}, { text: text("name", name) })),
    print(source, options) {
      const key = (["generic", "localScope", "spans"] as const)
        .filter((name) => options?.[name])
        .join(" ");
      const passes = (options?.passes ?? []).map(spellPass).join("");
      return withinMemory(
        () => runtime.ask<Printed>(request("print", source, options, { key, text: passes })),
        () => ({ ok: false, text: "", diagnostics: [outOfMemory()] }),
      );
    },
  };
}
