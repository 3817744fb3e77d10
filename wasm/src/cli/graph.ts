import { runInNewContext } from "node:vm";
import type { Analysis, Engine } from "../api/index.js";
import { type Arguments, UserError } from "../lit/index.js";
import {
  buildGraph,
  type Graph,
  type Scope,
  scopeAround,
  toDot,
  toMermaid,
} from "../shared/index.js";
import { concludeWith } from "./diagnostics.js";
import { asReference, type Input, readInput } from "./input.js";
import { type ExitStatus, tell, write } from "./output.js";

/** A thousand arrows may take Graphviz a second or an hour, so the limit is on its time. */
const LAYOUT_SECONDS = 10;
/** Mermaid's defaults for `maxEdges` and `maxTextSize`. */
const MERMAID_LIMITS = { arrows: 500, characters: 50_000 };
const ADVICE = "--around @SYMBOL draws one symbol's neighbourhood";

export async function graph(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const analysis = engine.analyze(input.source.bytes, input.options);
  const drawn = buildGraph(analysis, readScope(engine, args, input, analysis));
  const format = args.value("format") ?? "svg";
  if (format === "svg") write(await layOut(drawn, readNumber(args, "timeout") ?? LAYOUT_SECONDS));
  else write(format === "dot" ? toDot(drawn) : mermaid(drawn));
  return concludeWith(input, analysis);
}

function readNumber(args: Arguments, flag: string): number | undefined {
  const value = args.value(flag);
  if (value === undefined) return undefined;
  if (/^\d{1,6}$/.test(value)) return Number(value);
  throw new UserError(`--${flag} takes a whole number below a million, but got "${value}"`);
}

function readScope(
  engine: Engine,
  args: Arguments,
  { source, options }: Input,
  analysis: Analysis,
): Scope {
  const [around, depth] = [args.value("around"), readNumber(args, "depth")];
  if (around === undefined) {
    if (depth !== undefined) throw new UserError("--depth needs --around");
    return {};
  }
  const reference = asReference(engine, around);
  const centre = engine.explainSymbol(source.bytes, reference, options);
  if (!centre) throw new UserError(`there is no symbol ${reference}`);
  return scopeAround(analysis, centre.symbol, depth ?? 1);
}

function mermaid(drawn: Graph): string {
  const text = toMermaid(drawn);
  const sizes = { arrows: drawn.arrows.length, characters: text.length };
  for (const unit of ["arrows", "characters"] as const) {
    if (sizes[unit] <= MERMAID_LIMITS[unit]) continue;
    tell(
      `this has ${sizes[unit]} ${unit}, and Mermaid's limit is ${MERMAID_LIMITS[unit]} unless it is raised; ${ADVICE}`,
    );
  }
  return text;
}

/** Graphviz is several times the size of all the rest, so only this command loads it. */
async function layOut(drawn: Graph, seconds: number): Promise<string> {
  const viz = await (await import("@viz-js/viz")).instance();
  const render = (): string => viz.renderString(toDot(drawn), { format: "svg" });
  try {
    return runInNewContext("render()", { render }, { timeout: Math.max(seconds * 1000, 1) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new UserError(
      `${drawn.arrows.length} arrows were not laid out within the limit of ${seconds} s; ${ADVICE}, and --timeout raises the limit`,
    );
  }
}
