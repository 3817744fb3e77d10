// Every command, with what `--help` says of it.

import type { Engine } from "../api/index.js";
import {
  type Arguments,
  FILECHECK_FLAGS,
  type Flag,
  type FlagTable,
  fileCheckDefaults,
  OPT_FLAGS,
  OPTION_FLAGS,
} from "../lit/index.js";
import { check } from "./check.js";
import { explain } from "./explain.js";
import { filecheck } from "./filecheck.js";
import { graph } from "./graph.js";
import { importRecords } from "./import.js";
import { opt } from "./opt.js";
import type { ExitStatus } from "./output.js";
import { link, open, serve } from "./page.js";
import { dce, privatize, reduce, rename, setVisibility } from "./rewrite.js";
import { DEFAULT_URL } from "./server.js";
import { calls, symbols } from "./symbols.js";
import { test } from "./test.js";
import { diff, timeline } from "./timeline.js";
import { trace } from "./trace.js";

export interface Command {
  name: string;
  /** One that ends in "..." may be repeated, and one in brackets may be left out. */
  operands: string[];
  summary: string;
  /** What follows the command's name. */
  example: string;
  /** Its own flags. A command that reads IR also takes the engine's options. */
  flags: FlagTable;
  /** What to add to the error about a flag that it lacks. */
  flagHint?: string;
  /** Flags to read ahead of the command line's. */
  defaults?(): string[];
  run(engine: Engine, args: Arguments): Promise<ExitStatus>;
}

const formats = (...value: string[]): Flag => ({ value, help: "what to print" });
const format = formats("text", "json");
const anchor: Flag = {
  value: "@TABLE",
  help: "the table that the pass runs on; the root by default",
};
const write: Flag = { help: "replace the file, keeping its encoding and line ends" };
const port: Flag = { value: "N", help: "the port to listen on; 0 picks a free one" };
const solutions: Flag = { help: "put the lessons' solutions in the link" };
/** What a link would say of a learner's work, and a file cannot. */
const WORK_FLAGS: FlagTable = Object.fromEntries(
  Object.entries({ ...OPTION_FLAGS, anchor }).filter(
    ([name]) => name !== "strict" && name !== "verify-diagnostics",
  ),
);

