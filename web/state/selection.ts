// The one selection that the editor, the diagnostics, the tree and the graph share.
// It follows the cursor, which the editor carries through edits; picking something elsewhere moves the cursor.

import { computed, effect, signal, untracked } from "@preact/signals";
import type {
  Analysis,
  Range,
  SymbolExplanation,
  UseExplanation,
} from "../../wasm/src/api/index.js";
import { ask } from "../engine/client.js";
import { isCurrent, type Snapshot, snapshot } from "./results.js";

export interface Selection {
  kind: "symbol" | "use";
  index: number;
}

export type Explained =
  | { kind: "symbol"; index: number; snapshot: Snapshot; explanation: SymbolExplanation }
  | { kind: "use"; index: number; snapshot: Snapshot; explanation: UseExplanation };

export interface Cursor {
  at: number;
  line: Range;
}

export const cursor = signal<Cursor>({ at: 0, line: { from: 0, to: 0 } });

/** False until the user moves the cursor, and again once the selection is cleared. */
export const following = signal(false);

/** Several uses share one place when they come from an alias, so the cursor alone cannot tell which was picked. */
export const picked = signal<{ snapshot: Snapshot; selection: Selection } | null>(null);

/** Indexes `snapshot`. While the analysis lags behind the text, the selection stays as it was. */
export const selection = computed((): Selection | null => {
  const current = snapshot.value;
  const place = cursor.value;
  if (!current || !following.value) latest = null;
  else if (picked.value?.snapshot === current) latest = picked.value.selection;
  else if (isCurrent(current)) {
    const found = selectionAt(current.analysis, place);
    if (found?.kind !== latest?.kind || found?.index !== latest?.index) latest = found;
  }
  return latest;
});
let latest: Selection | null = null;

/** The engine's account of the selection, with the snapshot that its indices are into. */
export const explained = signal<Explained | null>(null);

/** Changes to play the selected lookup again. */
export const replays = signal(0);

export function clearSelection(): void {
  following.value = false;
}

export function rangeOf(analysis: Analysis, { kind, index }: Selection): Range | undefined {
  return (kind === "symbol" ? analysis.symbols : analysis.uses)[index]?.range;
}

/** The name that touches `range`. A use wins, since it is the more specific. */
export function nameIn(analysis: Analysis, { from, to }: Range): Selection | null {
  const touches = ({ range }: { range: Range }): boolean => range.from <= to && from <= range.to;
  const use = analysis.uses.findIndex(touches);
  if (use >= 0) return { kind: "use", index: use };
  const symbol = analysis.symbols.findIndex(touches);
  return symbol >= 0 ? { kind: "symbol", index: symbol } : null;
}

/** The symbol that is selected, or that the selected use refers to. */
export function symbolOf(analysis: Analysis, selected: Selection | null): number | null {
  if (!selected) return null;
  return selected.kind === "symbol"
    ? selected.index
    : (analysis.uses[selected.index]?.referent ?? null);
}

function selectionAt(analysis: Analysis, { at, line }: Cursor): Selection | null {
  return (
    nameIn(analysis, { from: at, to: at }) ??
    nameIn(analysis, { from: at, to: line.to }) ??
    nameIn(analysis, line)
  );
}

export function startExplaining(): void {
  effect(() => {
    const current = snapshot.value;
    const selected = selection.value;
    untracked(() => {
      if (current && selected) void explain(current, selected);
      else explained.value = null;
    });
  });
}

async function explain(current: Snapshot, selected: Selection): Promise<void> {
  const method = selected.kind === "symbol" ? "explainSymbol" : "explainUse";
  const explanation = await ask("explain", method, current.source, selected.index, current.options);
  if (selection.peek() !== selected || snapshot.peek() !== current) return;
  explained.value = explanation
    ? ({ ...selected, snapshot: current, explanation } as Explained)
    : null;
}
