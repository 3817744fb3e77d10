// Checks a lesson or an example against its format, wherever it comes from.

import * as z from "zod/mini";
import { CHOICES } from "../../api/index.js";
import {
  type Example,
  LESSON_LIMITS,
  LESSON_PANELS,
  LESSON_VERSION,
  type Lesson,
  type Replacement,
  replaceOnce,
} from "./lesson.js";

// Otherwise zod tries `new Function`, which the page's Content-Security-Policy reports.
z.config({ jitless: true });

/** A mistake, and the keys that lead to it. */
export interface Flaw {
  path: PropertyKey[];
  message: string;
}

/** There is a value only if there are no flaws. */
export interface Checked<Value> {
  value?: Value;
  flaws: Flaw[];
}

/** Gives the text of a file that a lesson names, or throws an error for its author. */
export type ReadFile = (path: string) => string;

const prose = z.string().check(z.maxLength(LESSON_LIMITS.prose));
const code = z.string().check(z.maxLength(LESSON_LIMITS.file));
const count = z.int().check(z.gte(0));
const ordinal = z.int().check(z.gte(1));
const list = <Item extends z.ZodMiniType>(item: Item) =>
  z.array(item).check(z.maxLength(LESSON_LIMITS.list));
const anyOf = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.partial(z.strictObject(shape));

const options = anyOf({
  order: z.enum(CHOICES.order),
  visibility: z.enum(CHOICES.visibility),
  syntax: z.enum(CHOICES.syntax),
  unknownOps: z.enum(CHOICES.unknownOps),
  splitInputFile: z.boolean(),
  anchor: prose,
});

const replacements = list(z.strictObject({ replace: code, with: code }));

/** The text itself, or a file's with some replacements. */
const text = z.union([code, z.strictObject({ file: prose, changes: z.optional(replacements) })]);

const start = {
  title: prose,
  source: text,
  definitions: z.optional(text),
  options: z.optional(options),
  panel: z.optional(z.enum(LESSON_PANELS)),
  select: z.optional(list(prose)),
};

const symbolPatterns = list(
  anyOf({
    path: prose,
    name: prose,
    op: prose,
    visibility: list(z.enum(["public", "private", "nested"])),
    live: z.boolean(),
    declaration: z.boolean(),
    contains: prose,
  }),
);

const conditions = anyOf({
  symbols: symbolPatterns,
  absent: symbolPatterns,
  uses: list(
    anyOf({ from: prose, to: prose, reference: prose, op: prose, atLeast: ordinal, atMost: count }),
  ),
  live: list(prose),
  errors: list(z.union([prose, list(prose)])),
  defines: list(z.strictObject({ op: prose, traits: z.optional(list(prose)) })),
  options,
  answer: z.number(),
}).shape;

const goal = z
  .strictObject({ text: prose, under: z.optional(options), ...conditions })
  .check(
    z.refine(
      (fields) => Object.keys(conditions).some((name) => name in fields),
      `a goal needs a condition: ${Object.keys(conditions).join(", ")}`,
    ),
  );

const prediction = z
  .strictObject({
    question: prose,
    choices: list(prose).check(z.minLength(2)),
    answer: ordinal,
    why: prose,
  })
  .check(
    z.refine(({ answer, choices }) => answer <= choices.length, {
      path: ["answer"],
      error: "the answer is the number of one of the choices",
    }),
  );

const change = z.union([code, replacements]);

const exampleFile = z.strictObject({ ...start, group: prose, summary: prose });

const lessonFile = z.strictObject({
  version: z.optional(z.literal(LESSON_VERSION)),
  ...start,
  text: prose,
  prediction: z.optional(prediction),
  task: prose,
  goals: z.array(goal).check(z.minLength(1), z.maxLength(LESSON_LIMITS.goals)),
  unchecked: z.optional(list(prose)),
  hint: z.optional(prose),
  solution: z.optional(anyOf({ source: change, definitions: change, options })),
  takeaway: z.optional(prose),
});

export function isFromNewerVersion(data: unknown): boolean {
  const { version } = Object(data);
  return typeof version === "number" && version > LESSON_VERSION;
}

