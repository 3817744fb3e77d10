// Saved work. The page's own address holds the main draft; each lesson has one; editing a link or an example makes one.

import { CHOICES } from "../../wasm/src/api/index.js";
import type { FileNames, Work } from "./document.js";
import {
  readRecord,
  readStored,
  recordKeys,
  removeRecord,
  unsavedKeys,
  writeRecord,
} from "./storage.js";

const PREFIX = "draft.";
const LESSON_PREFIX = "lesson.";
export const MAIN_DRAFT = "main";

export interface Draft extends Work {
  id: string;
  title: string;
  /** When it was saved, in milliseconds since 1970. */
  saved: number;
}

export function lessonDraftId(lesson: string): string {
  return LESSON_PREFIX + lesson;
}

export function draftHref(id: string): string {
  return id === MAIN_DRAFT ? "#" : `#draft/${id}`;
}

export function newDraftId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** Whatever is damaged is left out, so that the text still opens. */
export function readDraft(id: string): Draft | null {
  const record = readRecord<Draft>(PREFIX + id);
  if (typeof record?.source !== "string") return null;
  const title = String(record.title);
  return {
    id,
    title,
    saved: Number(record.saved) || 0,
    source: record.source,
    options: Object.fromEntries(Object.entries(record.options ?? {}).filter(isValidOption)),
    anchor: ["string", "number"].includes(typeof record.anchor) ? record.anchor : undefined,
    lessonFile: typeof record.lessonFile === "string" ? record.lessonFile : undefined,
    files: Object.fromEntries(
      Object.entries(record.files ?? filesOfTitle(title)).filter(
        ([, name]) => typeof name === "string",
      ),
    ),
  };
}

/** Whether it reached the storage. */
export function writeDraft({ id, ...draft }: Draft): boolean {
  return writeRecord(PREFIX + id, draft);
}

/** Gives the address of a draft that holds this work. One that does so already is used again. */
export function keepAsDraft(title: string, work: Work): string {
  const same = listDrafts().find(
    (draft) =>
      draft.title === title &&
      draft.source === work.source &&
      draft.lessonFile === work.lessonFile &&
      draft.options.definitions === work.options.definitions,
  );
  if (same) return draftHref(same.id);
  const id = newDraftId();
  writeDraft({ ...work, id, title, saved: Date.now() });
  return draftHref(id);
}

/** When any tab last got this draft into the storage. */
export function storedTime(id: string): number | undefined {
  const record = readStored<Draft>(PREFIX + id);
  return record ? Number(record.saved) || 0 : undefined;
}

/** Whether its latest text is only in this tab's memory. */
export function isUnsaved(id: string): boolean {
  return unsavedKeys.value.includes(PREFIX + id);
}

export function hasUnsavedDraft(): boolean {
  return unsavedKeys.value.some((key) => key.startsWith(PREFIX));
}

export function removeDraft(id: string): void {
  removeRecord(PREFIX + id);
}

/** Newest first, without the lessons' drafts. */
export function listDrafts(): Draft[] {
  return recordKeys()
    .filter((key) => key.startsWith(PREFIX) && !key.startsWith(PREFIX + LESSON_PREFIX))
    .flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.saved - a.saved);
}

/** A draft from before `files` has its file's name as its title. */
function filesOfTitle(title: string): FileNames {
  return title.endsWith(".mlir") ? { source: title } : {};
}

function isValidOption([name, value]: [string, unknown]): boolean {
  if (name === "definitions") return typeof value === "string";
  if (name === "splitInputFile" || name === "verifyDiagnostics") return typeof value === "boolean";
  return Object.entries(CHOICES).some(
    ([option, values]) => option === name && values.some((known) => known === value),
  );
}
