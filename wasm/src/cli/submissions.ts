// Finds and reads what learners have handed in: IR files, links, and text files that hold a link.

import { existsSync } from "node:fs";
import type { Engine } from "../api/index.js";
import { type Arguments, findFiles, readTextFile } from "../lit/index.js";
import {
  decodeLink,
  isLink,
  type LessonWork,
  type SharedState,
  starterOf,
} from "../shared/index.js";
import { readCourse } from "../shared/lessons/course.js";
import { isFile, readInput } from "./input.js";
import type { NamedLesson } from "./lesson-input.js";
import { tell } from "./output.js";

const SUBMISSION = /\.(?:mlir|txt|url)$/i;
const LINK_IN_TEXT = /(?:^\s*|https?:\/\/[^\s#]*)(#(?:v\d+|src)=\S*)/;

export interface Submission {
  /** The path, or `<link 2>` for the second link among the operands. */
  file: string;
  operand: string;
}

export function findSubmissions(operands: string[]): Submission[] {
  const links = operands.filter(isLink);
  let linksSeen = 0;
  return operands.flatMap((operand) => {
    if (isLink(operand))
      return { file: links.length > 1 ? `<link ${++linksSeen}>` : "<link>", operand };
    if (!isFile(operand)) return { file: "<stdin>", operand };
    const paths = existsSync(operand)
      ? findFiles(operand, SUBMISSION, ".mlir, .txt or .url")
      : [operand];
    return paths.map((path) => ({ file: path, operand: path }));
  });
}

export async function readWork(
  engine: Engine,
  args: Arguments,
  graded: NamedLesson,
  { file, operand }: Submission,
): Promise<LessonWork> {
  if (isLink(operand)) return workInLink(await decodeLink(operand), graded, file);
  const {
    source,
    options: { anchor, ...options },
  } = await readInput(engine, args, operand);
  const link = linkIn(operand, source.text);
  if (link) return workInLink(await decodeLink(link), graded, file);
  const beside = operand.replace(/\.mlir$/i, ".td");
  const own = beside !== operand && existsSync(beside) ? readTextFile(beside).text : undefined;
  // A file has no switches, so it is taken to have those that the lesson starts with.
  const starter = starterOf(graded.lesson);
  return {
    source: source.text,
    options: { ...starter.options, ...options, ...(own !== undefined && { definitions: own }) },
    anchor: anchor ?? starter.anchor,
  };
}

/** IR may mention a link in a comment, so it stands for one only if it has nothing else. */
function linkIn(operand: string, text: string): string | undefined {
  const isNote = /\.(?:txt|url)$/i.test(operand);
  if (!isNote && !isLink(text.trim())) return undefined;
  return LINK_IN_TEXT.exec(text)?.[1];
}

/** Only the work counts. The link's own copy of the lesson, and its word that this is solved, do not. */
function workInLink(state: SharedState, { lesson, id }: NamedLesson, file: string): LessonWork {
  if (!state.course) return state;
  const { lessons, at, work = [] } = readCourse(state.course);
  const namesakes = lessons?.flatMap(({ title }, index) => (title === lesson.title ? [index] : []));
  const sameStart = namesakes?.find((index) => lessons?.[index]?.source === lesson.source);
  const key = (lessons ? (sameStart ?? namesakes?.[0]) : id) ?? at;
  const found = work.find((entry) => entry.lesson === key);
  if (found) return found;
  tell(`${file} holds no work on this lesson; Share has a box for "Include my work"`);
  return starterOf(lesson);
}
