// Which part of the analysis the graph shows.

import type { Analysis, CallGraph, Range, SymbolUse } from "../../wasm/src/api/index.js";
import { nameIn, type Selection } from "../state/selection.js";

const MAX_SYMBOLS = 150;
const MAX_ARROWS = 1500;
/** On each side. More would be too small to read, and the inspector lists them all. */
const MAX_NEIGHBOURS = 6;

/** Indices into the analysis. */
export interface Part {
  tables: number[];
  symbols: number[];
  uses: number[];
}

function startsIn({ from }: Range, outer: Range | undefined): boolean {
  return outer !== undefined && outer.from <= from && from <= outer.to;
}

export function partOfChunk({ chunks, tables, symbols, uses }: Analysis, chunk: number): Part {
  const inChunk = (things: { range: Range }[]): number[] =>
    things.flatMap(({ range }, index) => (startsIn(range, chunks[chunk]?.range) ? index : []));
  return { tables: inChunk(tables), symbols: inChunk(symbols), uses: inChunk(uses) };
}

/** All the uses of one name in one symbol are one arrow. */
export function isLarge(analysis: Analysis, { symbols, tables, uses }: Part): boolean {
  if (Math.max(symbols.length, tables.length) > MAX_SYMBOLS) return true;
  const arrows = uses.map((index) => {
    const { owner, op, spelling } = analysis.uses[index] as SymbolUse;
    return `${owner ?? op} ${spelling}`;
  });
  return new Set(arrows).size > MAX_ARROWS;
}

export function callsIn(part: Part, { nodes, calls }: CallGraph): Part {
  const [callables, callees] = [new Set(nodes), new Set(calls.map(({ use }) => use))];
  return {
    tables: [],
    symbols: part.symbols.filter((symbol) => callables.has(symbol)),
    uses: part.uses.filter((use) => callees.has(use)),
  };
}

/** The innermost symbol whose op holds the offset. */
export function symbolAround({ symbols }: Analysis, at: number): Selection | null {
  const index = symbols.findLastIndex(({ opRange }) => startsIn({ from: at, to: at }, opRange));
  return index < 0 ? null : { kind: "symbol", index };
}

/** What the chunk's first error, or else its first warning, is about. */
export function firstProblem(analysis: Analysis, source: string, chunk: number): Selection | null {
  const problems = analysis.diagnostics.filter(
    ({ input, range }) => input === "source" && startsIn(range, analysis.chunks[chunk]?.range),
  );
  const first = problems.find(({ severity }) => severity === "error") ?? problems[0];
  if (!first) return null;
  const { from } = first.range;
  const lineEnd = source.indexOf("\n", from);
  const to = lineEnd < 0 ? source.length : lineEnd;
  return nameIn(analysis, { from, to }) ?? symbolAround(analysis, from);
}

export interface Neighbourhood extends Part {
  /** How many neighbours are not drawn. */
  left: number;
}

/** The focused symbol, or the one that holds the focused use, with what it names and what names it. */
export function neighbourhood(
  { uses }: Analysis,
  part: Part,
  focus: Selection | null,
  onlyCalls: boolean,
): Neighbourhood {
  const centre =
    focus?.kind === "use"
      ? uses[focus.index]?.owner
      : (focus?.index ?? uses[part.uses[0] ?? -1]?.owner ?? part.symbols[0]);
  const [outgoing, incoming] = [new Map<unknown, number>(), new Map<unknown, number>()];
  uses.forEach(({ owner, referent, spelling, call }, index) => {
    if (centre == null || (onlyCalls && !call)) return;
    if (owner === centre) outgoing.set(referent ?? spelling, index);
    else if (referent === centre) incoming.set(owner, index);
  });
  const shown = new Set(
    [outgoing, incoming].flatMap((side) => [...side.values()].slice(0, MAX_NEIGHBOURS)),
  );
  const left = outgoing.size + incoming.size - shown.size;
  if (focus?.kind === "use") shown.add(focus.index);
  return { tables: [], symbols: centre == null ? [] : [centre], uses: [...shown], left };
}
