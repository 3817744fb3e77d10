// The format of lesson and example files, described in docs/lessons.md. The build checks each file against it.

import { z } from "zod";
import { CHOICES } from "../../api/index.js";
import type { SharedState } from "../link.js";

const options = z
  .strictObject({
    order: z.enum(CHOICES.order),
    visibility: z.enum(CHOICES.visibility),
    syntax: z.enum(CHOICES.syntax),
    unknownOps: z.enum(CHOICES.unknownOps),
    splitInputFile: z.boolean(),
    anchor: z.string(),
  })
  .partial();

const replacements = z.array(z.strictObject({ replace: z.string(), with: z.string() }));

/** The text itself, or a file's with some replacements. */
const text = z.union([
  z.string(),
  z.strictObject({ file: z.string(), changes: replacements.default([]) }),
]);

const start = {
  title: z.string(),
  source: text,
  definitions: text.optional(),
  options: options.default({}),
  panel: z.enum(["graph", "symbols", "trace", "lookups", "definitions"]).optional(),
  select: z.array(z.string()).optional(),
};

const symbolPattern = z
  .strictObject({
    path: z.string(),
    name: z.string(),
    op: z.string(),
    visibility: z.array(z.enum(["public", "private", "nested"])),
    live: z.boolean(),
    declaration: z.boolean(),
  })
  .partial();

const usePattern = z
  .strictObject({
    from: z.string(),
    to: z.string(),
    reference: z.string(),
    op: z.string(),
    atLeast: z.int().positive(),
  })
  .partial();

/** Every condition that is given must hold. */
const goal = z
  .strictObject({
    text: z.string(),
    under: options.optional(),
    symbols: z.array(symbolPattern).optional(),
    uses: z.array(usePattern).optional(),
    live: z.array(z.string()).optional(),
    errors: z.array(z.string()).optional(),
    options: options.optional(),
    answer: z.number().optional(),
  })
  .refine(
    ({ text: _text, under: _under, ...conditions }) => Object.keys(conditions).length > 0,
    "a goal needs a condition",
  );

export const exampleFile = z.strictObject({ ...start, group: z.string(), summary: z.string() });

export const lessonFile = z.strictObject({
  ...start,
  text: z.string(),
  prediction: z
    .strictObject({
      question: z.string(),
      choices: z.array(z.string()).min(2),
      answer: z.int().positive(),
      why: z.string(),
    })
    .refine(
      ({ answer, choices }) => answer <= choices.length,
      "the answer is the number of one of the choices",
    ),
  task: z.string(),
  goals: z.array(goal).min(1),
  hint: z.string(),
  solution: z.strictObject({
    source: replacements.default([]),
    definitions: replacements.default([]),
    options: options.default({}),
  }),
  takeaway: z.string(),
});

export type ExampleFile = z.infer<typeof exampleFile>;
export type LessonFile = z.infer<typeof lessonFile>;
export type Replacements = z.infer<typeof replacements>;
export type Goal = z.infer<typeof goal>;
export type SymbolPattern = z.infer<typeof symbolPattern>;
export type UsePattern = z.infer<typeof usePattern>;

/** A file as the page gets it: with its id, and with its texts and options as a document. */
export type Loaded<File> = Omit<File, Exclude<keyof typeof start, "title">> & {
  id: string;
  start: SharedState;
};
export type Example = Loaded<ExampleFile>;
export type Lesson = Omit<Loaded<LessonFile>, "solution"> & { solution: SharedState };
