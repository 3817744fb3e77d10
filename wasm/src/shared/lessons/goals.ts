// The one goal checker, for the page, the CLI and the package.

import type { Analysis, AnchoredOptions, Diagnostic, Engine, Report } from "../../api/index.js";
import { CHOICES } from "../../api/index.js";
import { type Goal, type Lesson, type LessonWork, solutionOf, starterOf } from "./lesson.js";
import { whyNoSymbol, whyNotAbsent, whyNotLive, whyNoUses } from "./patterns.js";

const MAX_QUOTED = 200;

export interface LessonVerdict {
  solved: boolean;
  /** In the lesson's order. `why` is the reason why one is not met. */
  goals: { text: string; met: boolean; why: string | null }[];
  /** What keeps the work from being solved, whatever the goals say. */
  problem: string | null;
}

/** The work is judged under the lesson's options, so that no switch can solve an exercise by the way. */
export function checkGoals(engine: Engine, lesson: Lesson, work: LessonWork): LessonVerdict {
  // A definition replaces a built-in op, so the learner's count only where the lesson is about them.
  const definitions =
    lesson.definitions === undefined
      ? undefined
      : (work.options?.definitions ?? lesson.definitions);
  const base = { ...lesson.options, definitions };
  const problem = whyNotTrusted(engine, lesson, engine.check(work.source, base));
  const analyses = new Map<string, Analysis | undefined>();
  const goals = lesson.goals.map((goal, index) => {
    const options = { ...base, ...goal.under };
    const key = JSON.stringify(goal.under ?? {});
    if (!analyses.has(key)) analyses.set(key, analyzeIfAnchored(engine, work.source, options));
    const analysis = analyses.get(key);
    const why =
      (analysis
        ? whyNotInSource(goal, analysis, work.source)
        : `There is no table ${options.anchor}.`) ??
      (goal.errors && problem) ??
      firstReason(goal.defines, (wanted) => whyNotDefined(engine, wanted, options)) ??
      whyNotSet(goal, work) ??
      whyNotAnswered(goal, work.answers?.[index]) ??
      null;
    return { text: goal.text, met: why === null, why };
  });
  return { solved: problem === null && goals.every(({ met }) => met), goals, problem };
}

export interface Trial {
  claim: string;
  /** Null if it could not be tried. */
  holds: boolean | null;
  why: string | null;
}

/** Whether a lesson makes a sound exercise. */
export function tryLesson(engine: Engine, lesson: Lesson): Trial[] {
  const [starter, solution] = [starterOf(lesson), solutionOf(lesson)];
  const fails = (claim: string, work: LessonWork): Trial => {
    const { solved } = checkGoals(engine, lesson, work);
    return { claim, holds: !solved, why: solved ? "But it meets every goal." : null };
  };
  const passes = (claim: string): Trial => {
    if (!solution) return { claim, holds: null, why: "The lesson has no solution." };
    const { solved, goals, problem } = checkGoals(engine, lesson, solution);
    const unmet = goals.findIndex(({ met }) => !met);
    return {
      claim,
      holds: solved,
      why: unmet < 0 ? problem : `Goal ${unmet + 1}: ${goals[unmet]?.why}`,
    };
  };
  return [
    fails("The starter fails", starter),
    passes("The solution passes"),
    fails("An empty file fails", { ...(solution ?? starter), source: "" }),
  ];
}

function analyzeIfAnchored(
  engine: Engine,
  source: string,
  options: AnchoredOptions,
): Analysis | undefined {
  try {
    return engine.analyze(source, options);
  } catch (error) {
    if (error instanceof RangeError && options.anchor !== undefined) return undefined;
    throw error;
  }
}

