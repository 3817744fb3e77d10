// The lesson file that is being written: its editor, and what it holds.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Edit, Range } from "../../../wasm/src/api/index.js";
import { readParts } from "../../../wasm/src/shared/lessons/read.js";
import { lessonFile, openings } from "../../state/document.js";
import { page } from "../../state/page.js";
import { draftTitle } from "./drafts.js";
import { yaml } from "./yaml-language.js";

/** It outlives the pane, so that the undo history survives a change of tab. */
export const fileEditor = new EditorView();

const cursor = signal(0);

export const parts = computed(() => readParts(lessonFile.value ?? ""));
export const mistakes = computed(() => parts.value.flatMap((part) => part.mistakes));

/** The index of the lesson that the cursor is in. */
export const position = computed(() =>
  Math.max(
    parts.value.findLastIndex(({ range }) => range.from <= cursor.value),
    0,
  ),
);

export function editFile(edits: Edit[]): void {
  const changes = fileEditor.state.changes(
    edits.map(({ range, insert }) => ({ ...range, insert })),
  );
  const anchor = changes.mapPos(edits[0]?.range.from ?? 0, -1);
  fileEditor.dispatch({
    changes,
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    annotations: isolateHistory.of("full"),
  });
}

export function showInFile({ from, to }: Range): void {
  fileEditor.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
  fileEditor.focus();
}

function publish({ state, docChanged }: ViewUpdate): void {
  batch(() => {
    cursor.value = state.selection.main.head;
    if (!docChanged) return;
    lessonFile.value = state.doc.toString();
    const title = parts.value[0]?.value?.title;
    if (title && page.value && page.value.title !== draftTitle(title))
      page.value = { ...page.value, title: draftTitle(title) };
  });
}

function createState(doc: string): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      yaml,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Lesson file", tabindex: "0" }),
      EditorView.updateListener.of(publish),
    ],
  });
}

function underlineMistakes(): void {
  const underlines = mistakes.value.map(({ range, message }) => ({
    ...range,
    message,
    severity: "error" as const,
  }));
  fileEditor.dispatch(setDiagnostics(fileEditor.state, underlines));
}

effect(() => {
  openings.value;
  untracked(() => {
    fileEditor.setState(createState(lessonFile.value ?? ""));
    cursor.value = 0;
  });
});

// An editor must not be updated from inside one of its own updates.
effect(() => {
  openings.value;
  mistakes.value;
  queueMicrotask(underlineMistakes);
});
