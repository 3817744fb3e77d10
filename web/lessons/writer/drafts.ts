// The ways to start writing a lesson. Each makes a draft that holds the lesson's file.

import {
  type Lesson,
  optionsOf,
  type SharedState,
  starterOf,
} from "../../../wasm/src/shared/index.js";
import { readParts } from "../../../wasm/src/shared/lessons/read.js";
import {
  inlineFiles,
  LESSON_SEPARATOR,
  newLessonFile,
  writeFields,
} from "../../../wasm/src/shared/lessons/write.js";
import { saveNow } from "../../state/autosave.js";
import { currentDocument, hasOwnDefinitions } from "../../state/document.js";
import { keepAsDraft } from "../../state/drafts.js";
import { panel } from "../../state/view.js";

interface TextFile {
  name: string;
  text: string;
}

export function draftTitle(text: string | undefined): string {
  return `Lesson: ${text ?? "not named yet"}`;
}

/** The file of a lesson that starts from the current source, definitions and options. */
export function fileFromDocument(): string {
  const state = currentDocument();
  const options = optionsOf(state);
  return newLessonFile({
    title: "My lesson",
    source: state.source,
    definitions: hasOwnDefinitions() ? state.options.definitions : undefined,
    options: Object.keys(options).length > 0 ? options : undefined,
    panel: panel.value === "graph" ? undefined : panel.value,
  });
}

export function makeLesson(): void {
  open(fileFromDocument());
}

export function copyLesson(lesson: Lesson): void {
  open(writeFields(lesson));
}

/** Several files make a course, in the order of their names. `others` are the files that they may name. */
export function openLessonFiles(files: TextFile[], others: TextFile[]): void {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const joined = sorted
    .map(({ text }) => (files.length > 1 && !text.endsWith("\n") ? `${text}\n` : text))
    .join(LESSON_SEPARATOR);
  const find = (path: string) =>
    others.find(({ name }) => name === path.split(/[/\\]/).at(-1))?.text;
  open(inlineFiles(joined, find), files.length > 1 ? "course.yaml" : files[0]?.name);
}

function open(lessonFile: string, name?: string): void {
  const lesson = readParts(lessonFile)[0]?.value;
  const work: SharedState = lesson ? starterOf(lesson) : { source: "", options: {} };
  saveNow();
  location.hash = keepAsDraft(draftTitle(lesson?.title ?? name), {
    ...work,
    lessonFile,
    files: { lesson: name },
  });
}
