// A lesson as data. It is a stored format, described in docs/lessons.md.

import type { Options, SymbolKey, Visibility } from "../../api/index.js";
import type { SharedState } from "../link.js";

export const LESSON_VERSION = 1;

export const LESSON_LIMITS = {
  /** Characters of a file, and of each source or definitions. */
  file: 2 ** 20,
  /** Characters of any other text. */
  prose: 20_000,
  lessons: 50,
  goals: 50,
  /** Items of any other list. */
  list: 200,
};

export const LESSON_PANELS = [
  "graph",
  "symbols",
  "trace",
  "lookups",
  "generic",
  "definitions",
] as const;

/** What an example and a lesson open with. */
export interface Start {
  title: string;
  source: string;
  definitions?: string;
  options?: LessonOptions;
  panel?: (typeof LESSON_PANELS)[number];
  select?: string[];
}

export interface Example extends Start {
  id: string;
  group: string;
  summary: string;
}

export interface Lesson extends Start {
  version: number;
  text: string;
  prediction?: Prediction;
  task: string;
  goals: Goal[];
  /** Ops that the work may add although they are not checked in full. */
  unchecked?: string[];
  hint?: string;
  solution?: Solution;
  takeaway?: string;
}

export interface BuiltInLesson {
  id: string;
  lesson: Lesson;
}

export interface LessonOptions
  extends Pick<Options, "order" | "visibility" | "syntax" | "unknownOps" | "splitInputFile"> {
  anchor?: string;
}

export interface Prediction {
  question: string;
  choices: string[];
  /** Counts the choices from 1. */
  answer: number;
  why: string;
}

/** Each text is given whole, or as replacements in the starter's. */
export interface Solution {
  source?: string | Replacement[];
  definitions?: string | Replacement[];
  options?: LessonOptions;
}

export interface Replacement {
  replace: string;
  with: string;
}

/** Every condition that is given must hold. */
export interface Goal {
  text: string;
  under?: LessonOptions;
  symbols?: SymbolPattern[];
  absent?: SymbolPattern[];
  uses?: UsePattern[];
  live?: string[];
  /** A list in place of a code stands for any of its codes. */
  errors?: (string | string[])[];
  defines?: { op: string; traits?: string[] }[];
  options?: LessonOptions;
  answer?: number;
}

export interface SymbolPattern {
  path?: string;
  name?: string;
  op?: string;
  visibility?: Visibility[];
  live?: boolean;
  declaration?: boolean;
  contains?: string;
}

export interface UsePattern {
  from?: string;
  to?: string;
  reference?: string;
  op?: string;
  atLeast?: number;
  atMost?: number;
}

/** The numbers that the learner has entered, by the index of their goal. */
export type Answers = Record<number, number | undefined>;

/** What a learner hands in. Without `options.definitions`, the definitions are the starter's. */
export interface LessonWork {
  source: string;
  options?: Options;
  anchor?: SymbolKey;
  answers?: Answers;
}

export function starterOf({ source, definitions, options, panel, select }: Start): SharedState {
  const { anchor, ...rest } = options ?? {};
  return {
    source,
    options: definitions === undefined ? rest : { ...rest, definitions },
    anchor,
    view: { panel, symbol: select },
  };
}

export function solutionOf(lesson: Lesson): (SharedState & { answers: Answers }) | undefined {
  const { solution, goals } = lesson;
  if (!solution) return undefined;
  const changed = (text: string, change: Solution["source"] = []): string =>
    typeof change === "string" ? change : change.reduce(replaceOnce, text);
  const { source, options, anchor } = starterOf({
    ...lesson,
    source: changed(lesson.source, solution.source),
    definitions:
      lesson.definitions === undefined
        ? undefined
        : changed(lesson.definitions, solution.definitions),
    options: { ...lesson.options, ...solution.options },
  });
  const answers = goals.flatMap(({ answer }, index) =>
    answer === undefined ? [] : [[index, answer]],
  );
  return { source, options, anchor, answers: Object.fromEntries(answers) };
}

/** Throws an error for the lesson's author unless the text to replace occurs exactly once. */
export function replaceOnce(text: string, { replace, with: insert }: Replacement): string {
  const parts = text.split(replace);
  if (parts.length === 2) return parts.join(insert);
  const times = Math.max(parts.length - 1, 0);
  throw new Error(`${JSON.stringify(replace)} must occur once, but occurs ${times} times`);
}
