// Writes the table of docs/compatibility.md from the built-in definitions themselves.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile, configureNative, NATIVE_BUILD } from "./build.js";
import { TaskError } from "./command.js";

const PAGE = "docs/compatibility.md";
const TABLE = /^\| Dialect \| Full \|.*\n(?:\|.*\n)+/m;
const LEVELS = ["full", "declared", "known"];

function levelTable(): string {
  const listing = execFileSync(`${NATIVE_BUILD}/list-definitions`, { encoding: "utf8" });
  const levels = new Map<string, string[]>();
  for (const [, dialect = "", level = ""] of listing.matchAll(/^(\w+)\.\S+\t(\w+)/gm)) {
    levels.set(dialect, [...(levels.get(dialect) ?? []), level]);
  }
  const row = (name: string, all: string[]): string =>
    `| ${name} | ${LEVELS.map((level) => all.filter((each) => each === level).length).join(" | ")} |\n`;
  // Only a few ops of `test` have definitions.
  const dialects = [...levels].filter(([name]) => name !== "test").sort();
  const whole = dialects.filter(([, all]) => all.every((level) => level === "full"));
  return [
    "| Dialect | Full | Declared | Known |\n|---|---|---|---|\n",
    row(
      whole.map(([name]) => name).join(", "),
      whole.flatMap(([, all]) => all),
    ),
    ...dialects.filter((each) => !whole.includes(each)).map(([name, all]) => row(name, all)),
  ].join("");
}

/** With `isCheck`, writes nothing, and fails if the table is not current. */
export function writeLevels(isCheck: boolean): void {
  configureNative();
  compile(NATIVE_BUILD);
  const page = readFileSync(PAGE, "utf8");
  if (!TABLE.test(page)) throw new TaskError(`${PAGE} has lost its table of levels.`);
  const current = page.replace(TABLE, levelTable());
  if (isCheck && current !== page)
    throw new TaskError(`${PAGE} is not current; run \`npm run levels\`.`);
  if (!isCheck) writeFileSync(PAGE, current);
}
