// Reads the lesson and example files of web/content/ into what the page shows.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import type { SharedState } from "../../wasm/src/shared/index.js";
import {
  type Example,
  type ExampleFile,
  exampleFile,
  type Lesson,
  type LessonFile,
  lessonFile,
  type Replacements,
} from "../../wasm/src/shared/lessons/schema.js";
import { TaskError } from "../command.js";

type StartFields = Omit<ExampleFile, "group" | "summary">;

export function readExamples(folder = "web/content/examples"): Example[] {
  return readFolder(folder, exampleFile, load);
}

export function readLessons(folder = "web/content/lessons"): Lesson[] {
  return readFolder(folder, lessonFile, (file, path) => {
    const lesson = load(file, path);
    return { ...lesson, solution: solve(lesson.start, file.solution) };
  });
}

/** In the order of the files' names. */
function readFolder<File, Entry extends { id: string }>(
  folder: string,
  schema: z.ZodType<File>,
  convert: (file: File, path: string) => Entry,
): Entry[] {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .sort();
  const ids = new Set<string>();
  return names.map((name) => {
    const path = join(folder, name);
    try {
      const entry = convert(schema.parse(parse(readFileSync(path, "utf8"))), path);
      if (ids.has(entry.id)) throw new Error(`another file has the id "${entry.id}"`);
      ids.add(entry.id);
      return entry;
    } catch (error) {
      throw new TaskError(
        `${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`,
      );
    }
  });
}

function load<File extends StartFields>(file: File, path: string) {
  const id = /(?:^|[/\\])\d+-([a-z][a-z\d-]*)\.yaml$/.exec(path)?.[1];
  if (!id) throw new Error("the file's name must be like 15-my-topic.yaml");
  const {
    source,
    definitions,
    options: { anchor, ...options },
    panel,
    select,
    ...rest
  } = file;
  const read = (text: StartFields["source"]): string =>
    typeof text === "string"
      ? text
      : replace(readFileSync(join(dirname(path), text.file), "utf8"), text.changes);
  const start: SharedState = {
    source: read(source),
    options: { ...options, ...(definitions && { definitions: read(definitions) }) },
    anchor,
    view: { panel, symbol: select },
  };
  return { ...rest, id, start };
}

function solve(
  start: SharedState,
  { source, definitions, options: { anchor, ...options } }: LessonFile["solution"],
): SharedState {
  return {
    source: replace(start.source, source),
    options: {
      ...start.options,
      ...options,
      definitions: replace(start.options.definitions ?? "", definitions) || undefined,
    },
    anchor: anchor ?? start.anchor,
  };
}

function replace(text: string, replacements: Replacements): string {
  return replacements.reduce((result, { replace: old, with: insert }) => {
    const parts = result.split(old);
    if (parts.length !== 2)
      throw new Error(
        `${JSON.stringify(old)} must occur once, but occurs ${parts.length - 1} times`,
      );
    return parts.join(insert);
  }, text);
}
