import type { Engine } from "../api/index.js";
import { type Arguments, OPTION_FLAGS, UserError } from "../lit/index.js";
import { LESSON_LIMITS, type Lesson, type SharedState, tryLesson } from "../shared/index.js";
import { handOut } from "../shared/lessons/course.js";
import { readLessonOperand } from "./lesson-input.js";
import { tell } from "./output.js";

/** What the link to the operands' lessons holds. Warns of each lesson that makes no sound exercise. */
export async function courseOf(engine: Engine, args: Arguments): Promise<SharedState> {
  const flag = [...Object.keys(OPTION_FLAGS), "anchor"].find(
    (name) => args.isOn(name) ?? args.value(name),
  );
  if (flag) throw new UserError(`--${flag} is not for a lesson, which states its own options`);
  const lessons: Lesson[] = [];
  for (const operand of args.operands)
    lessons.push(...(await readLessonOperand(operand)).map(({ lesson }) => lesson));
  if (lessons.length > LESSON_LIMITS.lessons)
    throw new UserError(`a course may have at most ${LESSON_LIMITS.lessons} lessons`);
  for (const lesson of lessons) {
    for (const { claim, holds, why } of tryLesson(engine, lesson))
      if (holds === false) tell(`"${lesson.title}" does not pass the check "${claim}". ${why}`);
  }
  return handOut(lessons, args.isOn("solutions") ?? false);
}
