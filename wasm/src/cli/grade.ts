import type { Engine } from "../api/index.js";
import { type Arguments, UserError } from "../lit/index.js";
import {
  checkGoals,
  type Lesson,
  type LessonVerdict,
  LinkError,
  printableLine,
} from "../shared/index.js";
import { type NamedLesson, readLessonOperand } from "./lesson-input.js";
import { EXIT, type ExitStatus, paint, plural, print, printJson, tell, write } from "./output.js";
import { findSubmissions, readWork } from "./submissions.js";

interface Grade extends LessonVerdict {
  file: string;
}

export async function grade(engine: Engine, args: Arguments): Promise<ExitStatus> {
  const [name = "", ...operands] = args.operands;
  const graded = choose(await readLessonOperand(name), args.value("lesson"));
  const { lesson } = graded;
  const grades: Grade[] = [];
  const unread: string[] = [];
  const submissions = findSubmissions(operands);
  if (submissions.length === 0) throw new UserError("there is nothing to grade");
  for (const submission of submissions) {
    const { file } = submission;
    try {
      const work = await readWork(engine, args, graded, submission);
      grades.push({ file, ...checkGoals(engine, lesson, work) });
    } catch (error) {
      // One learner's broken link does not keep the class from being graded.
      if (!(error instanceof UserError || error instanceof LinkError)) throw error;
      const goals = lesson.goals.map(({ text }) => ({ text, met: false, why: null }));
      grades.push({ file, solved: false, goals, problem: error.message });
      unread.push(error instanceof LinkError ? `${file}: ${error.message}` : error.message);
    }
  }
  const format = args.value("format");
  if (format === "json") printJson(grades.map(asJson));
  else if (format === "csv") write(asCsv(lesson, grades));
  else print(asText(grades));
  for (const message of unread) tell(message);
  if (unread.length > 0) return EXIT.wrongCall;
  return grades.every(({ solved }) => solved) ? EXIT.ok : EXIT.failed;
}

function choose(lessons: NamedLesson[], number: string | undefined): NamedLesson {
  const chosen = lessons[Number(number ?? (lessons.length === 1 ? 1 : 0)) - 1];
  if (chosen) return chosen;
  throw new UserError(
    `--lesson takes the number of the lesson to grade, from 1 to ${lessons.length}`,
  );
}

function asText(grades: Grade[]): string[] {
  const lines = grades.flatMap(({ file, solved, goals, problem }) => [
    `${solved ? paint("good", "SOLVED") : paint("error", "UNSOLVED")} ${printableLine(file)}`,
    ...goals.flatMap(({ text, met, why }) => [
      `  [${met ? "x" : " "}] ${printableLine(text.trim())}`,
      ...(why && why !== problem ? [paint("faint", `      ${printableLine(why)}`)] : []),
    ]),
    ...(problem ? [`  ${printableLine(problem)}`] : []),
  ]);
  const solved = grades.filter((each) => each.solved).length;
  return [...lines, `${solved} of ${plural(grades.length, "submission")} solved`];
}

function asJson({ file, solved, goals, problem }: Grade) {
  return {
    file,
    solved,
    goals: goals.map(({ text, met }) => ({ text, met })),
    problem: problem ?? undefined,
  };
}

function asCsv(lesson: Lesson, grades: Grade[]): string {
  const header = ["file", "solved", ...lesson.goals.map(({ text }) => text.trim()), "problem"];
  const rows = grades.map(({ file, solved, goals, problem }) => [
    textCell(file),
    solved,
    ...goals.map(({ met }) => met),
    textCell(problem ?? ""),
  ]);
  return [header.map(textCell), ...rows].map((row) => `${row.join(",")}\n`).join("");
}

/** A spreadsheet makes a formula, a number or a date of a cell unless it starts with `'`, quoted or not. */
function textCell(text: string): string {
  const safe = printableLine(text).replace(/^(?=\s*[=+\-@]|[\d\s.,:/e-]+$)/i, "'");
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
