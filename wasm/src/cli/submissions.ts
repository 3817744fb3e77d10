// Finds and reads what learners have handed in: IR files, links, and text files that hold links.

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
import { readInput } from "./input.js";
import type { NamedLesson } from "./lesson-input.js";
import { tell } from "./output.js";

const SUBMISSION = /\.(?:mlir|txt|url)$/i;
const NOTE = /\.(?:txt|url)$/i;
const LINK_IN_NOTE = /#(?:v\d+|src)=\S*/g;

export interface Submission {
  /** The path, or `<link 2>` for the second link among the operands. */
  file: string;
  /** A path, a link or `-`. */
  operand: string;
}

export function findSubmissions(operands: string[]): Submission[] {
  const hasManyLinks = operands.filter(isLink).length > 1;
  let links = 0;
  return operands.flatMap((operand) => {
    if (isLink(operand)) return { file: hasManyLinks ? `<link ${++links}>` : "<link>", operand };
    if (operand === "-") return { file: "<stdin>", operand };
    if (!existsSync(operand)) return { file: operand, operand };
    return findFiles(operand, SUBMISSION, ".mlir, .txt or .url").flatMap((path) => {
      const linked = NOTE.test(path) ? linksIn(path) : undefined;
      if (linked?.length) return linked;
      // A note that is named itself may be IR. One that merely lies in the folder is more likely a README.
      if (!linked || path === operand) return { file: path, operand: path };
      tell(`${path} holds no link, and is left out`);
      return [];
    });
  });
}

/** Undefined if the file cannot be read, which its grade will say. */
function linksIn(path: string): Submission[] | undefined {
  try {
    const found = readTextFile(path)
      .text.split("\n")
      .flatMap((line, index) =>
        (line.match(LINK_IN_NOTE) ?? []).map((operand) => ({
          file: `${path}:${index + 1}`,
          operand,
        })),
      );
    return found.length > 1 ? found : found.map(({ operand }) => ({ file: path, operand }));
  } catch {
    return undefined;
  }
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
  const text = source.text.trim();
  if (isLink(text)) return workInLink(await decodeLink(text), graded, file);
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

/** Only the work counts. The link's own copy of the lesson, and its word that this is solved, do not. */
function workInLink(state: SharedState, { lesson, id }: NamedLesson, file: string): LessonWork {
  if (!state.course) return state;
  const { lessons, at, work = [] } = readCourse(state.course);
  const namesakes = lessons?.flatMap(({ title }, index) => (title === lesson.title ? [index] : []));
  const sameStart = namesakes?.filter((index) => lessons?.[index]?.source === lesson.source);
  const keys = lessons ? (sameStart?.length ? sameStart : (namesakes ?? [])) : [id];
  const key = keys.find((each) => each === at) ?? keys[0] ?? at;
  const found = work.find((entry) => entry.lesson === key);
  if (found) return found;
  tell(`${file} holds no work on this lesson; Share has a box for "Include my work"`);
  return starterOf(lesson);
}
