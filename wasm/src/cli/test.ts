import type { Engine } from "../api/index.js";
import {
  type Arguments,
  decodeFile,
  type FileResult,
  findTestFiles,
  outcomeOf,
  readSettings,
  replaceTextFile,
  runFileTest,
  type Settings,
  type TextFile,
  UserError,
} from "../lit/index.js";
import { printable, type Style } from "../shared/index.js";
import { isFile, readInput } from "./input.js";
import { EXIT, type ExitStatus, paint, plural, print, printJson, write } from "./output.js";

/** In the order of the summary. */
const LABELS = {
  passed: ["good", "PASS"],
  failed: ["error", "FAIL"],
  skipped: ["warning", "SKIP"],
  "input-verified": ["warning", "INPUT VERIFIED"],
  updated: ["note", "UPDATED"],
} satisfies Record<string, [Style, string]>;

/** An item of `--format json`. */
interface Verdict {
  file: string;
  status: keyof typeof LABELS;
  reason: string | null;
  details: string;
}

export async function test(engine: Engine, args: Arguments): Promise<ExitStatus> {
  if (args.isOn("update") && !args.operands.every(isFile)) {
    throw new UserError("--update needs files, not standard input or a link");
  }
  const operands = [
    ...findTestFiles(args.operands.filter(isFile)),
    ...args.operands.filter((operand) => !isFile(operand)),
  ];
  const { definitions } = readSettings(args);
  const isJson = args.value("format") === "json";
  const verdicts: Verdict[] = [];
  for (const operand of operands) {
    const { source, options } = await readInput(engine, args, operand);
    // Here --strict fails whatever would be skipped, which takes in every unchecked op.
    const { strict: _, ...lenient } = options;
    const verdict = testFile(engine, source, { options: lenient, definitions }, args);
    verdicts.push(verdict);
    if (!isJson) printVerdict(verdict, `[${verdicts.length}/${operands.length}]`);
  }
  if (isJson) printJson(verdicts);
  else print([summarize(verdicts, args.isOn("update") ?? false)]);
  return verdicts.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.ok;
}

function printVerdict({ file, status, reason, details }: Verdict, progress: string): void {
  const [style, label] = LABELS[status];
  const title = printable(reason ? `${file}: ${reason}` : file).replaceAll("\n", " ");
  print([`${progress} ${paint(style, label)} ${title}`]);
  write(details);
}

function summarize(verdicts: Verdict[], updates: boolean): string {
  const shares = Object.keys(LABELS).flatMap((status) => {
    const count = verdicts.filter((verdict) => verdict.status === status).length;
    const isShown = status === "updated" ? updates : status !== "input-verified" || count > 0;
    return isShown ? `${count} ${status.replace("-", " ")}` : [];
  });
  return `${plural(verdicts.length, "file")}: ${shares.join(", ")}`;
}

function testFile(engine: Engine, file: TextFile, settings: Settings, args: Arguments): Verdict {
  const colours = args.value("format") === "json" ? undefined : paint;
  const verdictOf = (result: FileResult, isUpdated: boolean): Verdict => {
    const { status, reason = null, details = "" } = result;
    if (args.isOn("strict") && status !== "passed") {
      return { file: file.name, status: "failed", reason, details };
    }
    if (isUpdated) return { file: file.name, status: "updated", reason: null, details };
    return { file: file.name, status, reason, details };
  };
  const result = runFileTest(engine, file, settings, colours);
  try {
    const updated = args.isOn("update") && update(engine, file, settings, result);
    return updated ? verdictOf(updated, true) : verdictOf(result, false);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { file: file.name, status: "failed", reason: error.message, details: "" };
  }
}

/** The file is left alone unless new markers mend it, for each of its RUN lines. */
function update(
  engine: Engine,
  file: TextFile,
  settings: Settings,
  { runs }: FileResult,
): FileResult | undefined {
  const run = runs.find(
    (each) => each.options.verifyDiagnostics && outcomeOf(each).status === "failed",
  );
  // Some of its markers may be for the pass.
  if (!run || run.lacksPass) return undefined;
  const { bytes = file.bytes } = engine.updateMarkers(file.bytes, run.options);
  const result = runFileTest(engine, decodeFile(file.name, bytes), settings);
  if (result.status === "failed") return undefined;
  replaceTextFile(file, bytes);
  return result;
}