export function checkLesson(data: unknown, readFile?: ReadFile): Checked<Lesson> {
  if (isFromNewerVersion(data)) {
    const message = "this lesson is from a newer version of Symscope";
    return { flaws: [{ path: ["version"], message }] };
  }
  const { value: file, flaws } = checkShape(lessonFile, data);
  if (!file) return { flaws };
  const lesson = { version: LESSON_VERSION, ...file, ...textsOf(file, flaws, readFile) };
  if (flaws.length > 0) return { flaws };
  for (const name of ["source", "definitions"] as const) {
    const [before, after] = [lesson[name], lesson.solution?.[name]];
    if (Array.isArray(after)) replaceEach(before ?? "", after, ["solution", name], flaws);
    else if (after !== undefined && before === undefined)
      flaws.push({
        path: ["solution", name],
        message: "the lesson has no `definitions` to change",
      });
  }
  return flaws.length > 0 ? { flaws } : { value: lesson, flaws };
}

export function checkExample(data: unknown, readFile: ReadFile): Checked<Omit<Example, "id">> {
  const { value: file, flaws } = checkShape(exampleFile, data);
  const example = file && { ...file, ...textsOf(file, flaws, readFile) };
  return flaws.length > 0 ? { flaws } : { value: example, flaws };
}

type Text = z.infer<typeof text>;

function textsOf(file: { source: Text; definitions?: Text }, flaws: Flaw[], readFile?: ReadFile) {
  const read = (name: string, given: Text): string => {
    if (typeof given === "string") return given;
    try {
      if (!readFile) throw new Error(`${given.file} is not at hand, so put its text here`);
      return replaceEach(readFile(given.file), given.changes ?? [], [name, "changes"], flaws);
    } catch (error) {
      flaws.push({ path: [name, "file"], message: (error as Error).message });
      return "";
    }
  };
  const source = read("source", file.source);
  const definitions =
    file.definitions === undefined ? undefined : read("definitions", file.definitions);
  return { source, definitions };
}

function replaceEach(
  before: string,
  changes: Replacement[],
  path: PropertyKey[],
  flaws: Flaw[],
): string {
  let after = before;
  for (const [index, replacement] of changes.entries()) {
    try {
      after = replaceOnce(after, replacement);
    } catch (error) {
      flaws.push({ path: [...path, index, "replace"], message: (error as Error).message });
    }
  }
  return after;
}

function checkShape<Value>(schema: z.ZodMiniType<Value>, data: unknown): Checked<Value> {
  const { data: value, error } = z.safeParse(schema, data, { reportInput: true });
  return { value, flaws: error?.issues.flatMap((issue) => flawsOf(issue, [])) ?? [] };
}

const KINDS: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "a set of `key: value` fields",
  boolean: "true or false",
  number: "a number",
  int: "a whole number",
};

/** In a teacher's words, where zod's are a programmer's. */
function flawsOf(issue: z.core.$ZodIssue, outer: PropertyKey[]): Flaw[] {
  const path = [...outer, ...issue.path];
  const key = path.findLast((step) => typeof step === "string");
  const isItem = typeof path.at(-1) === "number";
  const subject = key ? `${isItem ? "each item of " : ""}\`${key}\`` : "the file";
  const flaw = (rest: string): Flaw[] => [{ path, message: `${subject} ${rest}` }];
  if (issue.input === undefined && issue.code !== "custom") return flaw("is missing");
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((name) => ({
        path: [...path, name],
        message: `there is no field \`${name}\` here`,
      }));
    case "invalid_type": {
      const needsQuotes = issue.expected === "string" && issue.input !== null;
      return flaw(
        `must be ${KINDS[issue.expected] ?? issue.expected}${needsQuotes ? ". Put it in quotes" : ""}`,
      );
    }
    case "invalid_value":
      return flaw(`must be ${issue.values.join(" or ")}`);
    case "too_big":
      return flaw(
        `may have at most ${issue.maximum} ${issue.origin === "string" ? "characters" : "items"}`,
      );
    case "too_small":
      return flaw(
        issue.origin === "array"
          ? `needs ${issue.minimum} or more items`
          : `must be ${issue.minimum} or more`,
      );
    case "invalid_union": {
      const isOtherKind = ({ code, path }: z.core.$ZodIssue) =>
        code === "invalid_type" && path.length === 0;
      const meant =
        issue.errors.find((issues) => !issues.some(isOtherKind)) ?? issue.errors[0] ?? [];
      return meant.flatMap((inner) => flawsOf(inner, path));
    }
    default:
      return [{ path, message: issue.message }];
  }
}
