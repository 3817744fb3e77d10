// The steps of a pass log. The chosen one is the dump that the cursor is in, so a link that restores
// the cursor restores the step.

import { computed } from "@preact/signals";
import type { SymbolChange, TimelineStep } from "../../wasm/src/api/index.js";
import { moveCursorToTop } from "../editor/actions.js";
import { editors } from "../editor/editors.js";
import { type Snapshot, snapshot } from "../state/results.js";
import { chunkAtCursor } from "../state/selection.js";

/** The class that colours a change. */
export const TONES: Record<SymbolChange["change"], string> = {
  added: "good",
  defined: "good",
  removed: "warning",
  declared: "warning",
  visibility: "accent",
  op: "accent",
  signature: "accent",
  dead: "dead",
  broken: "error",
};

/** Undefined for the IR before the first dump or after the last. */
export function stepOfChunk({ analysis }: Snapshot, chunk: number): TimelineStep | undefined {
  return analysis.steps?.find(({ line }) => line === analysis.chunks[chunk]?.line);
}

export const chosenStep = computed(() =>
  snapshot.value ? stepOfChunk(snapshot.value, chunkAtCursor.value) : undefined,
);

export function chooseStep({ line }: TimelineStep): void {
  const { doc } = editors.source.state;
  moveCursorToTop(doc.line(Math.min(line, doc.lines)).from);
}

export function titleOf({ pass, when }: TimelineStep): string {
  return when === "before" ? `before ${pass}` : pass;
}

/** A path as a key of a map. */
export function keyOf(...parts: string[][]): string {
  return JSON.stringify(parts.flat());
}
