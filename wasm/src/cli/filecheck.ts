import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Engine } from "../api/index.js";
import { type Arguments, attempt, type NamedBytes, runFileCheck } from "../lit/index.js";
import { EXIT, type ExitStatus, paintStderr } from "./output.js";

export async function filecheck(_: Engine, args: Arguments): Promise<ExitStatus> {
  const checks = await read(args.operands[0] ?? "-");
  const input = await read(args.value("input-file") ?? "-");
  const { verdict, messages } = runFileCheck(args, checks, input, paintStderr);
  process.stderr.write(messages);
  if (verdict === "matched") return EXIT.ok;
  return verdict === "mismatched" ? EXIT.failed : EXIT.wrongCall;
}

async function read(name: string): Promise<NamedBytes> {
  if (name === "-") return { name: "<stdin>", bytes: await buffer(process.stdin) };
  return { name, bytes: attempt(`read ${name}`, () => readFileSync(name)) };
}
