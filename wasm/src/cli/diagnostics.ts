// Diagnostics for a terminal and for GitHub Actions.

import type { Diagnostic, Report } from "../api/index.js";
import { formatDiagnostics, Listing, printable } from "../shared/index.js";
import type { Input } from "./input.js";
import { EXIT, type ExitStatus, paintStderr, plural, print, tell } from "./output.js";

const MAX_OPS_NAMED = 5;

/** On standard error, as mlir-opt prints them. */
export function printDiagnostics(input: Input, diagnostics: Diagnostic[], hidden = false): void {
  process.stderr.write(formatDiagnostics(diagnostics, { ...input, hidden, paint: paintStderr }));
}

/** For commands that work on broken IR too: its errors follow their output, and set the status. */
export function concludeWith(input: Input, report: Report): ExitStatus {
  if (report.ok) return EXIT.ok;
  printDiagnostics(input, report.diagnostics);
  return EXIT.failed;
}

/** Says what was left unchecked, so that silence means that all was checked and is right. */
export function printCoverage({ source }: Input, { coverage, unchecked }: Report): void {
  const names = unchecked.slice(0, MAX_OPS_NAMED).map(({ op }) => op);
  if (unchecked.length > names.length) names.push(`${unchecked.length - names.length} more`);
  const gaps = [
    coverage.loose > 0 && `${coverage.loose} of ${plural(coverage.ops, "op")} read loosely`,
    names.length > 0 && `not checked in full: ${names.join(", ")}`,
  ].filter(Boolean);
  if (gaps.length > 0) tell(`${source.name}: ${gaps.join("; ")}`);
}

/** Workflow commands. They point into the file itself, whatever a loc(...) says. */
export function printAnnotations(input: Input, diagnostics: Diagnostic[], hidden: boolean): void {
  const listings = {
    source: new Listing(input.source),
    definitions: new Listing(input.definitions),
  };
  const annotate = (diagnostic: Diagnostic): string => {
    const listing = listings[diagnostic.input];
    const { severity, code, message, notes, explanation, file, line, column, range } = diagnostic;
    const place = file === null ? { line, col: column } : { line: listing.lineAt(range.from) };
    const title = diagnostic.hidden ? `${code} (hidden)` : code;
    const properties = Object.entries({ file: listing.name, ...place, title }).map(
      ([name, value]) =>
        `${name}=${printable(String(value)).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
    );
    const body = [message, ...notes.map((note) => `note: ${note.message}`), explanation];
    const text = printable(body.filter(Boolean).join("\n")).replace(/[%\r\n]/g, encodeURIComponent);
    return `::${severity === "remark" ? "notice" : severity} ${properties.join(",")}::${text}`;
  };
  print(diagnostics.filter((diagnostic) => hidden || !diagnostic.hidden).map(annotate));
}
