// Diagnostics for a terminal and for GitHub Actions.

import type { Diagnostic, Report } from "../api/index.js";
import {
  describeGaps,
  formatDiagnostics,
  isDefinitionGap,
  Listing,
  printable,
} from "../shared/index.js";
import type { Input } from "./input.js";
import { EXIT, type ExitStatus, paintStderr, plural, print, tell } from "./output.js";

const MAX_OPS_NAMED = 5;

/** On standard error, as mlir-opt prints them. */
export function printDiagnostics(input: Input, diagnostics: Diagnostic[], hidden = false): void {
  const options = { ...input, hidden, paint: paintStderr, omit: leftOut(input) };
  process.stderr.write(formatDiagnostics(diagnostics, options));
}

/** Warnings about the definitions would come again for each input, so they wait to be asked for. */
function leftOut({ showsDefinitionWarnings }: Input): (diagnostic: Diagnostic) => boolean {
  return (diagnostic) => !showsDefinitionWarnings && isDefinitionGap(diagnostic);
}

export function printDefinitionGaps(input: Input, { diagnostics }: Report): void {
  const gaps = describeGaps(diagnostics.filter(leftOut(input)));
  if (gaps.length === 0) return;
  tell(
    `${input.definitions.name}: unchecked: ${gaps.join(", ")}; --definition-warnings lists them`,
  );
}

/** For commands that work on broken IR too: its errors follow their output, and set the status. */
export function concludeWith(input: Input, report: Report): ExitStatus {
  if (report.ok) return EXIT.ok;
  printDiagnostics(input, report.diagnostics);
  return EXIT.failed;
}

/** Says what was left unchecked, so that silence means that all was checked and is right. */
export function printCoverage({ source }: Input, { coverage, unchecked, chunks }: Report): void {
  const fragments = chunks.filter(({ dump }) => dump === "fragment").length;
  const names = unchecked.slice(0, MAX_OPS_NAMED).map(({ op }) => op);
  if (unchecked.length > names.length) names.push(`${unchecked.length - names.length} more`);
  const gaps = [
    coverage.loose > 0 && `${coverage.loose} of ${plural(coverage.ops, "op")} read loosely`,
    names.length > 0 && `not checked in full: ${names.join(", ")}`,
    fragments > 0 &&
      `references out of ${plural(fragments, "fragment")} not checked (symscope timeline follows them)`,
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
    const place =
      file === null
        ? { ...listing.origin(line), col: column }
        : listing.origin(listing.lineAt(range.from));
    const title = diagnostic.hidden ? `${code} (hidden)` : code;
    const properties = Object.entries({ ...place, title }).map(
      ([name, value]) =>
        `${name}=${printable(String(value)).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
    );
    const body = [message, ...notes.map((note) => `note: ${note.message}`), explanation];
    const text = printable(body.filter(Boolean).join("\n")).replace(/[%\r\n]/g, encodeURIComponent);
    return `::${severity === "remark" ? "notice" : severity} ${properties.join(",")}::${text}`;
  };
  const omit = leftOut(input);
  print(diagnostics.filter((each) => (hidden || !each.hidden) && !omit(each)).map(annotate));
}
