// Whether an exercise is solved: each goal is a pattern over what the engine reports.

import type { Analysis, AnchoredOptions, SymbolInfo, SymbolUse } from "../../api/index.js";
import { CHOICES } from "../../api/index.js";
import type { SharedState } from "../link.js";
import type { Goal, Lesson, SymbolPattern, UsePattern } from "./schema.js";

/** The numbers that the learner has entered, by the index of their goal. */
export type Answers = Record<number, number | undefined>;

type Analyze = (
  source: string,
  options: AnchoredOptions,
) => Promise<Analysis | undefined> | Analysis;

/** The learner's texts are judged under the lesson's options, so that no switch can solve an exercise by the way. */
export async function checkGoals(
  lesson: Lesson,
  work: SharedState,
  answers: Answers,
  analyze: Analyze,
): Promise<boolean[] | undefined> {
  const base = {
    ...lesson.start.options,
    anchor: lesson.start.anchor,
    definitions: work.options.definitions,
  };
  const met: boolean[] = [];
  for (const [index, goal] of lesson.goals.entries()) {
    const analysis = await analyze(work.source, { ...base, ...goal.under });
    if (!analysis) return undefined;
    met.push(
      holds(goal, analysis) && hasOptions(goal, work) && isAbsentOr(goal.answer, answers[index]),
    );
  }
  return met;
}

function holds({ symbols = [], uses = [], live, errors }: Goal, analysis: Analysis): boolean {
  const liveSymbols = analysis.symbols
    .filter((symbol) => symbol.live)
    .map(({ spelling }) => spelling);
  const errorCodes = analysis.diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ code }) => code);
  return (
    symbols.every((pattern) => analysis.symbols.some((symbol) => matchesSymbol(pattern, symbol))) &&
    uses.every(
      (pattern) =>
        analysis.uses.filter((use) => matchesUse(pattern, use, analysis)).length >=
        (pattern.atLeast ?? 1),
    ) &&
    isAbsentOr(live?.toSorted().join(), liveSymbols.sort().join()) &&
    isAbsentOr(errors?.join(), errorCodes.join())
  );
}

function matchesSymbol(pattern: SymbolPattern, symbol: SymbolInfo): boolean {
  return (
    isAbsentOr(pattern.path, symbol.spelling) &&
    isAbsentOr(pattern.name, symbol.path.at(-1)) &&
    isAbsentOr(pattern.op, symbol.op) &&
    isAbsentOr(pattern.live, symbol.live) &&
    isAbsentOr(pattern.declaration, symbol.declaration) &&
    (pattern.visibility?.includes(symbol.visibility) ?? true)
  );
}

function matchesUse(pattern: UsePattern, use: SymbolUse, { symbols }: Analysis): boolean {
  const pathOf = (symbol: number | null): string => symbols[symbol ?? -1]?.spelling ?? "";
  return (
    isAbsentOr(pattern.from, pathOf(use.owner)) &&
    isAbsentOr(pattern.to, use.status === "resolved" ? pathOf(use.referent) : null) &&
    isAbsentOr(pattern.reference, use.spelling) &&
    isAbsentOr(pattern.op, use.op)
  );
}

function hasOptions(goal: Goal, work: SharedState): boolean {
  const chosen: Record<string, unknown> = { ...work.options, anchor: work.anchor };
  const defaults: Record<string, readonly unknown[]> = { ...CHOICES, splitInputFile: [false] };
  return Object.entries(goal.options ?? {}).every(
    ([name, value]) => value === (chosen[name] ?? defaults[name]?.[0]),
  );
}

function isAbsentOr(wanted: unknown, actual: unknown): boolean {
  return wanted === undefined || wanted === actual;
}

export function rightAnswers({ goals }: Lesson): Answers {
  return Object.fromEntries(
    goals.flatMap(({ answer }, index) => (answer === undefined ? [] : [[index, answer]])),
  );
}
