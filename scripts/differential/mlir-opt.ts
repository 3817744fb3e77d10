// Asks mlir-opt about many modules in one process.

import { spawnSync } from "node:child_process";

export interface Answer {
  /** Each as `line:column: message`, with lines counted in its own module. */
  errors: string[];
  /** Empty after an error. */
  output: string;
}

const SEPARATOR = "// -----\n";
const BATCH = 200;
/** mlir-opt hangs on some inputs, which counts as a crash. Processor time is not lost to other work. */
const WITH_TIME_LIMIT = ["-c", 'ulimit -t 3; exec "$0" "$@"'];
const FLAGS = [
  "--split-input-file",
  "--allow-unregistered-dialect",
  "--mlir-disable-threading",
  "--mlir-print-op-on-diagnostic=false",
];

/** Some messages end in a dump of an op, which is not compared. */
export function errorLine(line: number, column: number, message: string): string {
  const wording = (message.split("\n")[0] as string).replace(/(no terminator, has).*/, "$1");
  return `${line}:${column}: ${wording.trimEnd()}`;
}

function askBatch(sources: string[], flags: string[]): (Answer | null)[] {
  // mlir-opt misreads a separator at the very start.
  const chunks = sources.map((source) => source.replace(/\n?$/, "\n"));
  const input = ["//\n", ...chunks].join(SEPARATOR);
  const program = process.env.MLIR_OPT ?? "mlir-opt-22";
  const result = spawnSync("sh", [...WITH_TIME_LIMIT, program, ...FLAGS, ...flags], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, LLVM_DISABLE_SYMBOLIZATION: "1" },
  });
  if (result.error && !result.signal)
    throw new Error(`cannot run ${program}: ${result.error.message}`);
  if (result.signal) {
    if (sources.length === 1) return [null];
    const half = sources.length >> 1;
    return [...askBatch(sources.slice(0, half), flags), ...askBatch(sources.slice(half), flags)];
  }
  const outputs = result.stdout.split(SEPARATOR).slice(1);
  if (outputs.length !== sources.length)
    throw new Error(`${program} failed: ${result.stderr.slice(0, 400)}`);
  const errors = [...result.stderr.matchAll(/^<stdin>:(\d+):(\d+): error: (.*)/gm)];
  let end = 2;
  return chunks.map((chunk, i) => {
    // The lines of the separators around it. An error at its very end is on the second.
    const start = end;
    end = start + chunk.split("\n").length;
    return {
      errors: errors
        .filter(([, line]) => Number(line) > start && Number(line) <= end)
        .map(([, line, column, text]) =>
          errorLine(Number(line) - start, Number(column), `${text}`),
        ),
      output: (outputs[i] as string).trim(),
    };
  });
}

/** Null where mlir-opt crashes. */
export function askMlirOpt(
  sources: string[],
  flags: string[] = [],
  form: "generic" | "custom" = "generic",
): (Answer | null)[] {
  const all = form === "generic" ? ["--mlir-print-op-generic", ...flags] : flags;
  const answers: (Answer | null)[] = [];
  for (let i = 0; i < sources.length; i += BATCH) {
    answers.push(...askBatch(sources.slice(i, i + BATCH), all));
  }
  return answers;
}
