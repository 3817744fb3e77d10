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

/** Where the cursor was when the text was last that of `snapshot`. */
const settledCursor = signal(cursor.peek());

/** The cursor in the text of `snapshot`. While the analysis lags behind the text, it stays as it was. */
export const analyzedCursor = computed(() =>
  snapshot.value && isCurrent(snapshot.value) ? cursor.value : settledCursor.value,
);

const found = computed((): Selection | null => {
  const current = snapshot.value;
  if (!current || !following.value) return null;
  if (picked.value?.snapshot === current) return picked.value.selection;
  return selectionAt(current.analysis, analyzedCursor.value);
});
const foundKind = computed(() => found.value?.kind);
const foundIndex = computed(() => found.value?.index ?? 0);

/** Indexes `snapshot`. It is the same object for as long as the same thing is selected. */
export const selection = computed((): Selection | null =>
  foundKind.value ? { kind: foundKind.value, index: foundIndex.value } : null,
);

/**
 * The chunk that the cursor is in. Indexes the chunks of `snapshot`. A file that has just been opened
 * is at its first symbol, since its first chunk often holds RUN lines alone.
 */
export const chunkAtCursor = computed(() => {
  const { chunks = [], symbols = [] } = snapshot.value?.analysis ?? {};
  const { at, line } = analyzedCursor.value;
  const to = at === 0 && !following.value ? (symbols[0]?.range.from ?? 0) : line.to;
  return Math.max(
    chunks.findLastIndex(({ range }) => range.from <= to),
    0,
  );
});

/** The engine's account of the selection, with the snapshot that its indices are into. */
export const explained = signal<Explained | null>(null);

/** Changes to play the selected lookup again. */
export const replays = signal(0);

/** The symbol whose uses the inspector is to scroll to, until it has. */
export const usesWanted = signal<number | null>(null);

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

/** Each name that starts at `at`. The ops that use one alias share the names in it. */
export function namesAt({ uses, symbols }: Analysis, at: number): Selection[] {
  const among = (kind: Selection["kind"], names: { range: Range }[]): Selection[] =>
    names.flatMap(({ range }, index) => (range.from === at ? { kind, index } : []));
  return [...among("use", uses), ...among("symbol", symbols)];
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

export function startSelecting(): void {
  effect(() => {
    if (snapshot.value && isCurrent(snapshot.value)) settledCursor.value = cursor.value;
  });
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
