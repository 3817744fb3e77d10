// The symbols as the rows of a tree, in source order.

import type { Analysis } from "../../wasm/src/api/index.js";

export interface TreeRow {
  /** Indexes `symbols`. */
  symbol: number;
  level: number;
  /** Undefined for a row with nothing under it. */
  expanded?: boolean;
}

/** A search shows each match with the symbols around it, whether or not they are collapsed. */
export function treeRows(
  { symbols }: Analysis,
  wanted: ReadonlySet<number> | undefined,
  collapsed: ReadonlySet<string>,
): TreeRow[] {
  const rows: TreeRow[] = [];
  /** The current symbol and those around it, outermost first. */
  const open: { row: TreeRow; end: number; shown: boolean; hides: boolean }[] = [];
  symbols.forEach(({ spelling, opRange }, symbol) => {
    while ((open.at(-1)?.end ?? Infinity) <= opRange.from) open.pop();
    const parent = open.at(-1);
    if (parent) parent.row.expanded = !parent.hides;
    const hides = parent?.hides || (!wanted && collapsed.size > 0 && collapsed.has(spelling));
    open.push({ row: { symbol, level: open.length + 1 }, end: opRange.to, shown: false, hides });
    if (parent?.hides || (wanted && !wanted.has(symbol))) return;
    for (const entry of open) {
      if (!entry.shown) rows.push(entry.row);
      entry.shown = true;
    }
  });
  return rows;
}
