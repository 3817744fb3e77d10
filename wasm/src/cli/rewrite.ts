import type { AnchoredOptions, Engine, Rewrite, Visibility } from "../api/index.js";
import { plainBytes } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { replaceTextFile, UserError } from "../lit/index.js";
import { printDiagnostics } from "./diagnostics.js";
import { asName, asReference, isFile, readInput } from "./input.js";
import { EXIT, type ExitStatus, write } from "./output.js";

const VISIBILITIES: readonly Visibility[] = ["public", "private", "nested"];

export function dce(engine: Engine, args: Arguments): Promise<ExitStatus> {
  return rewrite(engine, args, (source, options) => engine.dce(source, options));
}

export function privatize(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const exclude = args.values("exclude").flatMap((names) => names.split(",").map(asName));
  return rewrite(engine, args, (source, options) =>
    engine.privatize(source, { ...options, exclude }),
  );
}

export function rename(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const [, symbol = "", name = ""] = args.operands;
  return rewrite(engine, args, (source, options) =>
    engine.rename(source, asReference(engine, symbol), asName(name), options),
  );
}

export function setVisibility(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const [, symbol = "", word] = args.operands;
  const visibility = VISIBILITIES.find((candidate) => candidate === word);
  if (!visibility)
    throw new UserError(`a visibility is one of ${VISIBILITIES.join(", ")}, not "${word}"`);
  return rewrite(engine, args, (source, options) =>
    engine.setVisibility(source, asReference(engine, symbol), visibility, options),
  );
}

export function reduce(engine: Engine, args: Arguments): Promise<ExitStatus> {
  return rewrite(engine, args, (source, options) => engine.reduce(source, options));
}

async function rewrite(
  engine: Engine,
  args: Arguments,
  edit: (source: Uint8Array, options: AnchoredOptions) => Rewrite,
): Promise<ExitStatus> {
  if (args.isOn("write") && !isFile(args.operands[0] ?? "-")) {
    throw new UserError("--write needs a file, not standard input or a link");
  }
  const input = await readInput(engine, args);
  const { source } = input;
  const { ok, bytes = source.bytes, diagnostics } = edit(source.bytes, input.options);
  printDiagnostics(input, diagnostics);
  if (!ok) return EXIT.failed;
  if (args.isOn("write")) {
    replaceTextFile(source, bytes);
  } else {
    // What comes next in a pipe reads neither UTF-16 nor a byte order mark.
    write(plainBytes(bytes));
  }
  return EXIT.ok;
}
