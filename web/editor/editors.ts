// The two editors. They outlive the components that show them, so that text and undo history survive any layout.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, codeFolding, foldGutter, foldKeymap } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { batch, effect, signal, untracked } from "@preact/signals";
import { type Input, openings, texts } from "../state/document.js";
import { cursor, following, picked } from "../state/selection.js";
import { openedView } from "../state/view.js";
import { anchorTracking } from "./anchor.js";
import { languages } from "./languages.js";
import { marks } from "./marks.js";
import { adoptEditorStyles } from "./style-sheets.js";

export const INPUTS: readonly Input[] = ["source", "definitions"];

const LABELS = { source: "MLIR source", definitions: "Op definitions" };
const PLACEHOLDERS = {
  source: "Paste MLIR here, or drop a file.",
  definitions: "Define ops here, in ODS.",
};

/** What the first diagnostic does not need arrives later, through `extendEditors`. */
const late = new Compartment();
let lateExtensions: Record<Input, Extension> = { source: [], definitions: [] };

adoptEditorStyles();

export const editors: Record<Input, EditorView> = {
  source: new EditorView(),
  definitions: new EditorView(),
};

/** Each editor's state as of its last change of text. */
export const editorStates = {
  source: signal(editors.source.state),
  definitions: signal(editors.definitions.state),
};

export function startEditors(): void {
  effect(() => {
    openings.value;
    untracked(() => {
      for (const input of INPUTS) {
        editors[input].setState(createState(input));
        editorStates[input].value = editors[input].state;
        centreCursor(input);
      }
      publishCursor(editors.source.state);
    });
  });
}

export function centreCursor(input: Input): void {
  const { head } = editors[input].state.selection.main;
  editors[input].dispatch({ effects: EditorView.scrollIntoView(head, { y: "center" }) });
}

export function extendEditors(extensions: Record<Input, Extension>): void {
  lateExtensions = extensions;
  for (const input of INPUTS)
    editors[input].dispatch({ effects: late.reconfigure(extensions[input]) });
}

function createState(input: Input): EditorState {
  const doc = texts[input].value;
  const place = openedView.value[input === "source" ? "cursor" : "definitionsCursor"] ?? [];
  const [anchor = 0, head = 0] = place.map((offset) => Math.min(offset, doc.length));
  return EditorState.create({
    doc,
    selection: { anchor, head },
    extensions: [
      late.of(lateExtensions[input]),
      lineNumbers(),
      codeFolding(),
      foldGutter({ markerDOM: foldMarker }),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      bracketMatching(),
      history(),
      placeholder(PLACEHOLDERS[input]),
      keymap.of([...defaultKeymap, ...historyKeymap, ...foldKeymap]),
      languages[input],
      marks,
      input === "definitions" ? EditorView.lineWrapping : anchorTracking,
      EditorView.contentAttributes.of({ "aria-label": LABELS[input], tabindex: "0" }),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      EditorView.updateListener.of((update) => publish(input, update)),
    ],
  });
}

/** Dictation and text expanders type many lines at once, which takes the browser quadratic time. */
function insertLines({ inputType, data, cancelable }: InputEvent, editor: EditorView): boolean {
  if (inputType !== "insertText" || !cancelable || !data?.includes("\n")) return false;
  editor.dispatch(editor.state.replaceSelection(data), {
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}

function foldMarker(open: boolean): HTMLElement {
  return Object.assign(document.createElement("span"), { className: open ? "fold open" : "fold" });
}

function publish(input: Input, update: ViewUpdate): void {
  batch(() => {
    if (update.docChanged) {
      texts[input].value = update.state.doc.toString();
      editorStates[input].value = update.state;
    }
    if (input !== "source" || !(update.docChanged || update.selectionSet)) return;
    publishCursor(update.state);
    picked.value = null;
    if (update.selectionSet) following.value = true;
  });
}

function publishCursor({ doc, selection }: EditorState): void {
  const at = selection.main.head;
  const { from, to } = doc.lineAt(at);
  cursor.value = { at, line: { from, to } };
}
