// How far the learner has come, kept in the browser.

import lessons from "content:lessons";
import { signal } from "@preact/signals";
import type { Answers, Lesson } from "../../wasm/src/shared/index.js";
import { readRecord, writeRecord } from "../state/storage.js";

const KEY = "progress";

interface LessonProgress {
  solved?: boolean;
  /** The number of the choice that was made. */
  prediction?: number;
  answers?: Answers;
}

interface Progress {
  lessons: Record<string, LessonProgress | undefined>;
}

const progress = signal(readRecord<Progress>(KEY)?.lessons ?? {});

export function progressOf({ id }: Lesson): LessonProgress {
  return progress.value[id] ?? {};
}

/** Reads the record again first, since another tab may have added to it. */
export function recordProgress(lesson: Lesson, changes: LessonProgress): void {
  progress.value = {
    ...readRecord<Progress>(KEY)?.lessons,
    [lesson.id]: { ...progressOf(lesson), ...changes },
  };
  writeRecord(KEY, { lessons: progress.value });
}

/** By id or by number. With neither, the first lesson that is not solved. */
export function findLesson(key: string): Lesson | undefined {
  if (key === "") return lessons.find((lesson) => !progressOf(lesson).solved) ?? lessons[0];
  return lessons.find(({ id }) => id === key) ?? lessons[Number(key) - 1];
}
