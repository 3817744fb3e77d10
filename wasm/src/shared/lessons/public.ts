// The package's `symscope/lessons`. What is exported here is a promise to its users.

import type { Lesson } from "./lesson.js";
import { readParts, valuesOf } from "./read.js";

export { checkGoals, type LessonVerdict } from "./goals.js";
export type { Lesson, LessonWork } from "./lesson.js";

/**
 * The lessons of a lesson file. `readFile` gives the text of a file that one of them names.
 * Throws a SyntaxError that has a line for each mistake, such as "3:1: `task` is missing".
 */
export function readLessons(yaml: string, readFile?: (path: string) => string): Lesson[] {
  return valuesOf(readParts(yaml, readFile));
}
