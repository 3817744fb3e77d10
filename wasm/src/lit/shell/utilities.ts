// FileCheck, and the small programs that RUN lines use beside it.

import { FILECHECK_FLAGS, fileCheckDefaults, runFileCheck } from "../filecheck/index.js";
import { Arguments } from "../flags.js";
import { needs, type Outcome, PASSED } from "../outcome.js";
import { UserError } from "../user-error.js";
import { type Call, type Execution, open, type Program, readingFlags } from "./program.js";
import { concatenate, contentOf, exactBytesOf, MISSING_NOTES, Stop, streamOf } from "./streams.js";

export function fileCheck(call: Call): Execution {
  const { name, files, paint } = call;
  const words = [...fileCheckDefaults(), ...call.words];
  const args = readingFlags(call, () => new Arguments(words, FILECHECK_FLAGS));
  const [checksPath, extra] = args.operands;
  if (checksPath === undefined || extra !== undefined) {
    throw new UserError(`${name} takes one file of directives`);
  }
  const inputPath = args.value("input-file") ?? "-";
  const checks = { name: files.nameOf(checksPath), bytes: exactBytesOf(files.read(checksPath)) };
  const { bytes, lacksLines } = contentOf(open(call, inputPath));
  const input = { name: inputPath === "-" ? "<stdin>" : files.nameOf(inputPath), bytes };
  const result = readingFlags(call, () => runFileCheck(args, checks, input, paint));
  if (result.needs) throw new Stop(needs(result.needs));
  const isMatched = result.verdict === "matched";
  if (lacksLines && !(isMatched && result.toleratesMoreLines)) throw new Stop(MISSING_NOTES);
  const outcome: Outcome = isMatched ? PASSED : { status: "failed", details: result.messages };
  return { outcome, stderr: () => needs(`the messages of ${name}`) };
}

function operandsOf({ name, words }: Call): string[] {
  const flag = words.find((word) => /^-./.test(word));
  if (flag) throw new Stop(needs(`${name} ${flag}`));
  return words;
}

function cat(call: Call): Execution {
  const operands = operandsOf(call);
  // lit has a cat of its own, which never reads standard input.
  if (operands.length === 0) throw new Stop(needs("cat without a file"));
  return { outcome: PASSED, stdout: concatenate(operands.map((path) => call.files.read(path))) };
}

function diff(call: Call): Execution {
  const [first, second, extra] = operandsOf(call).map((path) =>
    Buffer.from(exactBytesOf(open(call, path))),
  );
  if (!first || !second || extra) throw new UserError("diff takes two files");
  if (first.equals(second)) return { outcome: PASSED };
  const names = call.words.map((path) => call.files.nameOf(path));
  const outcome: Outcome = { status: "failed", reason: `${names.join(" and ")} differ` };
  return { outcome, stdout: () => needs("the output of diff") };
}

/** LLVM's `count N` holds if its input has N lines. */
function count(call: Call): Execution {
  const [wanted = "", extra] = call.words;
  if (!/^\d+$/.test(wanted) || extra) throw new UserError("count takes one number");
  const lines = exactBytesOf(call.stdin).filter((byte) => byte === 10).length;
  if (lines === Number(wanted)) return { outcome: PASSED };
  throw new UserError(`count expected ${wanted} lines, but got ${lines}`);
}

export const UTILITIES = new Map<string, Program>([
  ["FileCheck", fileCheck],
  ["cat", cat],
  ["count", count],
  ["diff", diff],
  ["echo", (call) => ({ outcome: PASSED, stdout: streamOf(`${operandsOf(call).join(" ")}\n`) })],
  ["true", () => ({ outcome: PASSED })],
  ["false", () => ({ outcome: { status: "failed", reason: "runs false" } })],
]);
