import { writeFileSync } from "node:fs";
import type { Engine } from "../api/index.js";
import { type Arguments, attempt, optOptions, runOpt } from "../lit/index.js";
import { readInput } from "./input.js";
import { EXIT, type ExitStatus, paintStderr, write } from "./output.js";

export async function opt(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const options = optOptions(args, input.options);
  const { ok, output, messages } = runOpt(engine, { ...input, options, paint: paintStderr });
  process.stderr.write(messages);
  const path = args.value("o") ?? "-";
  // A failed run leaves the file as it was.
  if (path === "-") write(output);
  else if (ok) attempt(`write ${path}`, () => writeFileSync(path, output));
  return ok ? EXIT.ok : EXIT.failed;
}
