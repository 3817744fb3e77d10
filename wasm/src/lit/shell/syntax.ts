// The language of lit's own shell: words, quotes, redirections, pipes, and `&&`, `||` and `;`.

import { UserError } from "../user-error.js";

export interface Command {
  words: string[];
  redirections: { operator: string; target: string }[];
}

export interface Pipeline {
  /** What joins it to those before it. All three bind alike, from the left. */
  joint: "&&" | "||" | ";";
  commands: Command[];
}

const WORD = String.raw`(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s|&;<>"'\\])+`;
const TOKEN = new RegExp(
  String.raw`(?<joint>&&|\|\||;|\|)|(?<operator>&>|\d*(?:>[>&]?|<&?))|(?<word>${WORD})|\S`,
  "gs",
);
const OPERATORS = ["<", ">", ">>", "2>", "2>>", "&>", ">&", "2>&"];

function unquote(word: string): string {
  return word.replace(/"((?:[^"\\]|\\.)*)"|'([^']*)'|\\(.)/gs, (_, double, single, escaped) =>
    double === undefined ? (single ?? escaped) : double.replace(/\\(["\\$])/g, "$1"),
  );
}

/** `fill` has each word once its quotes are gone, so that a path with spaces stays one word. */
export function parseCommandLine(text: string, fill: (word: string) => string): Pipeline[] {
  const refuse = (problem: string): never => {
    throw new UserError(`lit's shell cannot read "${text}": ${problem}`);
  };
  let command: Command = { words: [], redirections: [] };
  const pipelines: Pipeline[] = [{ joint: "&&", commands: [command] }];
  let pending: string | undefined;
  for (const { 0: token, groups: { joint, operator, word } = {} } of text.matchAll(TOKEN)) {
    if (word !== undefined) {
      const filled = fill(unquote(word));
      if (pending === "2>&" && filled !== "1") refuse(`it has no redirection 2>&${filled}`);
      if (pending) command.redirections.push({ operator: pending, target: filled });
      else command.words.push(filled);
      pending = undefined;
    } else if (pending || command.words.length === 0 || !(joint || operator)) {
      refuse(`unexpected ${token}`);
    } else if (operator) {
      pending = OPERATORS.includes(operator)
        ? operator
        : refuse(`it has no redirection ${operator}`);
    } else {
      command = { words: [], redirections: [] };
      if (joint === "|") pipelines.at(-1)?.commands.push(command);
      else pipelines.push({ joint: joint as Pipeline["joint"], commands: [command] });
    }
  }
  if (pending || command.words.length === 0) refuse("it ends too early");
  return pipelines;
}
