import { Change, unifiedMergeView } from "@codemirror/merge";
import { ChangeSet, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Edit } from "../../wasm/src/api/index.js";
import { languages } from "../editor/languages.js";
import type { Input } from "../state/document.js";

/** `before` with `edits` made, showing only the lines around them. */
export function Diff({ before, edits, input }: { before: string; edits: Edit[]; input: Input }) {
  const listing = useMemo(() => {
    const original = EditorState.create({ doc: before }).doc;
    const changeSet = ChangeSet.of(
      edits.map(({ range, insert }) => ({ ...range, insert })),
      original.length,
    );
    const changes: Change[] = [];
    changeSet.iterChangedRanges((...bounds) => changes.push(new Change(...bounds)));
    const extension = unifiedMergeView({
      original,
      mergeControls: false,
      syntaxHighlightDeletions: false,
      collapseUnchanged: { margin: 2 },
      diffConfig: { override: () => changes },
    });
    return { doc: changeSet.apply(original), extension };
  }, [before, edits]);
  return <Listing {...listing} input={input} label={`Preview of the changes to the ${input}`} />;
}

export function Result({ text }: { text: string }) {
  return <Listing doc={text} input="source" label="What is left of the source" />;
}

interface ListingProps {
  doc: Text | string;
  input: Input;
  label: string;
  extension?: Extension;
}

function Listing({ doc, input, label, extension }: ListingProps) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc,
      extensions: [
        lineNumbers(),
        languages[input],
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        extension ?? [],
      ],
    });
    return () => view.destroy();
  }, [doc, input, extension]);
  return <div ref={parent} class="diff" />;
}
