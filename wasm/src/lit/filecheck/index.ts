// LLVM's FileCheck. It works on bytes, which are held in strings, one to a character.

import { decodeText } from "../../api/index.js";
import { Listing, type Paint, printable } from "../../shared/index.js";
import { type Arguments, type FlagTable, UnknownFlagError } from "../flags.js";
import { UserError } from "../user-error.js";
import { type Directive, DirectiveError, type DirectiveOptions, readSteps } from "./directives.js";
import { Budget, Malformed, Unsupported } from "./errors.js";
import { findMismatches, type MatchOptions, type Mismatch } from "./matcher.js";

const NO_EFFECT = "accepted, with no effect";

export const FILECHECK_FLAGS: FlagTable = {
  "check-prefix": { value: "PREFIX", help: "the word that starts a directive; CHECK by default" },
  "check-prefixes": { value: "PREFIX,...", help: "several of them" },
  "comment-prefixes": { value: "PREFIX,...", help: "what hides a line; COM,RUN by default" },
  "allow-unused-prefixes": { help: "let some of the prefixes have no directive" },
  "implicit-check-not": { value: "PATTERN", help: "add a CHECK-NOT around every other match" },
  "input-file": { value: "FILE", help: "the text to match; standard input by default" },
  "allow-empty": { help: "accept an empty input" },
  D: { value: "NAME=TEXT", help: "define a variable, as in -DWIDTH=32" },
  "enable-var-scope": { help: "forget the variables without a $ at each CHECK-LABEL" },
  "strict-whitespace": { help: "tell one run of spaces and tabs from another" },
  "match-full-lines": { help: "make each match cover a whole line" },
  "ignore-case": { help: "take capitals and small letters for the same" },
  "allow-deprecated-dag-overlap": { help: "let CHECK-DAG matches overlap" },
  "dump-input": { value: ["fail", "always", "never"], help: NO_EFFECT },
  "dump-input-filter": {
    value: ["error", "all", "annotation", "annotation-full"],
    help: NO_EFFECT,
  },
  "dump-input-context": { value: "N", help: NO_EFFECT },
  color: { help: NO_EFFECT },
  v: { help: NO_EFFECT },
  vv: { help: NO_EFFECT },
};

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface FileCheckResult {
  /** FileCheck exits with 0, 1 and 2 for the first three. */
  verdict: "matched" | "mismatched" | "malformed" | "unsupported";
  /** For standard error. */
  messages: string;
  /** What Symscope lacks, if the verdict is "unsupported". */
  needs?: string;
  /** Whether the directives would still hold with more lines in the input. */
  toleratesMoreLines?: boolean;
}

const MAX_MISMATCHES_SHOWN = 20;

/** The flags that FileCheck takes from its environment, ahead of its command line. */
export function fileCheckDefaults(): string[] {
  return process.env.FILECHECK_OPTS?.match(/\S+/g) ?? [];
}

export function runFileCheck(
  args: Arguments,
  checkFile: NamedBytes,
  inputFile: NamedBytes,
  paint: Paint = (_, text) => text,
): FileCheckResult {
  const options = readOptions(args);
  const checks = new Text(checkFile, options.strictWhitespace, paint);
  const input = new Text(inputFile, options.strictWhitespace, paint);
  const blame = (origin: Directive["origin"], message: string): string =>
    typeof origin === "number"
      ? checks.show(origin, "error", message)
      : new Text({ name: "command line", bytes: toBytes(origin) }, true, paint).show(
          0,
          "error",
          message,
        );
  const describe = ({ directive, message, notes }: Mismatch): string =>
    blame(directive.origin, message) +
    notes.map((note) => input.show(note.at, "note", note.message)).join("");
  try {
    const steps = readSteps(checks.content, options);
    if (input.content === "" && !args.isOn("allow-empty")) {
      throw new Malformed(`'${asByteString(inputFile.name)}' is empty`);
    }
    const mismatches = findMismatches(steps, input.content, options, new Budget());
    const shown = mismatches.slice(0, MAX_MISMATCHES_SHOWN).map(describe);
    const more = mismatches.length - shown.length;
    return {
      verdict: mismatches.length > 0 ? "mismatched" : "matched",
      messages: shown.join("") + (more > 0 ? `and ${more} more\n` : ""),
      toleratesMoreLines: steps.every(
        ({ before, directive }) => before.length === 0 && standsAlone(directive),
      ),
    };
  } catch (error) {
    const cause = error instanceof DirectiveError ? error.cause : error;
    if (!(cause instanceof Malformed || cause instanceof Unsupported)) throw error;
    const isMalformed = cause instanceof Malformed;
    const message = isMalformed ? cause.message : `this needs ${cause.message}`;
    const messages =
      error instanceof DirectiveError
        ? blame(error.origin, message)
        : `${paint("error", "error:")} ${readable(message)}\n`;
    if (isMalformed) return { verdict: "malformed", messages };
    return { verdict: "unsupported", messages, needs: readable(cause.message) };
  }
}

