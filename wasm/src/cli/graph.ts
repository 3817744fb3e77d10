import type { Engine } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { toDot, toMermaid } from "../shared/index.js";
import { concludeWith } from "./diagnostics.js";
import { readInput } from "./input.js";
import type { ExitStatus } from "./output.js";

export async function graph(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const analysis = engine.analyze(input.source.bytes, input.options);
  const format = args.value("format") ?? "svg";
  const text = (format === "mermaid" ? toMermaid : toDot)(analysis);
  process.stdout.write(format === "svg" ? await layOut(text) : text);
  return concludeWith(input, analysis);
}

/** Graphviz is several times the size of all the rest, so only this command loads it. */
async function layOut(dot: string): Promise<string> {
  const { instance } = await import("@viz-js/viz");
  return (await instance()).renderString(dot, { format: "svg" });
}
