// Names that select what they name.

import type { Analysis } from "../../wasm/src/api/index.js";
import { select } from "../editor/actions.js";
import { VisibilityGlyph } from "../ui/symbol-marks.js";

export function SymbolLink({ analysis, index }: { analysis: Analysis; index: number }) {
  const symbol = analysis.symbols[index];
  if (!symbol) return null;
  return (
    <button type="button" class="chip" onClick={() => select({ kind: "symbol", index })}>
      <VisibilityGlyph visibility={symbol.visibility} dead={symbol.live === false} />
      {symbol.spelling}
    </button>
  );
}

export function tableName({ tables, symbols }: Analysis, index: number): string {
  const table = tables[index];
  const symbol = symbols[table?.symbol ?? -1];
  if (symbol) return symbol.spelling;
  return table?.parent === null ? "the top level" : `an unnamed ${table?.op}`;
}
