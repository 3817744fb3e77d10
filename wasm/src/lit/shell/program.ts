// What the shell and its programs know of each other.

import type { Engine } from "../../api/index.js";
import type { Paint } from "../../shared/index.js";
import type { Run } from "../chunks.js";
import { type Settings, UnknownFlagError } from "../flags.js";
import { needs, type Outcome, skipped } from "../outcome.js";
import { UserError } from "../user-error.js";
import { type Files, Stop, type Stream } from "./streams.js";

export interface Environment {
  engine: Engine;
  files: Files;
  /** They go over the flags of the RUN lines. */
  overrides: Settings;
  paint?: Paint | undefined;
}

export interface Call extends Environment {
  /** The program's, as the RUN line has it. */
  name: string;
  words: string[];
  stdin: Stream;
  /** The file that `<` names. */
  stdinPath?: string | undefined;
}

export interface Execution {
  outcome: Outcome;
  /** Empty if left out. */
  stdout?: Stream;
  stderr?: Stream;
  /** If the program checked the test file itself. */
  run?: Run | undefined;
}

/** One that throws a UserError has failed. */
export type Program = (call: Call) => Execution;

export function open({ files, stdin }: Call, operand: string): Stream {
  return operand === "-" ? stdin : files.read(operand);
}

/** A wrong flag to Symscope is the test's mistake. Another tool may have what Symscope lacks. */
export function readingFlags<Result>({ name }: Call, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (name.startsWith("symscope") || !(error instanceof UserError)) throw error;
    if (error instanceof UnknownFlagError) throw new Stop(needs(`${name} ${error.flag}`));
    throw new Stop(skipped(`${name}: ${error.message}`));
  }
}
