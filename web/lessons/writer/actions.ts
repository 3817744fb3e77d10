// What the writer's buttons do to the lesson file.

import { undo } from "@codemirror/commands";
import type { Edit } from "../../../wasm/src/api/index.js";
import { type Lesson, optionsOf } from "../../../wasm/src/shared/index.js";
import { LESSON_SEPARATOR, setFields } from "../../../wasm/src/shared/lessons/write.js";
import { askOrThrow } from "../../engine/client.js";
import { download } from "../../sharing/files.js";
import {
  currentDocument,
  fileNames,
  hasOwnDefinitions,
  lessonFile,
  texts,
} from "../../state/document.js";
import { notify } from "../../state/notices.js";
import { count } from "../../ui/words.js";
import { fileFromDocument } from "./drafts.js";
import { editFile, fileEditor, parts, position, showInFile } from "./file.js";

function change(edits: Edit[], announcement: string): void {
  editFile(edits);
  const action = { label: "Undo", run: () => undo(fileEditor) };
  notify({ tone: "done", text: announcement, action, until: lessonFile });
}

function currentPart() {
  const { value, range } = parts.value[position.value] ?? {};
  if (!value || !range) throw new Error("Mend the mistakes in the lesson file first.");
  return { lesson: value, range, file: lessonFile.value ?? "" };
}

/** Takes the source as the solution, and its difference from the starter as the goals. */
export async function proposeGoals(): Promise<void> {
  const { lesson, range, file } = currentPart();
  const solved = currentDocument();
  const hasDefinitions = lesson.definitions !== undefined;
  if (hasOwnDefinitions() && !hasDefinitions)
    throw new Error(
      "The lesson has no definitions, so those here would not count. Choose “Use as the starter” first.",
    );
  const { goals, options, unchecked } = await askOrThrow(
    "propose",
    "proposeGoals",
    solved.source,
    lesson,
    solved,
  );
  if (lessonFile.value !== file) return;
  const definitions =
    hasDefinitions && texts.definitions.value !== lesson.definitions
      ? texts.definitions.value
      : undefined;
  if (solved.source === lesson.source && definitions === undefined && !options)
    throw new Error(
      "The source is still the starter. Solve the exercise there, and then propose goals.",
    );
  const fields: Partial<Lesson> = {
    goals,
    unchecked: unchecked.length > 0 ? unchecked : undefined,
    solution: { source: solved.source, definitions, options },
  };
  change(setFields(file, range, fields), `Wrote the solution and ${count(goals.length, "goal")}`);
}

export async function takeAsStarter(): Promise<void> {
  const { range, file } = currentPart();
  const state = currentDocument();
  const options = optionsOf(state);
  const fields: Partial<Lesson> = {
    source: state.source,
    definitions: hasOwnDefinitions() ? state.options.definitions : undefined,
    options: Object.keys(options).length > 0 ? options : undefined,
  };
  change(setFields(file, range, fields), "The source is now the starter");
}

export function addLesson(): void {
  const file = lessonFile.value ?? "";
  const separator = (file.endsWith("\n") ? "" : "\n") + LESSON_SEPARATOR;
  const range = { from: file.length, to: file.length };
  change([{ range, insert: separator + fileFromDocument() }], "Added a lesson to the course");
  const start = file.length + separator.length;
  showInFile({ from: start, to: start });
}

export function downloadFile(): void {
  const title = parts.value[0]?.value?.title ?? "";
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join("-") ?? "lesson";
  const content = new Blob([lessonFile.value ?? ""], { type: "application/yaml" });
  download(fileNames.value.lesson ?? `${stem}.yaml`, content);
}
