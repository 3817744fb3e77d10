// The commands that list what a module holds: `symbols` and `calls`.

import type { Analysis, CallGraph, Engine, SymbolInfo } from "../api/index.js";
import type { Arguments } from "../lit/index.js";
import { printableLine } from "../shared/index.js";
import { concludeWith, printCoverage } from "./diagnostics.js";
import { type Input, readInput } from "./input.js";
import { type ExitStatus, paint, plural, print, printJson, tell } from "./output.js";

interface TreeNode {
  label: string;
  offset: number;
  children: TreeNode[];
}

export async function symbols(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const analysis = engine.analyze(input.source.bytes, input.options);
  if (args.value("format") === "json") printJson(analysis);
  else print(buildTree(analysis).flatMap((root) => [root.label, ...drawBranches(root, "")]));
  if (args.value("format") !== "json") printCaveat(input, analysis);
  return concludeWith(input, analysis);
}

/** Of an op that has neither a definition nor a profile, the tree shows a guess or nothing. */
function printCaveat(input: Input, analysis: Analysis): void {
  printCoverage(input, analysis);
  const guesses = analysis.symbols.filter(({ guessed }) => guessed).length;
  if (guesses === 0) return;
  tell(
    `${input.source.name}: guessed ${plural(guesses, "symbol")} from the syntax of unknown ops, and may have missed others`,
  );
}

function buildTree({ tables, symbols, uses }: Analysis): TreeNode[] {
  const useCounts = new Map<number | null, number>();
  for (const { referent } of uses) useCounts.set(referent, (useCounts.get(referent) ?? 0) + 1);
  const symbolNodes = symbols.map(
    (symbol, index): TreeNode => ({
      label: describe(symbol, useCounts.get(index) ?? 0),
      offset: symbol.opRange.from,
      children: [],
    }),
  );
  const tableNodes = tables.map(
    ({ symbol, op, range }): TreeNode =>
      symbolNodes[symbol ?? -1] ?? { label: printableLine(op), offset: range.from, children: [] },
  );

  const roots: TreeNode[] = [];
  const attach = (node: TreeNode | undefined, table: number | null): void => {
    if (node) (tableNodes[table ?? -1]?.children ?? roots).push(node);
  };
  for (const [index, { table }] of symbols.entries()) attach(symbolNodes[index], table);
  for (const [index, { symbol, parent }] of tables.entries()) {
    if (symbol === null) attach(tableNodes[index], parent);
  }
  return roots.sort(inSourceOrder);
}

function inSourceOrder(a: TreeNode, b: TreeNode): number {
  return a.offset - b.offset;
}

function describe(symbol: SymbolInfo, useCount: number): string {
  const facts = [
    printableLine(symbol.op),
    symbol.visibility,
    symbol.declaration && "declaration",
    symbol.guessed && "guessed",
    useCount > 0 && plural(useCount, "use"),
    symbol.live === false && paint("error", "dead"),
    symbol.live === null && "liveness unknown",
  ];
  return `${paint("strong", symbol.shortSpelling)}  ${facts.filter(Boolean).join(", ")}`;
}

function drawBranches({ children }: TreeNode, indent: string): string[] {
  return children.sort(inSourceOrder).flatMap((child, index) => {
    const [branch, below] = index === children.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return [indent + branch + child.label, ...drawBranches(child, indent + below)];
  });
}

export async function calls(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const input = await readInput(engine, args);
  const analysis = engine.analyze(input.source.bytes, input.options);
  const graph = nameCallGraph(engine.callGraph(input.source.bytes, input.options), analysis);
  if (args.value("format") === "json") {
    printJson(graph);
  } else {
    const row = (title: string, names: string[]): string[] =>
      names.length > 0 ? [`${title} ${names.join(", ")}`] : [];
    print([
      ...graph.callables.flatMap(({ name, callees, unresolved, callers }) => [
        paint("strong", name),
        ...row("  calls", callees),
        ...row("  fails to call", unresolved),
        ...row("  called by", callers),
      ]),
      ...graph.recursive.flatMap((group) => row("recursive:", group)),
    ]);
  }
  return concludeWith(input, analysis);
}

interface NamedCallGraph {
  callables: { name: string; callees: string[]; unresolved: string[]; callers: string[] }[];
  recursive: string[][];
}

function nameCallGraph({ nodes, calls, recursive }: CallGraph, analysis: Analysis): NamedCallGraph {
  const nameOf = (symbol: number): string => analysis.symbols[symbol]?.spelling ?? "";
  const names = (): Set<string> => new Set();
  const links = new Map(
    nodes.map((node) => [node, { callees: names(), unresolved: names(), callers: names() }]),
  );
  for (const { caller, callee, use } of calls) {
    if (callee === null) {
      links.get(caller)?.unresolved.add(analysis.uses[use]?.spelling ?? "");
    } else {
      links.get(caller)?.callees.add(nameOf(callee));
      links.get(callee)?.callers.add(nameOf(caller));
    }
  }
  return {
    callables: Array.from(links, ([node, { callees, unresolved, callers }]) => ({
      name: nameOf(node),
      callees: [...callees],
      unresolved: [...unresolved],
      callers: [...callers],
    })),
    recursive: recursive.map((group) => group.map(nameOf)),
  };
}
