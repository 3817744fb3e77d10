// Proposes goals from the difference between a starter and a solved source.

import type { Analysis, Engine, SymbolInfo } from "../../api/index.js";
import { CHOICES } from "../../api/index.js";
import type { SharedState } from "../link.js";
import { errorsOf } from "./goals.js";
import {
  type Goal,
  LESSON_LIMITS,
  type LessonOptions,
  type Start,
  type SymbolPattern,
  starterOf,
  type UsePattern,
} from "./lesson.js";

/** Of each kind of change. More would make a list that no learner reads. */
const MAX_CHANGES = 8;

export interface Proposal {
  goals: Goal[];
  /** The options that the solved source has and the starter lacks. */
  options?: LessonOptions;
  /** The ops that it adds and that are not checked in full. */
  unchecked: string[];
}

export function proposeGoals(engine: Engine, start: Start, solved: SharedState): Proposal {
  const starter = starterOf(start);
  const options = changedOptions(start.options ?? {}, optionsOf(solved));
  const before = engine.analyze(starter.source, { ...starter.options, anchor: starter.anchor });
  const after = engine.analyze(solved.source, {
    ...solved.options,
    anchor: solved.anchor,
    verifyDiagnostics: false,
  });
  const [symbols, uses] = [compareSymbols(before, after), compareUses(before, after)];
  const errors = errorsOf(after)
    .map(({ code }) => code)
    .slice(0, LESSON_LIMITS.list);
  const goals: Goal[] = [...symbols.goals, ...uses.goals];
  if (symbols.kept.length + uses.kept.length > 0) {
    goals.push({
      text:
        goals.length > 0
          ? "The other symbols and references are still there"
          : "The symbols and references are still there",
      symbols: orNone(symbols.kept),
      uses: orNone(uses.kept),
    });
  }
  const errorsText =
    errors.length > 0 ? `The errors are: ${errors.join(", ")}` : "There are no errors";
  goals.push({ text: errorsText, errors });
  const settings = Object.entries(options ?? {}).map(
    ([name, value]) => `\`${name}\` is \`${value}\``,
  );
  return {
    goals: options
      ? [
          ...goals.map((goal) => ({ ...goal, under: options })),
          { text: `The option ${settings.join(", and ")}`, options },
        ]
      : goals,
    options,
    unchecked: after.unchecked
      .filter(
        ({ op, count }) => count > (before.unchecked.find((old) => old.op === op)?.count ?? 0),
      )
      .map(({ op }) => op),
  };
}

/** A document's options as a lesson states them, without those that are the default. */
export function optionsOf({ options, anchor }: SharedState): LessonOptions {
  const { order, visibility, syntax, unknownOps, splitInputFile } = options;
  const given = {
    order,
    visibility,
    syntax,
    unknownOps,
    splitInputFile,
    anchor: anchor?.toString(),
  };
  return changedOptions({}, given) ?? {};
}

function changedOptions(before: LessonOptions, after: LessonOptions): LessonOptions | undefined {
  const defaults = { ...CHOICES, splitInputFile: [false], anchor: [undefined] };
  const changed = Object.entries(defaults).flatMap(([key, [usual]]) => {
    const name = key as keyof LessonOptions;
    const value = after[name] ?? usual;
    return value === undefined || value === (before[name] ?? usual) ? [] : [[name, value]];
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function compareSymbols(
  before: Analysis,
  after: Analysis,
): { goals: Goal[]; kept: SymbolPattern[] } {
  const byPath = ({ symbols }: Analysis) =>
    new Map(symbols.map((symbol) => [symbol.spelling, symbol]));
  const [old, now] = [byPath(before), byPath(after)];
  const changed: Goal[] = [];
  const kept: SymbolPattern[] = [];
  for (const [path, symbol] of now) {
    const goal = symbolGoal(old.get(path), symbol);
    if (goal) changed.push(goal);
    else kept.push({ path });
  }
  const gone = [...old.keys()]
    .filter((path) => !now.has(path))
    .map((path) => ({ text: `\`${path}\` is gone`, absent: [{ path }] }));
  return { goals: [...changed.slice(0, MAX_CHANGES), ...gone.slice(0, MAX_CHANGES)], kept };
}

function symbolGoal(old: SymbolInfo | undefined, symbol: SymbolInfo): Goal | undefined {
  const { spelling: path, op, visibility, live, declaration } = symbol;
  const facts: [differs: boolean, words: string, pattern: SymbolPattern][] = [
    [old?.op !== op, `a \`${op}\``, { op }],
    [!!old && old.visibility !== visibility, visibility, { visibility: [visibility] }],
    [
      !!old && old.declaration !== declaration,
      declaration ? "a declaration" : "a definition",
      { declaration },
    ],
    [!!old && live !== null && old.live !== live, live ? "live" : "dead", { live: live === true }],
  ];
  const news = facts.filter(([differs]) => differs);
  if (news.length === 0) return undefined;
  return {
    text: `\`${path}\` is ${news.map(([, words]) => words).join(" and ")}`,
    symbols: [Object.assign({ path }, ...news.map(([, , pattern]) => pattern))],
  };
}

function compareUses(before: Analysis, after: Analysis): { goals: Goal[]; kept: UsePattern[] } {
  const [old, now] = [edgesOf(before), edgesOf(after)];
  const paths = new Set(["", ...after.symbols.map(({ spelling }) => spelling)]);
  const holder = (from: string): string => (from ? `\`${from}\`` : "The top level");
  const added: Goal[] = [];
  const kept: UsePattern[] = [];
  for (const [key, { from, to, count }] of now) {
    const text = `${holder(from)} refers to \`${to}\``;
    if (count <= (old.get(key)?.count ?? 0)) kept.push({ from, to });
    else if (count === 1) added.push({ text, uses: [{ from, to }] });
    else
      added.push({ text: `${text} at least ${count} times`, uses: [{ from, to, atLeast: count }] });
  }
  const cut = [...old]
    .filter(([key, { from, to }]) => !now.has(key) && paths.has(from) && paths.has(to))
    .map(([, { from, to }]) => ({
      text: `${holder(from)} no longer refers to \`${to}\``,
      uses: [{ from, to, atMost: 0 }],
    }));
  return { goals: [...added.slice(0, MAX_CHANGES), ...cut.slice(0, MAX_CHANGES)], kept };
}

/** The references that resolve, counted for each pair of ends. */
function edgesOf({ symbols, uses }: Analysis) {
  const pathOf = (symbol: number | null): string => symbols[symbol ?? -1]?.spelling ?? "";
  const edges = new Map<string, { from: string; to: string; count: number }>();
  for (const { status, owner, referent } of uses) {
    if (status !== "resolved") continue;
    const [from, to] = [pathOf(owner), pathOf(referent)];
    const key = JSON.stringify([from, to]);
    edges.set(key, { from, to, count: (edges.get(key)?.count ?? 0) + 1 });
  }
  return edges;
}

function orNone<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items.slice(0, LESSON_LIMITS.list) : undefined;
}
