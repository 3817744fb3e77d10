// What the rest of the page asks of the editors.

import { isolateHistory, undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { batch } from "@preact/signals";
import type { Edit, Fix, Range } from "../../wasm/src/api/index.js";
import { type Input, openings, texts } from "../state/document.js";
import { notify } from "../state/notices.js";
import { isCurrent, type Question, snapshot } from "../state/results.js";
import { picked, rangeOf, type Selection } from "../state/selection.js";
import { showInput } from "../state/view.js";
import { editors } from "./editors.js";
import { setMarks } from "./marks.js";

const SCROLL_MARGIN = 60;

/** The edits to make in each text. */
export type Changes = Partial<Record<Input, Edit[]>>;

function scrollTo(at: number) {
  return EditorView.scrollIntoView(at, { y: "nearest", yMargin: SCROLL_MARGIN });
}

/** Leaves the focus where it is, so that the keyboard user keeps their place in a list or the graph. */
export function moveCursor(at: number, input: Input = "source"): void {
  const anchor = Math.min(at, editors[input].state.doc.length);
  editors[input].dispatch({ selection: { anchor }, effects: scrollTo(anchor) });
}

/** Puts a line at the top of the editor, with the cursor on it. */
export function moveCursorToTop(at: number): void {
  const anchor = Math.min(at, editors.source.state.doc.length);
  editors.source.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "start" }),
  });
}

/** Shows the editor, and takes the user there. */
export function goTo(at: number, input: Input = "source"): void {
  showInput(input);
  moveCursor(at, input);
  requestAnimationFrame(() => editors[input].focus());
}

/** `goTo`, with the range selected. */
export function goToRange({ from, to }: Range): void {
  goTo(from);
  editors.source.dispatch({ selection: { anchor: to, head: from } });
}

export function select(selection: Selection): void {
  const current = snapshot.value;
  const range = current && rangeOf(current.analysis, selection);
  if (!range) return;
  batch(() => {
    // One past the `@`: inside the name, where an edit just before it cannot leave the cursor behind.
    moveCursor(range.from + 1);
    picked.value = { snapshot: current, selection };
  });
}

/** Highlights the op that the trace is at, or none. */
export function markVerifying(range: Range | undefined): void {
  editors.source.dispatch({
    effects: setMarks.of({ layer: "verifying", ranges: range ? [range] : [] }),
  });
}

export function scrollSourceTo(at: number): void {
  editors.source.dispatch({ effects: scrollTo(Math.min(at, editors.source.state.doc.length)) });
}

/** One step in each editor's undo history, announced with an Undo button. */
export function applyChanges(changes: Changes, announcement: string): void {
  const inputs = (Object.keys(changes) as Input[]).filter((input) => changes[input]?.length);
  batch(() => {
    for (const input of inputs) {
      editors[input].dispatch({
        changes: changes[input]?.map(({ range, insert }) => ({ ...range, insert })),
        annotations: isolateHistory.of("full"),
      });
    }
  });
  const opening = openings.value;
  const applied = inputs.map((input) => ({ input, text: texts[input].value }));
  const run = (): void => {
    if (
      opening === openings.value &&
      applied.every(({ input, text }) => texts[input].value === text)
    ) {
      for (const input of inputs) undo(editors[input]);
    } else
      notify({
        tone: "done",
        text: "The text has changed since. Step back with the editor's own undo.",
      });
  };
  notify({
    tone: "done",
    text: announcement,
    action: inputs.length > 0 ? { label: "Undo", run } : undefined,
  });
}

/** Edits fit only the text that they were worked out for. */
export function applyFix(question: Question | null, input: Input, fix: Fix): void {
  if (question && isCurrent(question)) applyChanges({ [input]: fix.edits }, fix.title);
}

export function lineNumberAt(at: number): number {
  const { doc } = editors.source.state;
  return doc.lineAt(Math.min(at, doc.length)).number;
}
