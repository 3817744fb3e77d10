// The programs that read IR: mlir-opt and drivers like it, `symscope check` and `symscope opt`.

import type { Diagnostic, Engine, Options, PrintOptions, Report } from "../../api/index.js";
import { plainBytes } from "../../api/index.js";
import { formatDiagnostics } from "../../shared/index.js";
import { type ChunkResult, judgeChunks, outcomeOf, type Run, skipReason } from "../chunks.js";
import { Arguments, type FlagTable, OPTION_FLAGS, readSettings, type Settings } from "../flags.js";
import { OPT_FLAGS, optOptions, runOpt, UnknownPassError } from "../opt.js";
import { needs, type Outcome, PASSED, skipped, worstOf } from "../outcome.js";
import { decodeFile, isBytecode, type TextFile } from "../text-file.js";
import { type SortedFlags, sortFlags } from "./driver-flags.js";
import { type Call, type Environment, type Execution, open, readingFlags } from "./program.js";
import { exactBytesOf, once, Stop, type Stream } from "./streams.js";

const DRIVER_FLAGS: FlagTable = { ...OPTION_FLAGS, ...OPT_FLAGS };
const CHECK_FLAGS: FlagTable = {
  ...OPTION_FLAGS,
  o: { value: "FILE", help: "has no effect" },
  all: { help: "changes only what is printed" },
};
/** mlir-opt quotes no op under these, since there is none yet. */
const PARSER_CODE = /^(?:syntax-error|undefined-(?:value|block|alias))$/;

/** An error in the definitions. It fails the file, whatever the RUN line does with failures. */
export class DefinitionsError extends Error {
  constructor(readonly details: string) {
    super("the definitions have an error");
  }
}

export function checkDefinitions({ engine, paint }: Environment, settings: Settings): void {
  const text = settings.options.definitions;
  if (!text) return;
  const { ok, diagnostics } = engine.check("", { definitions: text });
  if (ok) return;
  const source = settings.definitions ?? { name: "<definitions>", text };
  throw new DefinitionsError(formatDiagnostics(diagnostics, { source, paint }));
}

interface Job extends Settings {
  source: TextFile;
  isTest: boolean;
  options: PrintOptions;
  /** The real program may verify dialects that MLIR 22 lacks, in generic form too. */
  mayKnowMore?: boolean;
}

function prepare(call: Call, args: Arguments, options: PrintOptions, given: Settings): Job {
  const { files, overrides, stdinPath } = call;
  const [operand = "-", extra] = args.operands;
  if (extra !== undefined) throw new Stop(needs(`another input, ${files.nameOf(extra)}`));
  const path = operand === "-" ? stdinPath : operand;
  const settings = {
    options: { ...options, ...overrides.options },
    definitions: overrides.definitions ?? given.definitions,
  };
  checkDefinitions(call, settings);
  const bytes = exactBytesOf(open(call, operand));
  if (isBytecode(bytes)) throw new Stop(needs("a reader of MLIR bytecode"));
  const source = decodeFile(path === undefined ? "<stdin>" : files.nameOf(path), bytes);
  return { ...settings, source, isTest: path !== undefined && files.isTest(path) };
}

function errorsAmong(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.filter(({ severity, hidden }) => severity === "error" && !hidden);
}

function runOf({ paint }: Environment, job: Job, chunks: ChunkResult[], lacksPass = false): Run {
  const { source, definitions, options } = job;
  const describe = (errors: Diagnostic[]): string =>
    formatDiagnostics(errors, { source, definitions, paint });
  return { options, chunks, lacksPass, describe };
}

/** What `symscope check` does, and what a file without RUN lines gets. */
export function verify(environment: Environment, job: Job): Run {
  const { chunks, diagnostics } = environment.engine.check(job.source.bytes, job.options);
  return runOf(environment, job, judgeChunks(chunks, errorsAmong(diagnostics)));
}

export function symscopeCheck(call: Call): Execution {
  const args = new Arguments(call.words, CHECK_FLAGS);
  const given = readSettings(args);
  const job = prepare(call, args, given.options, given);
  const run = verify(call, job);
  return {
    outcome: { ...outcomeOf(run), isOwn: false },
    stderr: () => needs("the messages of symscope check"),
    run: job.isTest ? run : undefined,
  };
}

export function symscopeOpt(call: Call): Execution {
  const args = new Arguments(call.words, DRIVER_FLAGS);
  const given = readSettings(args);
  const job = prepare(call, args, optOptions(args, given.options), given);
  return optimize(call, args, job, { words: [], quotesOps: false });
}

