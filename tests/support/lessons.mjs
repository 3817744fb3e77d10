// The lessons' modules, straight from their TypeScript.

import assert from "node:assert/strict";
import { load } from "symscope";
import "./internals.mjs";

export const shared = await import("../../wasm/src/shared/index.ts");
export const course = await import("../../wasm/src/shared/lessons/course.ts");
export const { readLessons } = await import("../../wasm/src/shared/lessons/public.ts");
export const { readParts } = await import("../../wasm/src/shared/lessons/read.ts");
export const writing = await import("../../wasm/src/shared/lessons/write.ts");
export const content = await import("../../scripts/page/content.ts");

export const engine = await load();
export const builtIn = Object.fromEntries(
  content.readLessons().map(({ id, lesson }) => [id, lesson]),
);

export const checkGoals = (lesson, work) => shared.checkGoals(engine, lesson, work);

export function assertExercise(lesson) {
  for (const { claim, holds, why } of shared.tryLesson(engine, lesson))
    assert.equal(holds, true, `${claim}: ${why}`);
}
