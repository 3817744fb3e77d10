// What the user is working on: the source, the definitions and the options.

import { batch, computed, signal } from "@preact/signals";
import exampleDefinitions from "../../core/dialects/examples/positive_int.td";
import type { AnchoredOptions, Diagnostic } from "../../wasm/src/api/index.js";
import type { SharedState } from "../../wasm/src/shared/index.js";

export type Input = Diagnostic["input"];

/** Without `splitInputFile`, the text is split whenever the engine finds it meant to be. */
export type Settings = Omit<AnchoredOptions, "definitions">;

/** The op that the Definitions tab starts with. It is built in here, but no MLIR has it. */
export const EXAMPLE_OP = "test.positive_int_attr_with_interface";

export type FileNames = Partial<Record<Input | "lesson", string>>;

/** A document with what a draft keeps of it, and a link does not. */
export interface Work extends SharedState {
  files?: FileNames;
  /** The YAML of a lesson that is being written. The source is then where its author tries it. */
  lessonFile?: string;
}

/** The editors write these; everything else changes a text through its editor, where it can be undone. */
export const texts = { source: signal(""), definitions: signal(exampleDefinitions) };

/** Null unless a lesson is being written. */
export const lessonFile = signal<string | null>(null);
export const isWriting = computed(() => lessonFile.value !== null);

export const settings = signal<Settings>({});

/** The files that the texts were read from. */
export const fileNames = signal<FileNames>({});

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

/** Whether the Definitions tab holds anything but the example, however that is spaced. */
export function hasOwnDefinitions(): boolean {
  const words = (text: string): string => text.replace(/\s+/g, "");
  return !["", words(exampleDefinitions)].includes(words(texts.definitions.value));
}

export function fileNameOf(input: Input): string {
  return fileNames.value[input] ?? (input === "source" ? "input.mlir" : "definitions.td");
}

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

/** What the editors show of a document. */
export function textsOf({ source, options }: SharedState): Record<Input, string> {
  return {
    source: withUnixLineEnds(source),
    definitions: withUnixLineEnds(options.definitions ?? exampleDefinitions),
  };
}

export function openDocument(state: Work): void {
  const { source, definitions } = textsOf(state);
  batch(() => {
    texts.source.value = source;
    texts.definitions.value = definitions;
    lessonFile.value = state.lessonFile ?? null;
    adoptSettings(state);
    fileNames.value = state.files ?? {};
    openings.value++;
  });
}

export function currentDocument(): SharedState {
  const { anchor, ...rest } = options.value;
  return { source: texts.source.value, options: rest, anchor };
}

/** Unlike a link, a draft leaves splitting to the text unless the user has chosen. */
export function currentWork(): Work {
  const state = currentDocument();
  const { splitInputFile } = settings.value;
  return {
    ...state,
    options: { ...state.options, splitInputFile },
    files: fileNames.value,
    lessonFile: lessonFile.value ?? undefined,
  };
}

/** The editor counts every line end as one character, and the engine's offsets must agree with it. */
export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
