import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The paths under `folders` that match, in order. */
export function findFiles(folders: string[], pattern: RegExp): string[] {
  const list = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return folders
    .flatMap(list)
    .filter((path) => pattern.test(path))
    .sort();
}
