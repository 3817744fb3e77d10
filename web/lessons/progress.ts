// How far the learner has come, kept in the browser.

import { computed, signal } from "@preact/signals";
import { page } from "../state/page.js";
import { readRecord, writeRecord } from "../state/storage.js";
import type { CourseItem, LessonProgress } from "./course.js";

const KEY = "progress";

interface Progress {
  lessons: Record<string, LessonProgress | undefined>;
}

const progress = signal(readRecord<Progress>(KEY)?.lessons ?? {});

export function progressOf({ id, scratch }: CourseItem): LessonProgress {
  return scratch?.value ?? progress.value[id] ?? {};
}

export function recordProgress(item: CourseItem, changes: LessonProgress): void {
  replaceProgress(item, { ...progressOf(item), ...changes });
}

/** Reads the record again first, since another tab may have added to it. */
export function replaceProgress({ id, scratch }: CourseItem, next: LessonProgress): void {
  if (scratch) {
    scratch.value = next;
    return;
  }
  progress.value = { ...readRecord<Progress>(KEY)?.lessons, [id]: next };
  writeRecord(KEY, { lessons: progress.value });
}

/** Whether the engine's findings are kept from view, as they may hold the answer to the prediction. */
export const isVeiled = computed(() => {
  const item = page.value?.lesson;
  if (!item?.lesson.prediction || item.scratch) return false;
  const { prediction, skipped, solved } = progressOf(item);
  return prediction === undefined && !skipped && !solved;
});

export function skipPrediction(): void {
  const item = page.value?.lesson;
  if (item) recordProgress(item, { skipped: true });
}
