import { Change, unifiedMergeView } from "@codemirror/merge";
import { ChangeSet, EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Edit } from "../../wasm/src/api/index.js";
import { languages } from "../editor/languages.js";
import type { Input } from "../state/document.js";

/** `before` with `edits` made, showing only the lines around them. */
export function Diff({ before, edits, input }: { before: string; edits: Edit[]; input: Input }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const original = EditorState.create({ doc: before }).doc;
    const changeSet = ChangeSet.of(
      edits.map(({ range, insert }) => ({ ...range, insert })),
      original.length,
    );
    const changes: Change[] = [];
    changeSet.iterChangedRanges((...bounds) => changes.push(new Change(...bounds)));
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: changeSet.apply(original),
      extensions: [
        lineNumbers(),
        languages[input],
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({
          "aria-label": `Preview of the changes to the ${input}`,
          tabindex: "0",
        }),
        unifiedMergeView({
          original,
          mergeControls: false,
          syntaxHighlightDeletions: false,
          collapseUnchanged: { margin: 2 },
          diffConfig: { override: () => changes },
        }),
      ],
    });
    return () => view.destroy();
  }, [before, edits, input]);
  return <div ref={parent} class="diff" />;
}
