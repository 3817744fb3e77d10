#!/usr/bin/env node
// The `symscope` command.

import { readFileSync } from "node:fs";
import { load } from "../api/index.js";
import { Arguments, causeOf, UnknownFlagError, UserError } from "../lit/index.js";
import { COMMANDS, type Command, flagsOf } from "./commands.js";
import { commandHelp, generalHelp, usage } from "./help.js";
import { EXIT, type ExitStatus, print, tell } from "./output.js";

const HELP = /^--?h(?:elp)?$/;
/** What a shell reports for a program that SIGPIPE ended. */
const PIPE_CLOSED = 141;

async function main([name, ...words]: string[]): Promise<ExitStatus> {
  if (name === undefined) throw new UserError("no command given; symscope --help lists them");
  if (/^--?version$/.test(name)) {
    print([JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version]);
  } else if (name === "help" || HELP.test(name)) {
    print(words[0] ? commandHelp(findCommand(words[0])) : generalHelp());
  } else if (words.some((word) => HELP.test(word))) {
    print(commandHelp(findCommand(name)));
  } else {
    const command = findCommand(name);
    const args = readArguments(command, words);
    return command.run(await load(), args);
  }
  return EXIT.ok;
}

function findCommand(name: string): Command {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (command) return command;
  const hint = name.endsWith(".mlir") ? `try symscope check ${name}` : "symscope --help lists them";
  throw new UserError(`unknown command "${name}"; ${hint}`);
}

function readArguments(command: Command, words: string[]): Arguments {
  const args = new Arguments([...(command.defaults?.() ?? []), ...words], flagsOf(command));
  const missing = command.operands[args.operands.length];
  if (missing && !missing.startsWith("["))
    throw new UserError(`missing ${missing.replace("...", "")}; usage: ${usage(command)}`);
  const extra = args.operands[command.operands.length];
  if (extra !== undefined && !command.operands.at(-1)?.endsWith("...")) {
    throw new UserError(`unexpected argument "${extra}"; usage: ${usage(command)}`);
  }
  return args;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(process.exitCode ?? PIPE_CLOSED);
    if (stream === process.stdout) tell(`cannot write the output: ${causeOf(error)}`);
    process.exit(EXIT.wrongCall);
  });
}

// The status is set and not exited with, so that output still on its way through a pipe arrives.
const words = process.argv.slice(2);
process.exitCode = await main(words).catch((error: unknown) => {
  const flagHint = COMMANDS.find(({ name }) => name === words[0])?.flagHint;
  const hints =
    error instanceof UnknownFlagError ? [flagHint, `see symscope ${words[0]} --help`] : [];
  tell([causeOf(error), ...hints].filter(Boolean).join("; "));
  return EXIT.wrongCall;
});
