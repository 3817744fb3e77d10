// The package's `symscope/lessons`. What is exported here is a promise to its users.

export { checkGoals, type LessonVerdict } from "./goals.js";
export type { Lesson, LessonWork } from "./lesson.js";
export { readLessons } from "./read.js";