/** Text that was only skimmed may be anything, so the work may have no more of it than the starter. */
function whyNotTrusted(engine: Engine, lesson: Lesson, work: Report): string | null {
  const starter = engine.check(lesson.source, starterOf(lesson).options);
  const isAllowed = (op: string): boolean => lesson.unchecked?.includes(op) ?? false;
  const countIn = ({ unchecked }: Report, name: string): number =>
    unchecked.find(({ op }) => op === name)?.count ?? 0;
  const added = work.unchecked.find(
    ({ op, count }) => !isAllowed(op) && count > countIn(starter, op),
  );
  if (added) return `The work adds \`${quoted(added.op)}\`, which Symscope cannot check in full.`;
  const allowed = work.unchecked.reduce(
    (sum, { op, count }) => sum + (isAllowed(op) ? count : 0),
    0,
  );
  if (work.coverage.loose > starter.coverage.loose + allowed)
    return "The work adds syntax that Symscope can only skim.";
  if (lesson.goals.some(({ errors }) => errors)) return null;
  const unread = (report: Report): Diagnostic[] =>
    errorsOf(report).filter(({ code }) => code === "syntax-error");
  const [first] = unread(work);
  const isMore = first && unread(work).length > unread(starter).length;
  return isMore ? `Some of the work cannot be read. ${placed(first)}` : null;
}

function whyNotInSource(goal: Goal, analysis: Analysis, source: string): string | undefined {
  return (
    firstReason(goal.symbols, (pattern) => whyNoSymbol(pattern, analysis, source)) ??
    firstReason(goal.absent, (pattern) => whyNotAbsent(pattern, analysis, source)) ??
    firstReason(goal.uses, (pattern) => whyNoUses(pattern, analysis)) ??
    (goal.live && whyNotLive(goal.live, analysis)) ??
    (goal.errors && whyOtherErrors(goal.errors, errorsOf(analysis)))
  );
}

function whyOtherErrors(wanted: (string | string[])[], errors: Diagnostic[]): string | undefined {
  const other = errors.find(({ code }, index) => ![wanted[index]].flat().includes(code));
  if (other && wanted.length === 0) return placed(other);
  if (other) return `An error is not the one that is wanted. ${placed(other)}`;
  if (errors.length === wanted.length) return undefined;
  return errors.length === 0
    ? "There is no error."
    : `There are fewer than ${wanted.length} errors.`;
}

function whyNotDefined(
  engine: Engine,
  { op, traits = [] }: NonNullable<Goal["defines"]>[number],
  options: AnchoredOptions,
): string | undefined {
  const described = engine.describeOp(`${JSON.stringify(op)}() : () -> ()`, 1, options);
  // A built-in op has a definition too, but not from this text.
  if (!described?.definition || !options.definitions?.includes(described.definition))
    return `The definitions do not define \`${op}\`.`;
  const lacking = traits.find((trait) => !described.traits.includes(trait));
  return lacking && `\`${op}\` lacks \`${lacking}\`.`;
}

function whyNotSet(goal: Goal, work: LessonWork): string | undefined {
  const chosen: Record<string, unknown> = { ...work.options, anchor: work.anchor };
  const defaults: Record<string, readonly unknown[]> = { ...CHOICES, splitInputFile: [false] };
  return firstReason(Object.entries(goal.options ?? {}), ([name, value]) =>
    value === (chosen[name] ?? defaults[name]?.[0])
      ? undefined
      : `The option \`${name}\` is not set to \`${value}\`.`,
  );
}

function whyNotAnswered({ answer }: Goal, given: number | undefined): string | undefined {
  if (answer === undefined || answer === given) return undefined;
  return given === undefined ? "No number has been entered." : `It is not ${given}.`;
}

function firstReason<Item>(
  items: Item[] | undefined,
  whyNot: (item: Item) => string | undefined,
): string | undefined {
  return items?.map(whyNot).find((reason) => reason !== undefined);
}

export function errorsOf({ diagnostics }: Report): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === "error");
}

function placed({ input, line, message }: Diagnostic): string {
  return `Line ${line}${input === "definitions" ? " of the definitions" : ""}: ${quoted(message)}`;
}

function quoted(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}
