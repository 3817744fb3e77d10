import { ChevronRight } from "lucide-preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { Analysis, SymbolInfo } from "../../wasm/src/api/index.js";
import { select } from "../editor/actions.js";
import { snapshot } from "../state/results.js";
import { selection, symbolOf } from "../state/selection.js";
import { classes } from "../ui/classes.js";
import { VisibilityGlyph } from "../ui/symbol-marks.js";
import { useVirtualRows } from "../ui/virtual-rows.js";
import { FindBox, type Matches, useFinding } from "./find.js";
import { type TreeRow, treeRows } from "./tree-rows.js";

const PAGE_ROWS = 10;

export function SymbolsPanel() {
  const finding = useFinding();
  return (
    <>
      <div class="panel-tools">
        <FindBox finding={finding} />
      </div>
      <SymbolTree matches={finding.matches} />
    </>
  );
}

export function SymbolTree({ matches }: { matches: Matches | null }) {
  const analysis = snapshot.value?.analysis;
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(
    () => (analysis ? treeRows(analysis, matches?.symbol, collapsed) : []),
    [analysis, matches, collapsed],
  );
  if (!analysis || rows.length === 0)
    return <p class="tree empty">{matches ? "No symbol has that name." : "No symbols yet."}</p>;
  const toggle = (symbol: number): void => {
    const next = new Set(collapsed);
    const key = analysis.symbols[symbol]?.spelling ?? "";
    if (!next.delete(key)) next.add(key);
    setCollapsed(next);
  };
  return <Tree analysis={analysis} rows={rows} onToggle={toggle} />;
}

function Tree({
  analysis,
  rows,
  onToggle,
}: {
  analysis: Analysis;
  rows: TreeRow[];
  onToggle(symbol: number): void;
}) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const selected = symbolOf(analysis, selection.value);
  const position = rows.findIndex((row) => row.symbol === selected);
  const { from, to, style } = useVirtualRows(scroller, rows.length, position);

  const handleKey = (event: KeyboardEvent): void => {
    const row = rows[position];
    const parent = rows.findLastIndex(
      (other, index) => row && index < position && other.level < row.level,
    );
    const targets: Record<string, number> = {
      ArrowDown: position + 1,
      ArrowUp: position - 1,
      ArrowRight: row?.expanded ? position + 1 : position,
      ArrowLeft: parent < 0 ? position : parent,
      PageDown: position + PAGE_ROWS,
      PageUp: position - PAGE_ROWS,
      Home: 0,
      End: rows.length,
    };
    const target = rows[Math.min(Math.max(targets[event.key] ?? NaN, 0), rows.length - 1)];
    if (!target) return;
    event.preventDefault();
    if (row?.expanded !== undefined && event.key === (row.expanded ? "ArrowLeft" : "ArrowRight"))
      onToggle(row.symbol);
    else select({ kind: "symbol", index: target.symbol });
  };
  return (
    <div
      ref={scroller}
      class="tree"
      role="tree"
      aria-label="Symbols"
      tabIndex={0}
      aria-activedescendant={from <= position && position < to ? `${id}-${selected}` : undefined}
      onKeyDown={handleKey}
    >
      <div role="none" style={style}>
        {rows.slice(from, to).map((row) => {
          const symbol = analysis.symbols[row.symbol];
          return (
            symbol && (
              <Row
                key={row.symbol}
                id={`${id}-${row.symbol}`}
                row={row}
                symbol={symbol}
                selected={row.symbol === selected}
                onToggle={onToggle}
              />
            )
          );
        })}
      </div>
    </div>
  );
}

interface RowProps {
  id: string;
  row: TreeRow;
  symbol: SymbolInfo;
  selected: boolean;
  onToggle(symbol: number): void;
}

function Row({ id, row, symbol, selected, onToggle }: RowProps) {
  const dead = symbol.live === false;
  const handleClick = (event: MouseEvent): void => {
    if (row.expanded !== undefined && (event.target as Element).closest(".twisty"))
      onToggle(row.symbol);
    else select({ kind: "symbol", index: row.symbol });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree takes the focus and the keys.
    <div
      id={id}
      class={classes("tree-row", { dead })}
      role="treeitem"
      aria-level={row.level}
      aria-expanded={row.expanded}
      aria-selected={selected}
      style={{ "--level": row.level }}
      onClick={handleClick}
    >
      <span class="twisty">{row.expanded !== undefined && <ChevronRight />}</span>
      <VisibilityGlyph visibility={symbol.visibility} dead={dead} />
      <code class="name">{symbol.shortSpelling}</code>
      {dead && <span class="badge dead">dead</span>}
      <span class="op">
        {symbol.op}
        {symbol.guessed && " (guessed)"}
      </span>
      <span class="visibility">{symbol.visibility}</span>
    </div>
  );
}
