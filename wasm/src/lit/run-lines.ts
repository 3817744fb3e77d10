// Reads the `RUN:` lines of a lit-style test. Nothing in them is ever executed.

import { basename, dirname } from "node:path";
import type { Engine } from "../api/index.js";
import type { NamedText } from "../shared/index.js";
import { Arguments, type FlagTable, OPTION_FLAGS, readSettings, type Settings } from "./flags.js";
import { UserError } from "./user-error.js";

export interface TestPlan {
  /** The file is checked once with each. */
  runs: Settings[];
  /** Why the file cannot be run. */
  obstacle?: string;
  /** Whether it also has its printed IR matched, which Symscope does not do. */
  usesFileCheck?: boolean;
}

const RUN_FLAGS: FlagTable = {
  ...OPTION_FLAGS,
  o: { value: "FILE", help: "where mlir-opt prints" },
  all: { help: "changes only what is printed" },
};

export function planTest(engine: Engine, { name, text }: NamedText): TestPlan {
  if (/^[ \t]*\/\/+[ \t]*XFAIL:/m.test(text)) return { runs: [], obstacle: "is marked XFAIL" };
  const pipelines = commandsOf(text).map((command) => splitPipeline(command, name));
  if (pipelines.length === 0) {
    return { runs: [{ options: { splitInputFile: engine.wantsSplit(text) } }] };
  }
  const isFileCheck = ([program]: string[]): boolean => program === "FileCheck";
  const tools = pipelines.flat().filter((words) => !isFileCheck(words));
  const obstacle = tools.map((words) => obstacleIn(words, name)).find(Boolean);
  if (obstacle) return { runs: [], obstacle };
  const readers = tools.filter((words) => words.includes(name));
  if (readers.length === 0) return { runs: [], obstacle: "has no RUN line that reads %s" };
  return { runs: readers.map(settingsOf), usesFileCheck: pipelines.flat().some(isFileCheck) };
}

function commandsOf(text: string): string[] {
  const lines = Array.from(text.matchAll(/^[ \t]*\/\/+[ \t]*RUN:(.*)/gm), (match) =>
    match[1]?.trim(),
  );
  return lines.join("\n").replaceAll("\\\n", " ").split("\n").filter(Boolean);
}

/** Each program with its arguments, without redirections and with lit's %s and %S filled in. */
function splitPipeline(command: string, path: string): string[][] {
  const bare = command.replace(/\d?>+ *(?:&\d|[^\s|]+)|<(?= *%s)/g, " ");
  const stages: string[][] = [[]];
  for (const [word] of bare.matchAll(/\||&&|(?:"[^"]*"|'[^']*'|[^\s|])+/g)) {
    const filled = word
      .replace(/"([^"]*)"|'([^']*)'/g, "$1$2")
      .replace(/%[sSp]/g, (variable) => (variable === "%s" ? path : dirname(path)));
    if (word === "|" || word === "&&") stages.push([]);
    else stages.at(-1)?.push(filled);
  }
  return stages;
}

function argumentsOf([program, ...rest]: string[]): Arguments {
  return new Arguments(program === "symscope" ? rest.slice(1) : rest, RUN_FLAGS);
}

/** Any dialect's own driver takes mlir-opt's flags: circt-opt, iree-opt and so on. */
function obstacleIn(words: string[], path: string): string | undefined {
  const [program = "", command] = words;
  if (program === "not") return "expects a command to fail, which only markers can say here";
  const isDriver = program === "symscope" ? command === "check" : /-opt(?:-\d+)?$/.test(program);
  if (!isDriver) return `needs ${program === "symscope" ? `symscope ${command}` : program}`;
  try {
    const other = argumentsOf(words).operands.find((operand) => ![path, "-"].includes(operand));
    return other && `needs another input, ${other}`;
  } catch (error) {
    // A wrong flag to Symscope is the test's mistake. One to another tool is beyond Symscope.
    if (program === "symscope" || !(error instanceof UserError)) throw error;
    return "flag" in error ? `needs ${error.flag}` : error.message;
  }
}

function settingsOf(words: string[]): Settings {
  const settings = readSettings(argumentsOf(words));
  if (!basename(words[0] ?? "").startsWith("mlir-opt")) return settings;
  return { ...settings, options: { unknownOps: "reject", syntax: "current", ...settings.options } };
}
