// The `course` field of a link: lessons, and a learner's work on them. See docs/links.md.

import * as z from "zod/mini";
import { LinkError, readState, type SharedState } from "../link.js";
import { type Answers, LESSON_LIMITS, type Lesson, starterOf } from "./lesson.js";
import { checkLesson, isFromNewerVersion } from "./schema.js";

/** A built-in lesson's id, or an index into `lessons`. */
export type LessonKey = string | number;

export interface LinkedWork extends SharedState {
  lesson: LessonKey;
  solved?: boolean;
  prediction?: number;
  skipped?: boolean;
  answers?: Answers;
}

export interface LinkedCourse {
  /** None for the built-in lessons. */
  lessons?: Lesson[];
  /** The lesson that was open. */
  at?: LessonKey;
  work?: LinkedWork[];
  /** The work is the reader's own, on its way out of a frame. */
  resume?: boolean;
}

const key = z.union([z.string(), z.int()]);
const atMost = z.maxLength(LESSON_LIMITS.lessons);

const linkedCourse = z.partial(
  z.object({
    lessons: z.array(z.unknown()).check(z.minLength(1), atMost),
    at: key,
    work: z
      .array(
        z.looseObject({
          lesson: key,
          solved: z.optional(z.boolean()),
          prediction: z.optional(z.int()),
          skipped: z.optional(z.boolean()),
          answers: z.optional(z.record(z.string(), z.number())),
        }),
      )
      .check(atMost),
    resume: z.boolean(),
  }),
);

/** Throws only LinkError. */
export function readCourse(json: unknown): LinkedCourse {
  const { data } = z.safeParse(linkedCourse, json);
  if (!data) throw new LinkError("corrupt");
  const work = data.work?.map((entry) => {
    const { source, options, anchor } = readState(entry);
    const { lesson, solved, prediction, skipped, answers } = entry;
    return { lesson, source, options, anchor, solved, prediction, skipped, answers };
  });
  return { ...data, lessons: data.lessons?.map(readLinkedLesson), work };
}

/** Unlike the link's own fields, one that is not known is refused: it may be a goal's condition. */
function readLinkedLesson(json: unknown, index: number): Lesson {
  if (isFromNewerVersion(json)) throw new LinkError("newer-version");
  const { value, flaws } = checkLesson(json);
  if (value) return value;
  const cause = flaws[0]?.message.slice(0, 200);
  throw new LinkError("corrupt", `Lesson ${index + 1} of this link cannot be read: ${cause}.`);
}

/** What a link that hands out these lessons holds. A release without lesson links shows the first starter. */
export function handOut(lessons: Lesson[], withSolutions: boolean): SharedState {
  const given = withSolutions ? lessons : lessons.map(({ solution: _, ...rest }) => rest);
  const { source, options, anchor } = starterOf(lessons[0] ?? { title: "", source: "" });
  return { source, options, anchor, course: { lessons: given } satisfies LinkedCourse };
}

/**
 * Names a lesson from a link in the browser's storage, so it must never change. Only what progress
 * depends on counts: a mended hint, or the same lesson with its solution, keeps the name.
 */
export function storageIdOf({ title, source, definitions, prediction, goals }: Lesson): string {
  const conditions = goals.map(({ text: _, ...rest }) => rest);
  const identity = JSON.stringify(
    [title, source, definitions, prediction?.choices, conditions],
    (_, value) =>
      value?.constructor === Object
        ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
        : value,
  );
  // 64-bit FNV-1a. The platform's digests are missing on plain HTTP.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(identity))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `linked.${hash.toString(16)}`;
}