/** A plain directive whose match means nothing to those after it but a place to start. */
function standsAlone(directive: Directive | undefined): boolean {
  if (directive?.kind !== "PLAIN") return false;
  return "fixed" in directive.pattern || !directive.pattern.hasVariables;
}

function readOptions(args: Arguments): DirectiveOptions & MatchOptions {
  if (args.ignored[0]) throw new UnknownFlagError(`--${args.ignored[0]}`);
  const context = args.values("dump-input-context").find((value) => !/^\d{1,9}$/.test(value));
  if (context) throw new UserError(`--dump-input-context takes a number, but got "${context}"`);
  const isOn = (name: string): boolean => args.isOn(name) ?? false;
  const list = (name: string): string[] => args.values(name).flatMap((value) => value.split(","));
  const comments = list("comment-prefixes");
  return {
    prefixes: [...args.values("check-prefix"), ...list("check-prefixes")].map(asByteString),
    commentPrefixes: comments.length > 0 ? comments.map(asByteString) : ["COM", "RUN"],
    implicitNots: args.values("implicit-check-not").map(asByteString),
    allowUnusedPrefixes: isOn("allow-unused-prefixes"),
    strictWhitespace: isOn("strict-whitespace"),
    matchFullLines: isOn("match-full-lines"),
    ignoreCase: isOn("ignore-case"),
    enableVarScope: isOn("enable-var-scope"),
    allowDagOverlap: isOn("allow-deprecated-dag-overlap"),
    variables: new Map(args.values("D").map(readDefinition)),
  };
}

function readDefinition(definition: string): [string, string] {
  if (definition.startsWith("#")) throw new UnknownFlagError("-D#");
  const [, name, value = ""] = /^(\$?[A-Za-z_]\w*)=(.*)$/s.exec(definition) ?? [];
  if (!name) throw new UserError(`-D takes NAME=TEXT, but got "${definition}"`);
  return [name, asByteString(value)];
}

const asByteString = (text: string): string => Buffer.from(text).toString("latin1");
const toBytes = (byteString: string): Buffer => Buffer.from(byteString, "latin1");
const readable = (byteString: string): string => printable(decodeText(toBytes(byteString)));

/** A file as FileCheck sees it: without CRLF, and with one space for each run of blanks. */
class Text {
  readonly content: string;
  readonly #lines: Listing;

  constructor(
    { name, bytes }: NamedBytes,
    keepsBlanks: boolean,
    private readonly paint: Paint,
  ) {
    const text = Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n");
    this.content = keepsBlanks ? text : text.replace(/[ \t]{2,}|\t/g, " ");
    this.#lines = new Listing({ name, text: this.content });
  }

  /** The message with its place, then the line with a caret. */
  show(at: number, severity: "error" | "note", message: string): string {
    const { content, paint } = this;
    const start = content.slice(0, at).lastIndexOf("\n") + 1;
    const end = content.indexOf("\n", at);
    const before = decodeText(toBytes(content.slice(start, at)));
    const text = before + decodeText(toBytes(content.slice(at, end < 0 ? undefined : end)));
    const column = at - start + 1;
    const range = { from: before.length, to: before.length };
    const excerpt = new Listing({ name: "", text }).excerpt(
      { file: null, line: 1, column, range },
      paint,
    );
    const place = printable(`${this.#lines.name}:${this.#lines.lineAt(at)}:${column}:`);
    const title = `${paint("strong", place)} ${paint(severity, `${severity}:`)} ${readable(message)}`;
    return `${[title, ...excerpt].join("\n")}\n`;
  }
}
