// Follows a RUN line as lit's own shell would, with Symscope in the place of each program.

import { basename } from "node:path";
import type { Run } from "../chunks.js";
import { needs, type Outcome, PASSED, skipped, worstOf } from "../outcome.js";
import { UserError } from "../user-error.js";
import { driver, symscopeCheck, symscopeOpt } from "./drivers.js";
import type { Call, Environment, Execution, Program } from "./program.js";
import { EMPTY, type Files, interleave, Stop, type Stream } from "./streams.js";
import { type Command, type Pipeline, parseCommandLine } from "./syntax.js";
import { fileCheck, UTILITIES } from "./utilities.js";

/** Something that must succeed for the RUN line to. */
export interface Step {
  outcome: Outcome;
  run?: Run | undefined;
}

const SYMSCOPE_COMMANDS = new Map<string, Program>([
  ["symscope check", symscopeCheck],
  ["symscope opt", symscopeOpt],
  ["symscope filecheck", fileCheck],
]);
/** Where a `%` starts none of lit's own substitutions, it may start one from a lit.cfg. */
const SUBSTITUTION = /%%|%\/?([sSpt])(?![A-Za-z])|%(?:[A-Za-z_/:][\w-]*|\{[^{}]*\})/g;

export function runCommandLine(environment: Environment, text: string): Step[] {
  if (text === "") return [];
  const { files } = environment;
  const foreign = [...text.matchAll(SUBSTITUTION)].find(([all, own]) => !own && all !== "%%");
  if (foreign) {
    const outcome = needs(`the substitution ${foreign[0]}`);
    files.doubt(outcome);
    return [{ outcome }];
  }
  let steps: Step[] = [];
  for (const pipeline of parseCommandLine(text, (word) => fillPaths(word, files))) {
    const outcomes = steps.map(({ outcome }) => outcome);
    const hasFailed = worstOf(outcomes).status === "failed";
    const unsure = outcomes.find(({ status, isOwn }) => status === "skipped" || isOwn);
    if (pipeline.joint === "&&") {
      if (!hasFailed) steps.push(...runPipeline(environment, pipeline));
    } else if (unsure) {
      files.doubt(asDoubt(unsure));
      return [{ outcome: asDoubt(unsure) }];
    } else if (pipeline.joint === ";" || hasFailed) {
      steps = runPipeline(environment, pipeline);
    }
  }
  return steps;
}

function fillPaths(word: string, { testPath, folder, temporary }: Files): string {
  const paths: Record<string, string> = { s: testPath, S: folder, p: folder, t: temporary };
  return word.replace(SUBSTITUTION, (all, letter = "") => paths[letter] ?? all.replace("%%", "%"));
}

function asDoubt(outcome: Outcome): Outcome {
  if (outcome.status === "skipped") return outcome;
  return skipped("has an error that only Symscope reports");
}

/** A pipe fails if any of its commands does. */
function runPipeline(environment: Environment, { commands }: Pipeline): Step[] {
  let stdin = EMPTY;
  return commands.map((command) => {
    const { outcome, run, stdout = EMPTY } = runCommand(environment, command, stdin);
    stdin = stdout;
    return { outcome, run };
  });
}

function runCommand(environment: Environment, command: Command, piped: Stream): Execution {
  const words = [...command.words];
  let negations = 0;
  for (; /^(?:not(?:-\d+)?|!)$/.test(words[0] ?? ""); negations++) words.shift();
  if (words.length === 0) throw new UserError("not needs a command");
  const { files } = environment;
  // The shell empties these files before the program can read them.
  for (const { operator, target } of command.redirections) {
    if (/^(?:[2&]?>|>&)$/.test(operator)) files.truncate(target);
  }
  const stdinPath = command.redirections.findLast(({ operator }) => operator === "<")?.target;
  const stdin = stdinPath === undefined ? piped : files.read(stdinPath);
  const [program = "", ...rest] = words;
  const isSymscope = basename(program) === "symscope";
  const name = isSymscope ? `symscope ${rest.shift() ?? ""}`.trim() : basename(program);
  const execution = execute({ ...environment, name, words: rest, stdin, stdinPath });
  const redirected = stopping(() => redirect(files, command, execution));
  if (negations === 0) return redirected;
  const { outcome } = redirected;
  const isKnown = outcome.status !== "skipped" && !outcome.isOwn;
  const succeeds = (outcome.status === "passed") === (negations % 2 === 0);
  const failure: Outcome = { status: "failed", reason: `expects ${name} to fail, but it succeeds` };
  const known = succeeds ? PASSED : outcome.status === "failed" ? outcome : failure;
  return { outcome: isKnown ? known : asDoubt(outcome), stdout: redirected.stdout };
}

function findProgram(name: string): Program | undefined {
  const plain = name.replace(/-\d+$/, "");
  return (
    SYMSCOPE_COMMANDS.get(name) ??
    UTILITIES.get(plain) ??
    (plain.endsWith("-opt") ? driver : undefined)
  );
}

function execute(call: Call): Execution {
  const program = findProgram(call.name);
  if (!program) {
    const outcome = needs(call.name === "--crash" ? "not --crash" : call.name);
    call.files.doubt(outcome);
    return unknown(outcome);
  }
  try {
    const execution = stopping(() => program(call));
    // It may have stopped short of writing the file that its -o names.
    const hasStopped = execution.outcome.status === "skipped" && !execution.run;
    if (hasStopped && call.words.some((word) => /^--?o(?:=|$)/.test(word))) {
      call.files.doubt(execution.outcome);
    }
    return execution;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const outcome: Outcome = { status: "failed", reason: error.message };
    return { outcome, stderr: () => needs(`the messages of ${call.name}`) };
  }
}

function unknown(outcome: Outcome): Execution {
  return { outcome, stdout: () => outcome, stderr: () => outcome };
}

function stopping(work: () => Execution): Execution {
  try {
    return work();
  } catch (error) {
    if (error instanceof Stop) return unknown(error.outcome);
    throw error;
  }
}

/** Sends the outputs to their files. What is left as `stdout` goes down the pipe. */
function redirect(files: Files, { redirections }: Command, execution: Execution): Execution {
  const { stdout = EMPTY, stderr = EMPTY } = execution;
  type Sink = "pipe" | "terminal" | Command["redirections"][number];
  let out: Sink = "pipe";
  let error: Sink = "terminal";
  for (const redirection of redirections) {
    const { operator } = redirection;
    if (operator === "2>&") error = out;
    else if (operator.startsWith("2>")) error = redirection;
    else if (operator.includes("&")) [out, error] = [redirection, redirection];
    else if (operator !== "<") out = redirection;
  }
  const sentTo = (sink: Sink): Stream =>
    interleave(out === sink ? stdout : EMPTY, error === sink ? stderr : EMPTY);
  for (const sink of new Set([out, error])) {
    if (typeof sink === "object")
      files.write(sink.target, sentTo(sink), sink.operator.endsWith(">>"));
  }
  return { ...execution, stdout: sentTo("pipe") };
}
