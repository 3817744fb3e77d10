// Names that select what they name.

import type { Analysis } from "../../wasm/src/api/index.js";
import { spellReference } from "../../wasm/src/shared/index.js";
import { select } from "../editor/actions.js";
import { VisibilityGlyph } from "../ui/symbol-marks.js";

export function SymbolLink({ analysis, index }: { analysis: Analysis; index: number }) {
  const symbol = analysis.symbols[index];
  if (!symbol) return null;
  return (
    <button type="button" class="chip" onClick={() => select({ kind: "symbol", index })}>
      <VisibilityGlyph visibility={symbol.visibility} dead={symbol.live === false} />
      {spellReference(symbol.path)}
    </button>
  );
}

export function tableName({ tables, symbols }: Analysis, index: number): string {
  const table = tables[index];
  const path = symbols[table?.symbol ?? -1]?.path;
  if (path) return spellReference(path);
  return table?.parent === null ? "the top level" : `an unnamed ${table?.op}`;
}
