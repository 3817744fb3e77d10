// Keeps the DCE anchor on its table when that is renamed, by a rewrite, by hand or by an undo.

import { MapMode } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { effect, untracked } from "@preact/signals";
import type { SymbolKey } from "../../wasm/src/api/index.js";
import { anchorsOf } from "../state/anchors.js";
import { changeSettings } from "../state/document.js";
import { isCurrent, type Snapshot, snapshot } from "../state/results.js";

/** The anchor, and where its op starts in the editor's text. */
let tracked: { key: SymbolKey; opening: number; at: number } | null = null;

export const anchorTracking = EditorView.updateListener.of(({ changes }) => {
  const at = tracked && changes.mapPos(tracked.at, 1, MapMode.TrackAfter);
  tracked = tracked && at !== null ? { ...tracked, at } : null;
});

export function startFollowingAnchor(): void {
  effect(() => {
    const current = snapshot.value;
    if (current && isCurrent(current)) untracked(() => follow(current));
  });
}

function follow({ analysis, asked: { anchor }, opening }: Snapshot): void {
  if (tracked?.key !== anchor || tracked?.opening !== opening) tracked = null;
  if (anchor === undefined) return;
  const anchors = anchorsOf(analysis);
  const found =
    anchors.find(({ table }) => table.range.from === tracked?.at) ??
    anchors.find(({ key }) => key === anchor);
  // While a name is being typed, the table may be gone for a moment.
  if (!found) return;
  tracked = { key: found.key, opening, at: found.table.range.from };
  if (found.key !== anchor) changeSettings({ anchor: found.key });
}
