// Reads a lesson file: one YAML document for each lesson, with every mistake located.

import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type YAMLError,
} from "yaml";
import type { Range } from "../../api/index.js";
import { LESSON_LIMITS, type Lesson } from "./lesson.js";
import { type Checked, checkLesson, type ReadFile } from "./schema.js";

export interface Mistake {
  message: string;
  range: Range;
  /** From 1. */
  line: number;
  column: number;
}

/** One document of the file. It has a value unless it has mistakes. */
export interface Part<Value = Lesson> {
  range: Range;
  value?: Value;
  mistakes: Mistake[];
}

export function readParts(text: string, readFile?: ReadFile): Part[] {
  return readYaml(text, (data) => checkLesson(data, readFile));
}

/** Gives at least one part. */
export function readYaml<Value>(
  text: string,
  check: (data: unknown) => Checked<Value>,
): Part<Value>[] {
  const lineCounter = new LineCounter();
  const mistake = (message: string, range: Range): Mistake => {
    const { line, col } = lineCounter.linePos(range.from);
    return { message, range, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const refusal = (message: string): Part<Value>[] => [
    { range: { from: 0, to: text.length }, mistakes: [mistake(message, { from: 0, to: 0 })] },
  ];
  if (text.length > LESSON_LIMITS.file)
    return refusal(`a lesson file may have at most ${LESSON_LIMITS.file} characters`);
  const documents = documentsOf(text, lineCounter);
  if (documents.length === 0) return refusal("the file has no lesson");
  if (documents.length > LESSON_LIMITS.lessons)
    return refusal(`a course may have at most ${LESSON_LIMITS.lessons} lessons`);
  return documents.map((document) => {
    const range = { from: document.range[0], to: document.range[2] };
    // One slip in YAML's syntax gives many errors, of which the first is the cause.
    const [error] = document.errors;
    if (error) {
      const [from, to] = error.pos;
      return {
        range,
        mistakes: [mistake(advised(error), { from, to: Math.min(to, text.length) })],
      };
    }
    try {
      const { value, flaws } = check(document.toJS());
      const mistakes = flaws.map(({ path, message }) => mistake(message, rangeOf(document, path)));
      return { range, value, mistakes: mistakes.sort((a, b) => a.range.from - b.range.from) };
    } catch (thrown) {
      // An alias that is not defined, or so many that they would fill the memory.
      return { range, mistakes: [mistake((thrown as Error).message, rangeOf(document, []))] };
    }
  });
}

/** Without the empty ones, as after a last `---`. */
export function documentsOf(text: string, lineCounter?: LineCounter): Document.Parsed[] {
  return parseAllDocuments(text, { lineCounter, prettyErrors: false, logLevel: "error" }).filter(
    ({ contents, errors }) => errors.length > 0 || !(isScalar(contents) && contents.value === null),
  );
}

function advised({ code, message }: YAMLError): string {
  const needsQuotes = code === "BAD_SCALAR_START" || code === "BLOCK_AS_IMPLICIT_KEY";
  return needsQuotes
    ? `${message}. Put text in quotes if it starts with a mark or holds ": "`
    : message;
}

/** The last key or item of the path that is there. */
function rangeOf({ contents }: Document.Parsed, path: PropertyKey[]): Range {
  let node: unknown = contents;
  let shown: unknown = contents;
  for (const step of path) {
    const pair =
      isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
    const item = isSeq(node) && node.items[Number(step)];
    if (pair) [shown, node] = [pair.key, pair.value];
    else if (item) [shown, node] = [item, item];
    else break;
  }
  if (isMap(shown)) shown = shown.items[0]?.key ?? shown;
  const [from = 0, to = from] = (isNode(shown) && shown.range) || [];
  return { from, to };
}

/** Throws a SyntaxError that has a line for each mistake. */
export function valuesOf<Value>(parts: Part<Value>[]): Value[] {
  const lines = parts.flatMap(({ mistakes }) =>
    mistakes.map(
      ({ line, column, message }) => `${line}:${column}: ${message.replaceAll("\n", " ")}`,
    ),
  );
  if (lines.length > 0) throw new SyntaxError(lines.join("\n"));
  return parts.flatMap(({ value }) => value ?? []);
}
