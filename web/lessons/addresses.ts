// What the address of a lesson opens.

import builtIn from "content:lessons";
import { starterOf } from "../../wasm/src/shared/index.js";
import { lessonDraftId, readDraft } from "../state/drafts.js";
import type { Destination } from "../state/page.js";
import type { Course, CourseItem } from "./course.js";
import { progressOf } from "./progress.js";

export const BUILT_IN_COURSE: Course = {
  isBuiltIn: true,
  items: builtIn.map((entry) => ({ ...entry, address: `#lesson/${entry.id}` })),
};

/** A lesson is found by its id or its number. With neither, the learner resumes. */
export function builtInLesson(key: string): Destination {
  const { items } = BUILT_IN_COURSE;
  const item =
    key === ""
      ? firstUnsolved(BUILT_IN_COURSE)
      : (items.find(({ id }) => id === key) ?? items[Number(key) - 1]);
  if (!item) throw new Error(`There is no lesson named "${key}".`);
  return { ...destinationOf(BUILT_IN_COURSE, item), redirects: key === "" };
}

export function firstUnsolved({ items }: Course): CourseItem | undefined {
  return items.find((item) => !progressOf(item).solved) ?? items[0];
}

export function destinationOf(course: Course, item: CourseItem): Destination {
  const { id, lesson, address } = item;
  const starter = starterOf(lesson);
  const draft = course.linkedWork ? null : lessonDraftId(id);
  const work = draft ? readDraft(draft) : course.linkedWork?.get(item);
  return {
    page: { title: lesson.title, address, draft, lesson: item, course },
    work: { ...(work ?? starter), view: starter.view },
  };
}
