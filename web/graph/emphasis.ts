// What the selection picks out in the graph. All numbers index the analysis.

import type { LookupStep, Reach } from "../../wasm/src/api/index.js";
import type { Explained } from "../state/selection.js";

export interface Emphasis {
  symbol: number | null;
  uses: ReadonlySet<number>;
  /** The tables that may name the selected symbol. */
  reach: ReadonlyMap<number, Reach>;
  /** The selected use's lookup. */
  steps: readonly LookupStep[];
  /** What the author of a broken use may have meant. */
  candidates: readonly number[];
}

export function emphasisOf(explained: Explained | null): Emphasis {
  const none: Emphasis = {
    symbol: null,
    uses: new Set(),
    reach: new Map(),
    steps: [],
    candidates: [],
  };
  if (!explained) return none;
  if (explained.kind === "use") {
    const { steps, candidates } = explained.explanation;
    return { ...none, uses: new Set([explained.index]), steps, candidates };
  }
  const { uses, reach } = explained.explanation;
  return {
    ...none,
    symbol: explained.index,
    uses: new Set(uses),
    reach: new Map(reach.map((entry) => [entry.table, entry])),
  };
}
