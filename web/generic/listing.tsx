import { EditorState } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  lineNumbers,
} from "@codemirror/view";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Range } from "../../wasm/src/api/index.js";
import { languages } from "../editor/languages.js";
import { marks, setMarks } from "../editor/marks.js";
import type { Cursor } from "../state/selection.js";
import { namesIn } from "./places.js";

/** In characters. A phone has room for about 45. */
const DEEPEST_HANG = 20;

interface Props {
  text: string;
  /** The op to mark. */
  marked: Range | undefined;
  /** The reference to mark in it, if not its own name. */
  reference: string | undefined;
  onMove(cursor: Cursor): void;
}

/** The generic form, to read and to move about in. */
export function Listing({ text, marked, reference, onMove }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const moved = useRef(onMove);
  moved.current = onMove;
  const view = useMemo(() => createView((cursor) => moved.current(cursor)), []);
  useLayoutEffect(() => {
    parent.current?.append(view.dom);
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
  }, [text]);
  useLayoutEffect(() => {
    // An op's own text is on its first and last line. What lies between is in its regions.
    const { doc } = view.state;
    const [first, last] = marked ? [doc.lineAt(marked.from), doc.lineAt(marked.to)] : [];
    const own = first && last ? (first.from === last.from ? [first] : [first, last]) : [];
    const head = marked && first ? [{ from: marked.from, to: first.to }] : [];
    view.dispatch({
      effects: [
        setMarks.of({ layer: "related", ranges: head }),
        setMarks.of({ layer: "selected", ranges: own.flatMap((line) => namesIn(line, reference)) }),
        // While the user is in it, it stays where they have put it.
        ...(view.hasFocus ? [] : head).map(({ from }) =>
          EditorView.scrollIntoView(from, { y: "center" }),
        ),
      ],
    });
  }, [text, marked, reference]);
  return <div ref={parent} class="generic-listing" />;
}

/** A line that wraps goes on further in than it starts, so that the nesting stays plain. */
function hangingIndents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = [];
  for (let at = viewport.from; at < viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const style = `--hang: ${Math.min(text.search(/\S|$/) + 4, DEEPEST_HANG)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
}

function createView(onMove: Props["onMove"]): EditorView {
  return new EditorView({
    extensions: [
      lineNumbers(),
      highlightSpecialChars(),
      languages.source,
      marks,
      EditorView.lineWrapping,
      EditorView.decorations.of(hangingIndents),
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({
        "aria-label": "Generic form",
        tabindex: "0",
        inputmode: "none",
      }),
      EditorView.updateListener.of(({ selectionSet, state }) => {
        const { head, empty } = state.selection.main;
        if (selectionSet && empty) onMove({ at: head, line: state.doc.lineAt(head) });
      }),
    ],
  });
}
