// The lessons that an operand names: a lesson file, a link, or a built-in lesson's id.

import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { attempt, readTextFile, UserError } from "../lit/index.js";
import {
  type BuiltInLesson,
  decodeLink,
  isLink,
  LESSON_LIMITS,
  type Lesson,
} from "../shared/index.js";
import { readCourse } from "../shared/lessons/course.js";
import { readParts } from "../shared/lessons/read.js";
import { plural, tell } from "./output.js";

const MAX_MISTAKES = 20;
/** A character takes at most this many bytes. */
const MAX_FILE_BYTES = 4 * LESSON_LIMITS.file;

export interface NamedLesson {
  lesson: Lesson;
  /** Only a built-in lesson has one. */
  id?: string;
}

export async function readLessonOperand(operand: string): Promise<NamedLesson[]> {
  if (isLink(operand)) {
    const { lessons, at } = readCourse((await decodeLink(operand)).course ?? {});
    if (lessons) return lessons.map((lesson) => ({ lesson }));
    if (at === undefined) throw new UserError("this link holds no lesson");
    return [builtIn(String(at))];
  }
  const address = /#lesson\/([\w-]+)$/.exec(operand)?.[1];
  if (address) return [builtIn(address)];
  // A folder of submissions may well be named after its lesson.
  const isFile = existsSync(operand) && !statSync(operand).isDirectory();
  if (/^[\w-]+$/.test(operand) && !isFile) return [builtIn(operand)];
  return readLessonFile(operand).map((lesson) => ({ lesson }));
}

function builtIn(key: string): BuiltInLesson {
  const all: BuiltInLesson[] = JSON.parse(
    readFileSync(new URL("lessons.json", import.meta.url), "utf8"),
  );
  const found = all.find(({ id }) => id === key) ?? all[Number(key) - 1];
  if (found) return found;
  const ids = all.map(({ id }) => id).join(", ");
  throw new UserError(`"${key}" is neither a file nor a built-in lesson: ${ids}`);
}

function readLessonFile(path: string): Lesson[] {
  const parts = readParts(readSmallFile(path), (name) =>
    readSmallFile(resolve(dirname(path), name)),
  );
  const mistakes = parts.flatMap((part) => part.mistakes);
  for (const { line, column, message } of mistakes.slice(0, MAX_MISTAKES))
    tell(`${path}:${line}:${column}: ${message}`);
  if (mistakes.length > 0) throw new UserError(`${path} has ${plural(mistakes.length, "mistake")}`);
  return parts.flatMap(({ value }) => value ?? []);
}

/** With the line ends that the page gives a file, so that both make the same lesson of it. */
function readSmallFile(path: string): string {
  const stats = attempt(`read ${path}`, () => statSync(path));
  if (stats.isCharacterDevice()) throw new UserError(`cannot read ${path}: it is a device`);
  if (stats.size > MAX_FILE_BYTES)
    throw new UserError(
      `${path} has more than ${LESSON_LIMITS.file} characters, the most for a lesson`,
    );
  return readTextFile(path).text.replace(/\r\n?/g, "\n");
}
