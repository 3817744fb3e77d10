// Text for people: diagnostics as mlir-opt prints them, and RUN lines.

import type { Diagnostic, Options, Place } from "../api/index.js";
import { CHOICES } from "../api/index.js";

export type Style = Diagnostic["severity"] | "note" | "strong" | "good" | "faint";
export type Paint = (style: Style, text: string) => string;

export interface NamedText {
  name: string;
  text: string;
  /** If it joins several files: where each begins. */
  parts?: { name: string; firstLine: number }[];
}

export interface FormatOptions {
  source: NamedText;
  /** The text that diagnostics with `input: "definitions"` point into. */
  definitions?: NamedText;
  /** Includes the errors that mlir-opt would not get to. */
  hidden?: boolean;
  omit?(diagnostic: Diagnostic): boolean;
  paint?: Paint;
}

const TAB_STOP = 8;
/** Of a longer line, only this many characters on each side of the caret are shown. */
const EXCERPT_REACH = 400;

function escapeBytes(character: string): string {
  const hex = (byte: number): string => `\\${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return Array.from(new TextEncoder().encode(character), hex).join("");
}

/** Escapes control characters but tab and newline, so that text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/gu, escapeBytes);
}

/** `printable`, for a name that must stay on its line. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, escapeBytes);
}

/** Only a message that quotes an op or a value has lines of its own. Any other newline is from a name. */
function printableMessage(message: string): string {
  const quoting = /^(.*)\n( {2}variable: .*)\n( {2}value: .*)\n()$/s.exec(message);
  return (quoting?.slice(1) ?? [message]).map(printableLine).join("\n");
}

/** The `// RUN:` line that checks a file's markers: by mlir-opt, if it has these options and can read the file. */
export function runLine(options: Options, mlirOptReadsIt = true): string {
  const flags = [options.splitInputFile && "--split-input-file", "--verify-diagnostics"];
  const own = [
    options.order === "op-first" && "--order=op-first",
    options.visibility === "enforce" && "--visibility=enforce",
    (options.syntax === "legacy" || options.syntax === "tolerant") && `--syntax=${options.syntax}`,
    options.definitions?.trim() && "--definitions=%S/definitions.td",
  ].filter(Boolean);
  const traitsFirst = options.order === "traits-first" && "--order=traits-first";
  const unknownOps = options.unknownOps ?? CHOICES.unknownOps[0];
  const words =
    own.length > 0 || !mlirOptReadsIt
      ? ["symscope check %s", ...flags, traitsFirst, ...own, `--unknown-ops=${unknownOps}`]
      : ["mlir-opt %s", ...flags, unknownOps !== "reject" && "--allow-unregistered-dialect"];
  return `// RUN: ${words.filter(Boolean).join(" ")}`;
}

/** Diagnostics as mlir-opt prints them. What Symscope adds is on lines that start `  = symscope`. */
export function formatDiagnostics(
  diagnostics: readonly Diagnostic[],
  { source, definitions = source, hidden = false, omit, paint = (_, text) => text }: FormatOptions,
): string {
  const listings = { source: new Listing(source), definitions: new Listing(definitions) };
  const lines: string[] = [];
  for (const diagnostic of diagnostics) {
    const cause = diagnostic.hiddenBy === null ? undefined : diagnostics[diagnostic.hiddenBy];
    // Pasted text is no mistake in the IR, so what it hides is what the user came for.
    if (diagnostic.hidden && !hidden && cause?.code !== "pasted-text") continue;
    if (omit?.(diagnostic)) continue;
    const escaped = diagnostic.code === "invalid-block" ? printable : printableMessage;
    const listing = listings[diagnostic.input];
    let previous = "";
    for (const entry of [diagnostic, ...diagnostic.notes]) {
      const severity = entry === diagnostic ? diagnostic.severity : "note";
      const where = listing.spell(entry);
      const label = paint(severity, `${severity}:`);
      lines.push(`${paint("strong", `${where}:`)} ${label} ${escaped(entry.message)}`);
      if (where !== previous) lines.push(...listing.excerpt(entry, paint));
      previous = where;
    }
    for (const remark of remarksOn(diagnostic, cause, listing)) {
      lines.push(`  ${paint("note", "= symscope:")} ${printableLine(remark)}`);
    }
  }
  return withoutCommands(lines.map((line) => `${line}\n`).join(""));
}

/** GitHub Actions obeys any line of output that starts with `::`. */
function withoutCommands(text: string): string {
  return text.replace(
    /^([^\S\n]*):(?=:[a-z])/gim,
    (_, blanks: string) => blanks + escapeBytes(":"),
  );
}

function remarksOn(diagnostic: Diagnostic, cause: Diagnostic | undefined, text: Listing): string[] {
  const remarks: string[] = [];
  if (diagnostic.hidden) {
    const where = cause ? `the error at ${text.spell(cause)}` : "an earlier error";
    remarks.push(`hidden: mlir-opt stops at ${where}`);
  } else if (diagnostic.origin === "symscope") {
    remarks.push(`not one of MLIR's diagnostics [${diagnostic.code}]`);
  }
  if (diagnostic.file !== null) {
    remarks.push(`written at ${text.name}:${text.lineAt(diagnostic.range.from)}`);
  }
  if (diagnostic.explanation) remarks.push(diagnostic.explanation);
  return [...remarks, ...diagnostic.fixes.map((fix) => `fix: ${fix.title}`)];
}

/** A text by lines. They are found on first use. */
export class Listing {
  readonly name: string;
  readonly #text: string;
  readonly #parts: NamedText["parts"];
  #starts: number[] | undefined;

  constructor({ name, text, parts }: NamedText) {
    this.#parts = parts;
    this.name = name;
    this.#text = text;
  }

  get #lineStarts(): number[] {
    this.#starts ??= [0, ...Array.from(this.#text.matchAll(/\n/g), (match) => match.index + 1)];
    return this.#starts;
  }

  /** The file that a line of the text comes from, and its number there. */
  origin(line: number): { file: string; line: number } {
    const part = this.#parts?.findLast(({ firstLine }) => firstLine <= line);
    return part ? { file: part.name, line: line - part.firstLine + 1 } : { file: this.name, line };
  }

  /** `file:line:column` */
  spell(place: Place): string {
    const { file, line } = place.file === null ? this.origin(place.line) : place;
    return printableLine(file === "<unknown>" ? `${file}:0` : `${file}:${line}:${place.column}`);
  }

  /** The line, from 1, that holds a UTF-16 offset. */
  lineAt(offset: number): number {
    const starts = this.#lineStarts;
    let [low, high] = [1, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The source line and a caret under the column, or nothing for a place in another file. */
  excerpt({ file, line, range }: Place, paint: Paint): string[] {
    const start = file === null ? this.#lineStarts[line - 1] : undefined;
    if (start === undefined) return [];
    const end = this.#lineStarts[line] ?? this.#text.length;
    const caret = range.from;
    const [from, to] = [
      Math.max(caret - EXCERPT_REACH, start),
      Math.min(caret + EXCERPT_REACH, end),
    ];
    const show = (text: string): string => printable(text.replace(/\r?\n$|^\uFEFF/g, ""));
    const before = (from > start ? "..." : "") + show(this.#text.slice(from, caret));
    const after = show(this.#text.slice(caret, to)) + (to < end ? "..." : "");
    const indent = " ".repeat([...expandTabs(before)].length);
    return [expandTabs(before + after), indent + paint("good", "^")];
  }
}

function expandTabs(line: string): string {
  return line.replace(
    /([^\t]*)\t/g,
    (_, before: string) => before + " ".repeat(TAB_STOP - ([...before].length % TAB_STOP)),
  );
}
