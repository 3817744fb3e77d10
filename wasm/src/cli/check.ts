import type { Engine, Report } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { UserError } from "../lit/index.js";
import { LinkError } from "../shared/index.js";
import {
  printAnnotations,
  printCoverage,
  printDefinitionGaps,
  printDiagnostics,
} from "./diagnostics.js";
import { type Input, readInput } from "./input.js";
import { EXIT, type ExitStatus, plural, printJson, tell } from "./output.js";

export async function check(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const format = args.value("format") ?? "text";
  const showHidden = args.isOn("all") ?? false;
  const reports: (Report & { file: string })[] = [];
  const summarised = new Set<string>();
  const problems = new Set<string>();
  for (const operand of args.operands) {
    try {
      const input = await readInput(engine, args, operand);
      const report = engine.check(input.source.bytes, input.options);
      if (args.isOn("werror")) turnWarningsIntoErrors(report);
      if (format === "text") printText(input, report, showHidden);
      if (format === "github") printAnnotations(input, report.diagnostics, showHidden);
      if (format !== "json" && !summarised.has(input.definitions.text))
        printDefinitionGaps(input, report);
      if (format !== "json") printCoverage(input, report);
      summarised.add(input.definitions.text);
      reports.push({ file: input.source.name, ...report });
    } catch (error) {
      // One file that cannot be read does not keep the others from being checked.
      if (!(error instanceof UserError || error instanceof LinkError)) throw error;
      problems.add(error.message);
    }
  }
  if (format === "json") printJson(reports);
  for (const problem of problems) tell(problem);
  if (problems.size > 0) return EXIT.wrongCall;
  return reports.every(({ ok }) => ok) ? EXIT.ok : EXIT.failed;
}

function turnWarningsIntoErrors(report: Report): void {
  for (const diagnostic of report.diagnostics) {
    if (diagnostic.severity !== "warning") continue;
    diagnostic.severity = "error";
    report.ok = false;
  }
}

function printText(input: Input, { diagnostics }: Report, showHidden: boolean): void {
  printDiagnostics(input, diagnostics, showHidden);
  const hidden = diagnostics.filter(
    ({ hiddenBy, hidden }) => hidden && diagnostics[hiddenBy ?? -1]?.code !== "pasted-text",
  ).length;
  if (showHidden || hidden === 0) return;
  tell(
    `${input.source.name}: --all shows ${plural(hidden, "more error")} that mlir-opt does not reach`,
  );
}
