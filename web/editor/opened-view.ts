// Gives a document that has just been opened the selection that its link or lesson asks for.

import { batch, effect, untracked } from "@preact/signals";
import type { View } from "../../wasm/src/shared/index.js";
import { openings, texts } from "../state/document.js";
import { isCurrent, type Snapshot, snapshot } from "../state/results.js";
import { following, namesAt, picked } from "../state/selection.js";
import { activeInput, embedded, narrow, openedView } from "../state/view.js";
import { select } from "./actions.js";
import { editors } from "./editors.js";

export function startRestoringSelection(): void {
  /** The text that was opened, until it has been analyzed. */
  let awaited: string | null = null;
  effect(() => {
    openings.value;
    awaited = texts.source.peek();
    // A cursor shows only in the editor that has the focus. A frame or a phone must not be given it unasked.
    if (openedView.peek().cursor && !embedded && !narrow.peek())
      requestAnimationFrame(() => editors[activeInput.peek()].focus());
  });
  effect(() => {
    const current = snapshot.value;
    if (!current || !isCurrent(current)) return;
    const isUntouched = current.source === awaited && !following.peek();
    awaited = null;
    if (isUntouched) untracked(() => restoreSelection(current, openedView.value));
  });
}

function restoreSelection(current: Snapshot, { selection, symbol, cursor }: View): void {
  const { analysis } = current;
  const names = selection ? namesAt(analysis, selection.at) : [];
  const name = names[selection?.nth ?? 0] ?? names[0];
  if (selection && cursor) {
    batch(() => {
      if (name) picked.value = { snapshot: current, selection: name };
      following.value = true;
    });
    return;
  }
  const wanted = JSON.stringify(symbol);
  const byPath = (): number =>
    analysis.symbols.findIndex(({ path }) => JSON.stringify(path) === wanted);
  if (name || symbol) select(name ?? { kind: "symbol", index: byPath() });
}
