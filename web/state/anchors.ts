// The tables that symbol-dce can be told to run on.

import type { Analysis, SymbolKey, TableInfo } from "../../wasm/src/api/index.js";

export interface Anchor {
  key: SymbolKey;
  /** None for a table without a name. */
  label?: string;
  table: TableInfo;
}

/** A table that no reference from the root can name goes by its index, as a symbol if it is one. */
export function anchorsOf({ tables, symbols }: Analysis): Anchor[] {
  const references: (string | undefined)[] = [];
  return tables.flatMap((table, index): Anchor | [] => {
    const { parent, symbol } = table;
    const [outer, named] = [references[parent ?? -1], symbols[symbol ?? -1]];
    if (parent === null) references[index] = "";
    if (parent === null) return [];
    if (symbol === null || !named) return { key: `#${index}`, table };
    if (outer === undefined) return { key: symbol, label: `${named.shortSpelling} (inner)`, table };
    const key = outer ? `${outer}::${named.shortSpelling}` : named.shortSpelling;
    references[index] = key;
    return { key, label: key, table };
  });
}
