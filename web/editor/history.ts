// Undo and redo from outside the editors, where a rewrite or the inspector leaves the focus.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { Input } from "../state/document.js";
import { activeInput, dialog } from "../state/view.js";
import { editorStates, editors, INPUTS } from "./editors.js";

type Direction = "undo" | "redo";

function depthsOf(input: Input): Record<Direction, ReadonlySignal<boolean>> {
  return {
    undo: computed(() => undoDepth(editorStates[input].value) > 0),
    redo: computed(() => redoDepth(editorStates[input].value) > 0),
  };
}

export const canStep = { source: depthsOf("source"), definitions: depthsOf("definitions") };

export function step(direction: Direction, input: Input): void {
  if ({ undo, redo }[direction](editors[input])) activeInput.value = input;
}

/** The keys are about the text that changed last, which the inspector may have done behind the other tab. */
export function acceptUndoKeys(): void {
  let changedLast: Input = "source";
  for (const input of INPUTS.toReversed()) {
    const text = computed(() => editorStates[input].value.doc);
    effect(() => {
      text.value;
      changedLast = input;
    });
  }
  addEventListener("keydown", (event) => {
    const direction = directionOf(event);
    const hasOwnUndo = (event.target as Element).closest?.(
      ".cm-editor, textarea, input:is([type=text], [type=search], [type=number])",
    );
    if (!direction || hasOwnUndo || dialog.value) return;
    event.preventDefault();
    step(direction, changedLast);
  });
}

function directionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Direction | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : null;
}
