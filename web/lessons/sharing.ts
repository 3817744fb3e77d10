// The links that Share and "Open in Symscope" make inside a lesson.

import { linkTo } from "../sharing/link.js";
import type { Course, CourseItem } from "./course.js";

/** A link to a course has the work on all its lessons, so that one link hands in the lot. */
export async function lessonLink(
  course: Course,
  open: CourseItem,
  withWork: boolean,
): Promise<string> {
  if (course.isBuiltIn && !withWork)
    return `${location.origin}${location.pathname}#lesson/${open.id}`;
  const worked = course.isBuiltIn ? [open] : course.items;
  return linkTo((await import("./links.js")).lessonState(course, open, withWork ? worked : []));
}

/** A frame's storage is not the full page's, so the work travels in the link. */
export async function resumingLink(course: Course, open: CourseItem): Promise<string> {
  const isOwn = !course.linkedWork || undefined;
  return linkTo((await import("./links.js")).lessonState(course, open, course.items, isOwn));
}
