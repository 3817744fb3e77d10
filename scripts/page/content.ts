// Reads the lesson and example files of web/content/ into what the page shows.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuiltInLesson, Example } from "../../wasm/src/shared/index.js";
import { readYaml, valuesOf } from "../../wasm/src/shared/lessons/read.js";
import {
  type Checked,
  checkExample,
  checkLesson,
  type ReadFile,
} from "../../wasm/src/shared/lessons/schema.js";
import { TaskError } from "../command.js";

export function readExamples(folder = "web/content/examples"): Example[] {
  return readFolder(folder, checkExample).map(([id, example]) => ({ ...example, id }));
}

export function readLessons(folder = "web/content/lessons"): BuiltInLesson[] {
  return readFolder(folder, checkLesson).map(([id, lesson]) => ({ id, lesson }));
}

/** In the order of the files' names. */
function readFolder<Value>(
  folder: string,
  check: (data: unknown, readFile: ReadFile) => Checked<Value>,
): [id: string, Value][] {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .sort();
  const ids = new Set<string>();
  return names.map((name) => {
    try {
      const id = /^\d+-([a-z][a-z\d-]*)\.yaml$/.exec(name)?.[1];
      if (!id) throw new Error("the file's name must be like 15-my-topic.yaml");
      if (ids.has(id)) throw new Error(`another file has the id "${id}"`);
      ids.add(id);
      const [value, ...more] = valuesOf(readYaml(read(name), (data) => check(data, read)));
      if (!value || more.length > 0) throw new Error("a file here holds one document");
      return [id, value];
    } catch (error) {
      throw new TaskError(`${join(folder, name)}: ${(error as Error).message}`);
    }
  });
}
