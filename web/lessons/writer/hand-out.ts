import type { Lesson } from "../../../wasm/src/shared/index.js";
import { handOut } from "../../../wasm/src/shared/lessons/course.js";
import { readParts } from "../../../wasm/src/shared/lessons/read.js";
import { linkTo } from "../../sharing/link.js";

export async function handOutLink(file: string, withSolutions: boolean): Promise<string> {
  const parts = readParts(file);
  const [mistake] = parts.flatMap(({ mistakes }) => mistakes);
  if (mistake) throw new Error(`There is no link yet. Line ${mistake.line}: ${mistake.message}.`);
  const lessons: Lesson[] = parts.flatMap(({ value }) => value ?? []);
  return linkTo(handOut(lessons, withSolutions));
}
