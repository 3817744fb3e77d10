// Links that hold lessons, or a learner's work on them.

import { signal } from "@preact/signals";
import { encodeLink, LinkError, type SharedState, starterOf } from "../../wasm/src/shared/index.js";
import {
  handOut,
  type LinkedCourse,
  type LinkedWork,
  readCourse,
  storageIdOf,
} from "../../wasm/src/shared/lessons/course.js";
import { saveNow } from "../state/autosave.js";
import { currentDocument } from "../state/document.js";
import { keepAsDraft, lessonDraftId, readDraft, writeDraft } from "../state/drafts.js";
import { notify } from "../state/notices.js";
import { type Destination, page } from "../state/page.js";
import { embedded } from "../state/view.js";
import { BUILT_IN_COURSE, destinationOf, firstUnsolved } from "./addresses.js";
import type { Course, CourseItem } from "./course.js";
import { progressOf, recordProgress } from "./progress.js";

/** After a link, `:2` picks its second lesson. */
const NUMBER = /:(\d+)$/;

/** Throws an error whose message is for the user. */
export async function linkedLesson(hash: string, state: SharedState): Promise<Destination> {
  const linked = readCourse(state.course);
  const course = courseAt(
    /^#v\d+=[\w-]+(?=[^\w%-]|$)/.exec(hash)?.[0] ?? (await encodeLink(state)),
    linked,
  );
  const named = course.items[Number(NUMBER.exec(hash)?.[1]) - 1];
  const item =
    named ?? (linked.at === undefined ? firstUnsolved(course) : itemAt(course, linked.at));
  if (!item) throw new LinkError("newer-version");
  if (linked.resume) return { ...(await adopt(course, item)), redirects: true };
  const destination = destinationOf(course, item);

  return { ...destination, redirects: item.address !== hash };
}

function courseAt(link: string, { lessons, work }: LinkedCourse): Course {
  if (!lessons && !work) return BUILT_IN_COURSE;
  const entries =
    lessons?.map((lesson) => ({ id: storageIdOf(lesson), lesson })) ?? BUILT_IN_COURSE.items;
  const items = entries.map(
    ({ id, lesson }, index): CourseItem => ({
      id,
      lesson,
      address: entries.length > 1 ? `${link}:${index + 1}` : link,
      scratch: work && signal({}),
    }),
  );
  const course: Course = { items, isBuiltIn: !lessons, linkedWork: work && new Map() };
  for (const { lesson: key, source, options, anchor, ...progress } of work ?? []) {
    const item = itemAt(course, key);
    if (!item) continue;
    course.linkedWork?.set(item, { source, options, anchor });
    recordProgress(item, progress);
  }
  return course;
}

function itemAt({ items }: Course, key: LinkedCourse["at"]): CourseItem | undefined {
  return typeof key === "number" ? items[key] : items.find(({ id }) => id === key);
}

/** Makes a link's work the reader's own. What they had before stays, as an ordinary draft. */
async function adopt(
  visited: Course,
  open: CourseItem,
  edited?: SharedState,
): Promise<Destination> {
  const lessons = visited.items.map(({ lesson }) => lesson);
  const own = visited.isBuiltIn
    ? BUILT_IN_COURSE
    : courseAt(await encodeLink(handOut(lessons, true)), { lessons });
  saveNow();
  for (const [index, item] of visited.items.entries()) {
    const work = (item === open && edited) || visited.linkedWork?.get(item);
    const ownItem = own.items[index];
    if (!work || !ownItem) continue;
    const [id, { title }] = [lessonDraftId(item.id), item.lesson];
    const earlier = readDraft(id);
    if (earlier && ![work, starterOf(item.lesson)].some((other) => hasSameTexts(earlier, other))) {
      keepAsDraft(`${title}, earlier work`, earlier);
      const where = embedded ? "as a draft in this browser" : "under Drafts";
      notify({ tone: "news", text: `Your earlier work on “${title}” is kept ${where}.` });
    }
    writeDraft({ ...work, id, title, saved: Date.now() });
    const [mine, theirs] = [progressOf(ownItem), progressOf(item)];
    recordProgress(ownItem, {
      solved: mine.solved || theirs.solved,
      prediction: mine.prediction ?? theirs.prediction,
      answers: theirs.answers ?? mine.answers,
      skipped: mine.skipped || theirs.skipped,
    });
  }
  return destinationOf(own, own.items[visited.items.indexOf(open)] ?? open);
}

function hasSameTexts(a: SharedState, b: SharedState): boolean {
  return a.source === b.source && a.options.definitions === b.options.definitions;
}

export async function adoptLinkedWork(): Promise<void> {
  const { course, lesson } = page.value ?? {};
  if (course && lesson)
    location.hash = (await adopt(course, lesson, currentDocument())).page.address;
}

/** A link's `source` is the open lesson's, for whatever reads links and knows no lessons. */
export function lessonState(
  course: Course,
  open: CourseItem,
  worked: CourseItem[],
  resume?: boolean,
): SharedState {
  saveNow();
  const keyOf = (item: CourseItem) => (course.isBuiltIn ? item.id : course.items.indexOf(item));
  const work = worked.flatMap((item): LinkedWork | [] => {
    const { solved, prediction, skipped, answers } = progressOf(item);
    const kept = course.linkedWork
      ? course.linkedWork.get(item)
      : readDraft(lessonDraftId(item.id));
    const isTouched = prediction !== undefined || answers !== undefined;
    const state =
      item === open ? currentDocument() : (kept ?? (isTouched && starterOf(item.lesson)));
    if (!state) return [];
    const { source, options, anchor } = state;
    return { lesson: keyOf(item), source, options, anchor, solved, prediction, skipped, answers };
  });
  const { source, options, anchor } = worked.includes(open)
    ? currentDocument()
    : starterOf(open.lesson);
  const linked: LinkedCourse = {
    lessons: course.isBuiltIn ? undefined : course.items.map(({ lesson }) => lesson),
    at: keyOf(open),
    work: work.length > 0 ? work : undefined,
    resume,
  };
  return { source, options, anchor, course: linked };
}
