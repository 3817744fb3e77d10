// The graph of one step of a log, with what its pass changed.

import type { Analysis, SymbolChange, TimelineStep } from "../../wasm/src/api/index.js";
import { buildGraph, type Graph, type Item, printableLine } from "../../wasm/src/shared/index.js";
import { ask } from "../engine/client.js";
import { isLarge, type Part, partOfChunk } from "../graph/scope.js";
import type { Snapshot } from "../state/results.js";
import { keyOf } from "./steps.js";

/** Symbols that are drawn though the dump lacks them. The inspector lists them all. */
const MAX_ABSENT = 24;

/** `graph` is of `analysis`, whose symbols stand in the table `within`. */
export function markChanges(
  graph: Graph,
  { symbols }: Analysis,
  within: string[],
  changes: SymbolChange[],
): Graph {
  const items = graph.items.map((item) => ({ ...item }));
  const drawn = new Map<string, number>();
  for (const [index, { symbol }] of items.entries()) {
    const path = symbols[symbol ?? -1]?.path;
    if (path) drawn.set(keyOf(within, path), index);
  }
  const root = items.findIndex(({ kind }) => kind === "box");
  for (const { change, path, spelling, op } of changes) {
    const item = items[drawn.get(keyOf(path)) ?? -1];
    if (item) {
      if (change !== "dead" && change !== "broken") item.change ??= change;
    } else if (change === "added" || change === "removed") {
      if (items.length - graph.items.length >= MAX_ABSENT) continue;
      const around = drawn.get(keyOf(path.slice(0, -1)));
      if (items[around ?? -1]?.kind === "folded") continue;
      const isInBox = around !== undefined && items[around]?.kind === "box";
      const outer = isInBox ? `${symbols[items[around]?.symbol ?? -1]?.spelling}::` : "";
      items.push({
        kind: "symbol",
        parent: isInBox ? around : root < 0 ? null : root,
        title: printableLine(spelling.slice(outer ? spelling.indexOf(outer) + outer.length : 0)),
        detail: printableLine(op ?? ""),
        change,
      });
    }
  }
  return { items, arrows: graph.arrows };
}

/**
 * The whole module around a fragment, unless it is large. Only what is in the fragment, `part`,
 * keeps indices into the log's analysis, and so can be selected.
 */
export async function graphAroundFragment(
  { source, options, analysis }: Snapshot,
  step: TimelineStep,
  part: Part,
): Promise<Graph | undefined> {
  const plain = { ...options, anchor: undefined };
  const text = await ask("step", "moduleAt", source, analysis.steps?.indexOf(step) ?? 0, plain);
  const whole = text ? await ask("step", "analyze", text, plain) : undefined;
  if (!whole || isLarge(whole, partOfChunk(whole, 0))) return undefined;
  const own = new Map(
    part.symbols.map((index) => [keyOf(step.within, analysis.symbols[index]?.path ?? []), index]),
  );
  const symbolOf = (index?: number | null): number | undefined =>
    own.get(keyOf(whole.symbols[index ?? -1]?.path ?? []));
  const firstUse = whole.uses.findIndex(({ owner }) => symbolOf(owner) !== undefined);
  const useOf = (index = -1): number | undefined =>
    firstUse < 0 ? undefined : part.uses[index - firstUse];

  const { items, arrows } = markChanges(buildGraph(whole), whole, [], step.changes);
  return {
    items: items.map(
      (item): Item => ({
        ...item,
        table: undefined,
        symbol: symbolOf(item.symbol),
        use: useOf(item.use),
      }),
    ),
    arrows: arrows.map(({ uses: [first, ...rest], ...arrow }) => ({
      ...arrow,
      uses: [useOf(first) ?? Number.NaN, ...rest.flatMap((use) => useOf(use) ?? [])],
    })),
  };
}
