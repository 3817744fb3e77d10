import type { Analysis } from "../../api/index.js";
import type { Scope } from "./model.js";

/** The symbol `centre`, and all that is at most `depth` references from it, in either direction. */
export function scopeAround({ symbols, uses }: Analysis, centre: number, depth: number): Scope {
  const usesAt = symbols.map((): number[] => []);
  uses.forEach(({ owner, referent }, index) => {
    for (const end of [owner, referent]) usesAt[end ?? -1]?.push(index);
  });
  const distances = new Map([[centre, 0]]);
  const shown = new Set<number>();
  // A map's iterator comes to what is added on the way, so this goes breadth first.
  for (const [symbol, distance] of distances) {
    if (distance === depth) break;
    for (const index of usesAt[symbol] ?? []) {
      shown.add(index);
      for (const end of [uses[index]?.owner, uses[index]?.referent]) {
        if (end != null && !distances.has(end)) distances.set(end, distance + 1);
      }
    }
  }
  return { tables: [], symbols: distances.keys(), uses: shown };
}
