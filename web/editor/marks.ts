// Highlights that the rest of the page lays over the source: the selection, its relatives, the op being verified.

import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Range } from "../../wasm/src/api/index.js";

const LAYERS = ["selected", "related", "verifying"] as const;
type Layer = (typeof LAYERS)[number];

export const setMarks = StateEffect.define<{ layer: Layer; ranges: Range[] }>();

function layerField(layer: Layer): Extension {
  const mark = Decoration.mark({ class: `mark-${layer}` });
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(decorations, transaction) {
      const effect = transaction.effects.find(
        (candidate) => candidate.is(setMarks) && candidate.value.layer === layer,
      );
      if (!effect?.is(setMarks)) return decorations.map(transaction.changes);
      const ranges = effect.value.ranges.filter(
        ({ from, to }) => from < to && to <= transaction.newDoc.length,
      );
      return Decoration.set(
        ranges.map(({ from, to }) => mark.range(from, to)),
        true,
      );
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const marks: Extension = LAYERS.map(layerField);
