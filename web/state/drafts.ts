// Saved work. The page's own address holds the main draft; each lesson has one; editing a link or an example makes one.

import { CHOICES } from "../../wasm/src/api/index.js";
import type { SharedState } from "../../wasm/src/shared/index.js";
import { readRecord, recordKeys, removeRecord, writeRecord } from "./storage.js";

const PREFIX = "draft.";
const LESSON_PREFIX = "lesson.";
export const MAIN_DRAFT = "main";

export interface Draft extends SharedState {
  id: string;
  title: string;
  /** When it was saved, in milliseconds since 1970. */
  saved: number;
}

export function lessonDraftId(lesson: string): string {
  return LESSON_PREFIX + lesson;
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
  return {
    id,
    title: String(record.title),
    saved: Number(record.saved) || 0,
    source: record.source,
    options: Object.fromEntries(Object.entries(record.options ?? {}).filter(isValidOption)),
    anchor: typeof record.anchor === "string" ? record.anchor : undefined,
  };
}

export function writeDraft({ id, ...draft }: Draft): void {
  writeRecord(PREFIX + id, draft);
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

function isValidOption([name, value]: [string, unknown]): boolean {
  if (name === "definitions") return typeof value === "string";
  if (name === "splitInputFile" || name === "verifyDiagnostics") return typeof value === "boolean";
  return Object.entries(CHOICES).some(
    ([option, values]) => option === name && values.some((known) => known === value),
  );
}
