import type { Engine } from "../api/index.js";
import { type Imported, Importer, NotRecords, RecordFile } from "../importer/index.js";
import { type Arguments, attempt, readTextFile, UserError } from "../lit/index.js";
import { describeGaps, formatDiagnostics, VERSION_STATEMENT } from "../shared/index.js";
import { EXIT, type ExitStatus, paintStderr, plural, tell, write } from "./output.js";

function readRecords(path: string): RecordFile {
  const { text } = readTextFile(path);
  try {
    return new RecordFile(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof NotRecords)) throw error;
    throw new UserError(`${path} is not the output of llvm-tblgen --dump-json`);
  }
}

/** The records also hold all that the dialect's files include, and the engine has MLIR's part. */
function isBuiltIn(engine: Engine, dialect: string, op: string | undefined): boolean {
  const source = `${JSON.stringify(op ?? `${dialect}.op`)}() : () -> ()`;
  const options = { unknownOps: "reject" } as const;
  if (op) return (engine.describeOp(source, 0, options)?.level ?? "unknown") !== "unknown";
  return !engine
    .check(source, options)
    .diagnostics.some(({ message }) => message.includes("unregistered dialect"));
}

function importAll(engine: Engine, paths: string[]): Imported {
  const files = paths.map(readRecords);
  return attempt("import the records", () =>
    new Importer(files).import((dialect, op) => !isBuiltIn(engine, dialect, op)),
  );
}

export async function importRecords(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const { text: body, ops, values, gaps } = importAll(engine, args.operands);
  if (ops + values === 0) {
    throw new UserError("the records define no op, type or attribute that MLIR 22 lacks");
  }
  const text = `${VERSION_STATEMENT}\n${body}`;
  const { ok, diagnostics } = engine.check("", { definitions: text });
  write(text);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  process.stderr.write(
    formatDiagnostics(errors, { source: { name: "<stdout>", text }, paint: paintStderr }),
  );
  const ofValues = Array.from(gaps, ([kind, names]) => plural(names.size, kind));
  const unchecked = [...describeGaps(diagnostics), ...ofValues].join(", ");
  tell(
    `imported ${plural(ops, "op")} and ${values} ${values === 1 ? "type or attribute" : "types and attributes"}; ` +
      (unchecked ? `unchecked: ${unchecked}` : "nothing stays unchecked"),
  );
  return ok ? EXIT.ok : EXIT.failed;
}
