// mlir-opt on a string: what `symscope opt` does, and what a RUN line's mlir-opt stands for.

import type { Diagnostic, Engine, Options, Pass, PrintOptions } from "../api/index.js";
import { formatDiagnostics, type NamedText, type Paint } from "../shared/index.js";
import { type Arguments, type FlagTable, UnknownFlagError } from "./flags.js";
import { readPass, readPipeline } from "./passes.js";
import { UserError } from "./user-error.js";

export { UnknownPassError } from "./passes.js";

/** Beside OPTION_FLAGS. */
export const OPT_FLAGS: FlagTable = {
  "symbol-dce": { isPass: true, help: "remove dead symbols" },
  "symbol-privatize": { isPass: true, help: "make symbols private; =exclude=a,b leaves those" },
  "pass-pipeline": {
    value: "PIPELINE",
    help: "those passes at any nesting, as in 'builtin.module(gpu.module(symbol-dce))'",
  },
  "mlir-print-op-generic": { help: "print every op in generic form" },
  "mlir-print-local-scope": { help: "print no aliases and no resources" },
  o: { value: "FILE", help: "where to print; standard output by default" },
};

/** Of the flags that other commands ignore, those that leave the output as it is. */
const HARMLESS_FLAGS = ["mlir-disable-threading", "mlir-print-assume-verified", "verify-roundtrip"];

export interface OptResult {
  /** Whether mlir-opt would exit with 0. False too if something could not be printed. */
  ok: boolean;
  /** The IR, for standard output or the file of `-o`. */
  output: string;
  /** The diagnostics, for standard error. */
  messages: string;
  /** Those with the code "not-printable" say that `output` lacks a chunk that mlir-opt prints. */
  diagnostics: Diagnostic[];
}

function passesOf(args: Arguments): Pass[] {
  const pipeline = args.value("pass-pipeline");
  if (pipeline === undefined)
    return args.passes.map(({ name, options }) => readPass(name, options));
  if (args.passes.length === 0) return readPipeline(pipeline);
  throw new UserError("--pass-pipeline cannot be used with the flags of single passes");
}

/**
 * `args` were read with OPT_FLAGS, and `given` are the engine's options from readSettings. Throws
 * an UnknownFlagError or an UnknownPassError for what Symscope lacks.
 */
export function optOptions(args: Arguments, given: Options): PrintOptions {
  const lacking = args.ignored.find((name) => !HARMLESS_FLAGS.includes(name));
  if (lacking) throw new UnknownFlagError(`--${lacking}`);
  return {
    unknownOps: "reject",
    syntax: "current",
    ...given,
    generic: args.isOn("mlir-print-op-generic") ?? false,
    localScope: args.isOn("mlir-print-local-scope") ?? false,
    passes: passesOf(args),
  };
}

export interface OptInput {
  source: NamedText & { bytes?: Uint8Array };
  /** Where `options.definitions` came from. */
  definitions?: NamedText | undefined;
  options: PrintOptions;
  paint?: Paint;
}

export function runOpt(engine: Engine, input: OptInput): OptResult {
  const printed = engine.print(input.source.bytes ?? input.source.text, input.options);
  // What reads mlir-opt's messages does not expect Symscope's own warnings among them.
  const diagnostics = printed.diagnostics.filter(
    ({ hidden, origin, severity }) => !hidden && (origin === "mlir" || severity === "error"),
  );
  const messages = formatDiagnostics(diagnostics, input);
  return { ok: printed.ok, output: printed.text, messages, diagnostics };
}
