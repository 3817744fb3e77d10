// What the user is working on: the source, the definitions and the options.

import { batch, computed, signal } from "@preact/signals";
import exampleDefinitions from "../../core/dialects/examples/positive_int.td";
import type { AnchoredOptions, Diagnostic } from "../../wasm/src/api/index.js";
import type { SharedState } from "../../wasm/src/shared/index.js";

export type Input = Diagnostic["input"];

/** Without `splitInputFile`, the text is split whenever the engine finds it meant to be. */
export type Settings = Omit<AnchoredOptions, "definitions">;

/** The editors write these; everything else changes a text through its editor, where it can be undone. */
export const texts = { source: signal(""), definitions: signal(exampleDefinitions) };

export const settings = signal<Settings>({});

/** Changes whenever another document is opened, as opposed to this one being edited. */
export const openings = signal(0);

const hasSplitMarker = signal(false);

/** What the engine is given. The Definitions tab starts with a built-in definition, which need not be passed. */
export const options = computed((): AnchoredOptions => {
  const definitions = texts.definitions.value;
  return {
    ...settings.value,
    splitInputFile: settings.value.splitInputFile ?? hasSplitMarker.value,
    ...(definitions === exampleDefinitions ? {} : { definitions }),
  };
});

export function changeSettings(changes: Settings): void {
  const next = { ...settings.value, ...changes };
  if (next.splitInputFile === hasSplitMarker.value) next.splitInputFile = undefined;
  settings.value = next;
}

/** Takes the engine's word on the text. A choice that agrees with it is no longer one. */
export function noteSplitMarker(isThere: boolean): void {
  batch(() => {
    hasSplitMarker.value = isThere;
    if (settings.value.splitInputFile === isThere) changeSettings({});
  });
}

export function adoptSettings({ options: { definitions: _, ...rest }, anchor }: SharedState): void {
  settings.value = { ...rest, anchor };
}

export function openDocument(state: SharedState): void {
  batch(() => {
    texts.source.value = withUnixLineEnds(state.source);
    texts.definitions.value = withUnixLineEnds(state.options.definitions || exampleDefinitions);
    adoptSettings(state);
    openings.value++;
  });
}

export function currentDocument(): SharedState {
  const { anchor, ...rest } = options.value;
  return { source: texts.source.value, options: rest, anchor };
}

/** The editor counts every line end as one character, and the engine's offsets must agree with it. */
function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