/** Any dialect's own driver takes mlir-opt's flags: circt-opt, iree-opt and so on. */
export function driver(call: Call): Execution {
  const isMlirOpt = /^mlir-opt(?:-\d+)?$/.test(call.name);
  const flags = sortFlags(call.words, isMlirOpt);
  const args = readingFlags(call, () => new Arguments(flags.words, DRIVER_FLAGS));
  const given = readSettings(args);
  const reading: Options = isMlirOpt
    ? { unknownOps: "reject", syntax: "current", ...given.options }
    : { unknownOps: "read", syntax: "auto", ...given.options };
  const options = readingFlags(call, () => {
    try {
      return flags.pass ? reading : optOptions(args, reading);
    } catch (error) {
      if (!(error instanceof UnknownPassError)) throw error;
      flags.pass = `the pass ${error.pass}`;
      return reading;
    }
  });
  const job = prepare(call, args, options, given);
  if (plainBytes(job.source.bytes).length !== job.source.bytes.length) {
    throw new Stop(needs(`a file without a byte order mark, which ${call.name} cannot read`));
  }
  const mayKnowMore = !isMlirOpt && !call.overrides.options.unknownOps;
  const execution = optimize(call, args, { ...job, mayKnowMore }, flags);
  // Its unknown flag may be one that changes how it reads.
  if (!isMlirOpt && flags.pass && execution.outcome.status === "failed") {
    throw new Stop(needs(flags.pass));
  }
  return execution;
}

function optimize(call: Call, args: Arguments, job: Job, flags: SortedFlags): Execution {
  const { engine, files } = call;
  const { source, options } = job;
  const print = once(() => runOpt(engine, job));
  const report = engine.check(source.bytes, options);
  const diagnostics = options.passes?.length ? print().diagnostics : report.diagnostics;
  const errors = errorsAmong(diagnostics).filter(({ code }) => code !== "not-printable");
  const chunks = judgeChunks(report.chunks, errors, flags.pass !== undefined);
  if (job.mayKnowMore) skipUnknownDialects(engine, job, report, chunks);
  const run = runOf(call, job, chunks, flags.pass !== undefined);
  const gap = flags.pass ? { ...needs(flags.pass), lacksPass: true } : refusalOf(engine, job);
  const outcome = worstOf([gap, outcomeOf(run)]);

  // Only a run that is followed in full has outputs to speak of.
  const doubt = worstOf([gap, ...chunks.map(doubtAbout)]);
  const output: Stream = () => {
    if (doubt !== PASSED) return doubt;
    if (flags.changesOutput) return needs(flags.changesOutput);
    const refusal = print().diagnostics.find(({ code }) => code === "not-printable");
    return refusal ? skipped(refusal.message) : { bytes: Buffer.from(print().output) };
  };
  const stderr: Stream = () => {
    if (doubt !== PASSED) return doubt;
    if (flags.changesMessages) return needs(flags.changesMessages);
    return messagesOf(call, args, job, diagnostics, flags.quotesOps);
  };
  const execution = { outcome, stderr, run: job.isTest ? run : undefined };
  const target = args.value("o") ?? "-";
  if (target === "-") return { ...execution, stdout: output };
  const hasFailed = outcome.status === "failed";
  files.write(target, hasFailed ? () => needs("the file of a run that failed") : output);
  return execution;
}

function doubtAbout(chunk: ChunkResult): Outcome {
  if (chunk.unchecked !== null) return skipped(skipReason(chunk));
  const own = chunk.errors.find(({ origin }) => origin === "symscope");
  return own ? skipped(own.message) : PASSED;
}

/** A pass that Symscope declines to run on this IR. Comparing the markers would hide that. */
function refusalOf(engine: Engine, { source, options }: Job): Outcome {
  if (!options.passes?.length) return PASSED;
  const { diagnostics } = engine.print(source.bytes, { ...options, verifyDiagnostics: false });
  const refusal = diagnostics.find(({ code }) => code === "rewrite-refused");
  return refusal ? skipped(refusal.message) : PASSED;
}

/** Skips the chunks that hold only because dialects that Symscope lacks are let through. */
function skipUnknownDialects(
  engine: Engine,
  job: Job,
  report: Report,
  chunks: ChunkResult[],
): void {
  const messagesByChunk = ({ diagnostics }: Report): string[] =>
    judgeChunks(report.chunks, errorsAmong(diagnostics)).map(({ errors }) =>
      errors.map(({ message }) => message).join("\n"),
    );
  const lenient = messagesByChunk(report);
  const strict = messagesByChunk(
    engine.check(job.source.bytes, { ...job.options, unknownOps: "reject" }),
  );
  for (const [index, chunk] of chunks.entries()) {
    if (chunk.status !== "passed" || lenient[index] === strict[index]) continue;
    chunk.status = "skipped";
    chunk.unchecked = "a dialect that MLIR 22 lacks";
  }
}

/** Standard error, as far as Symscope knows it. */
function messagesOf(
  call: Call,
  args: Arguments,
  { source, options }: Job,
  diagnostics: Diagnostic[],
  quotesOps: boolean,
): ReturnType<Stream> {
  const shown = diagnostics.filter(({ origin, hidden }) => origin === "mlir" && !hidden);
  const [operand = "-"] = args.operands;
  const name = operand === "-" ? "<stdin>" : operand;
  const text = formatDiagnostics(shown, { source: { ...source, name } });
  // mlir-opt reports unmet markers even when it was not asked to compare them.
  if (!options.verifyDiagnostics && /expected-(?:error|note|remark|warning)/.test(source.text)) {
    return needs(`what ${call.name} says of markers without --verify-diagnostics`);
  }
  const mayQuote = quotesOps && !options.verifyDiagnostics;
  return {
    bytes: Buffer.from(text.replace(/^ {2}= symscope: .*\n/gm, "")),
    lacksLines: mayQuote && shown.some(({ code }) => !PARSER_CODE.test(code)),
  };
}
