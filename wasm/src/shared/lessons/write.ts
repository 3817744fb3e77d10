// Writes lesson files, and changes fields of one while keeping its author's comments and layout.

import { Document, isMap, isPair, isScalar, isSeq, type Node, visit } from "yaml";
import { applyEdits, type Edit, type Range } from "../../api/index.js";
import { LESSON_VERSION, type Lesson, type Start } from "./lesson.js";
import { documentsOf, readParts } from "./read.js";

export const LESSON_SEPARATOR = "---\n";

const PREDICTION = `# prediction:
#   question: What will happen?
#   choices: [One thing, Another thing]
#   answer: 2
#   why: The reason.
`;

export function newLessonFile({ title, ...start }: Start): string {
  const text = "Explain the idea here, in Markdown.\n";
  const exercise = {
    task: "Say what the learner is to do.",
    goals: [{ text: "There are no errors", errors: [] }],
  };
  return (
    writeFields({ version: LESSON_VERSION, title, text, ...start }) +
    PREDICTION +
    writeFields(exercise)
  );
}

export function writeFields(fields: Partial<Lesson>): string {
  const document = new Document(fields, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const keys = path.filter(isPair).map(({ key }) => String(key));
      const isCondition = keys[0] === "goals" && keys.length > 1;
      const isLongList = isSeq(node) && node.items.length > 1 && node.items.some(isMap);
      node.flow = (isCondition && !isLongList) || keys.at(-1) === "options";
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: "literal" });
}

/** The edits that give these fields to the lesson at `part`. One that is undefined is taken out. */
export function setFields(text: string, part: Range, fields: Partial<Lesson>): Edit[] {
  const document = documentsOf(text).find(({ range }) => range[0] === part.from);
  const map = document?.contents;
  if (!document || !isMap(map)) return [];
  const [from, to] = map.range;
  if (map.flow || !(from === 0 || text[from - 1] === "\n"))
    return [{ range: { from, to }, insert: `\n${writeFields({ ...document.toJS(), ...fields })}` }];
  const edits: Edit[] = [];
  let appended = "";
  for (const [name, value] of Object.entries(fields)) {
    const insert = value === undefined ? "" : writeFields({ [name]: value });
    const pair = map.items.find(({ key }) => isScalar(key) && key.value === name);
    if (pair)
      edits.push({
        range: { from: pair.key.range[0], to: lineEnd(text, pair.value ?? pair.key) },
        insert,
      });
    else appended += insert;
  }
  const last = map.items.at(-1);
  const end = last ? lineEnd(text, last.value ?? last.key) : to;
  if (appended)
    edits.push({
      range: { from: end, to: end },
      insert: (text[end - 1] === "\n" ? "" : "\n") + appended,
    });
  return edits.sort((a, b) => a.range.from - b.range.from);
}

/** Just past the line on which a value ends. */
function lineEnd(text: string, { range }: Node): number {
  const end = range?.[1] ?? 0;
  return text[end - 1] === "\n" ? end : text.indexOf("\n", end) + 1 || text.length;
}

/** Puts the text of each file that a lesson names in its place, where `find` has that file. */
export function inlineFiles(text: string, find: (path: string) => string | undefined): string {
  const withFiles = readParts(text, (path) => {
    const found = find(path);
    if (found === undefined) throw new Error(`${path} is not at hand`);
    return found;
  });
  const edits = readParts(text).flatMap(({ range, mistakes }, index) => {
    const whole = mistakes.length > 0 && withFiles[index]?.value;
    return whole
      ? setFields(text, range, { source: whole.source, definitions: whole.definitions })
      : [];
  });
  return applyEdits(text, edits);
}