export const COMMANDS: Command[] = [
  {
    name: "check",
    operands: ["FILE..."],
    summary: "Parse and verify, and print diagnostics as mlir-opt does",
    example: "--split-input-file --all a.mlir b.mlir",
    flags: {
      format: formats("text", "json", "github"),
      all: { help: "also print the errors that mlir-opt does not reach" },
      "definition-warnings": {
        help: "list what the definitions leave unchecked, in place of a summary",
      },
      werror: { help: "treat warnings as errors" },
    },
    run: check,
  },
  {
    name: "test",
    operands: ["PATH..."],
    summary: "Run .mlir files as lit would, with their markers and CHECK lines",
    example: "tests/",
    flags: {
      format,
      update: { help: "rewrite the markers of the tests that fail" },
      strict: { help: "fail the files that would be skipped, or only have their input verified" },
    },
    run: test,
  },
  {
    name: "filecheck",
    operands: ["CHECKS"],
    summary: "Stand in for FileCheck: match standard input against a file's CHECK lines",
    example: "checks.txt --check-prefix DCE < a.mlir",
    flags: FILECHECK_FLAGS,
    defaults: fileCheckDefaults,
    run: filecheck,
  },
  {
    name: "opt",
    operands: ["[FILE]"],
    summary: "Stand in for mlir-opt: verify, run the symbol passes, and print the IR",
    example: "a.mlir --allow-unregistered-dialect --symbol-dce --mlir-print-op-generic",
    flags: OPT_FLAGS,
    flagHint: "the only passes are symbol-dce and symbol-privatize",
    run: opt,
  },
  {
    name: "import",
    operands: ["RECORDS.json..."],
    summary: "Turn the output of llvm-tblgen --dump-json into definitions",
    example: "toy.json > toy.td",
    flags: {},
    run: importRecords,
  },
  {
    name: "symbols",
    operands: ["FILE"],
    summary: "Print the tree of symbols, with visibility and liveness",
    example: "a.mlir --anchor @lib",
    flags: { format, anchor },
    run: symbols,
  },
  {
    name: "explain",
    operands: ["FILE", "REFERENCE"],
    summary: "Say how a reference is looked up, and why its symbol is live or dead",
    example: "a.mlir @lib::@helper",
    flags: { format, anchor },
    run: explain,
  },
  {
    name: "calls",
    operands: ["FILE"],
    summary: "Print callers, callees and recursive groups",
    example: "a.mlir --format json",
    flags: { format },
    run: calls,
  },
  {
    name: "graph",
    operands: ["FILE"],
    summary: "Draw the symbol graph",
    example: "a.mlir > a.svg",
    flags: {
      format: formats("svg", "dot", "mermaid"),
      anchor,
      around: { value: "@SYMBOL", help: "draw only this symbol and its neighbours" },
      depth: { value: "N", help: "how many references away from it to go; 1 by default" },
      timeout: { value: "SECONDS", help: "how long the layout of an SVG may take; 10 by default" },
    },
    run: graph,
  },
  {
    name: "trace",
    operands: ["FILE"],
    summary: "Print the verifier's steps in order",
    example: "a.mlir --at 3",
    flags: {
      format,
      at: { value: "LINE[:COLUMN]", help: "only the op there, in both orders side by side" },
    },
    run: trace,
  },
  {
    name: "timeline",
    operands: ["LOG", "[SYMBOL]"],
    summary: "Say what each pass in a log of IR dumps did to the symbols, or to one",
    example: "passes.log @helper",
    flags: { format },
    run: timeline,
  },
  {
    name: "diff",
    operands: ["OLD_FILE", "NEW_FILE"],
    summary: "Compare the symbols of two files",
    example: "a.mlir c.mlir",
    flags: { format },
    run: diff,
  },
  {
    name: "dce",
    operands: ["FILE"],
    summary: "Remove dead symbols, as --symbol-dce does",
    example: "a.mlir --write",
    flags: { write, anchor },
    run: dce,
  },
  {
    name: "privatize",
    operands: ["FILE"],
    summary: "Make symbols private, as --symbol-privatize does",
    example: "a.mlir --exclude main",
    flags: {
      write,
      anchor,
      exclude: { value: "NAME,...", help: "the symbols to leave as they are" },
    },
    run: privatize,
  },
  {
    name: "rename",
    operands: ["FILE", "SYMBOL", "NAME"],
    summary: "Rename a symbol and every reference to it",
    example: "a.mlir @lib::@helper square",
    flags: { write },
    run: rename,
  },
  {
    name: "set-visibility",
    operands: ["FILE", "SYMBOL", "VISIBILITY"],
    summary: "Make a symbol public, private or nested",
    example: "a.mlir @lib::@helper nested",
    flags: { write },
    run: setVisibility,
  },
  {
    name: "reduce",
    operands: ["FILE"],
    summary: "Shrink the IR to a small repro of its first error",
    example: "b.mlir > repro.mlir",
    flags: { write },
    run: reduce,
  },
  {
    name: "grade",
    operands: ["LESSON", "SUBMISSION..."],
    summary: "Say which goals of a lesson each file, folder or share link meets",
    example: "lesson.yaml homework/ --format csv",
    flags: {
      format: formats("text", "csv", "json"),
      lesson: { value: "N", help: "which lesson of a course to grade, from 1" },
      ...WORK_FLAGS,
    },
    // The libraries that read lessons would slow down the start of every other command.
    run: async (engine, args) => (await import("./grade.js")).grade(engine, args),
  },
  {
    name: "link",
    operands: ["FILE..."],
    summary: "Print a share link that holds the IR and the options, or the lessons of .yaml files",
    example: "a.mlir --base https://example.org/symscope/",
    flags: {
      base: { value: "URL", help: `where the page is hosted; ${DEFAULT_URL} by default` },
      anchor,
      solutions,
    },
    run: link,
  },
  {
    name: "open",
    operands: ["FILE..."],
    summary: "Serve the playground with a file loaded, or the lessons of .yaml files",
    example: "a.mlir",
    flags: { port, anchor, solutions },
    run: open,
  },
  {
    name: "serve",
    operands: [],
    summary: "Serve the playground on loopback and print its URL",
    example: "--port 8080",
    flags: { port },
    run: serve,
  },
];

export function readsIr({ operands }: Command): boolean {
  return operands.some((operand) => /FILE|PATH|LOG/.test(operand));
}

export function flagsOf(command: Command): FlagTable {
  const { flags } = command;
  return readsIr(command) ? { ...flags, ...OPTION_FLAGS, ...flags } : flags;
}
