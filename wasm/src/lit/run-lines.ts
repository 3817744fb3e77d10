// Reads the lines that lit acts on: RUN, DEFINE, REQUIRES and the like.

import { holds } from "./features.js";
import { UserError } from "./user-error.js";

export interface RunLine {
  line: number;
  /** With what DEFINE lines define filled in. `%s`, `%%` and the like are still there. */
  command: string;
}

export interface Script {
  runLines: RunLine[];
  /** Why lit would not run it. */
  exclusion?: string | undefined;
  isExpectedToFail: boolean;
}

interface Entry {
  keyword: string;
  line: number;
  text: string;
}

/** A keyword counts anywhere on a line, even in the IR or inside a longer word. */
const KEYWORD = /(?:(RUN|DEFINE|REDEFINE|REQUIRES|UNSUPPORTED|XFAIL|ALLOW_RETRIES):|END\.)(.*)/s;
const COMMAND_KEYWORDS = ["RUN", "DEFINE", "REDEFINE"];
const MAX_COMMAND_LENGTH = 100_000;

/** Throws a UserError for what lit refuses to read. */
export function readScript(text: string): Script {
  const entries = findEntries(text);
  const withKeyword = (...keywords: string[]): Entry[] =>
    joinContinued(entries.filter(({ keyword }) => keywords.includes(keyword)));
  const conditions = (keyword: string): string[] =>
    withKeyword(keyword).flatMap((entry) =>
      entry.text
        .split(",")
        .map((item) => item.trim())
        .filter(Boolean),
    );
  const retries = withKeyword("ALLOW_RETRIES");
  if (retries.length > 1 || retries.some((entry) => !/^\d+$/.test(entry.text))) {
    throw new UserError("ALLOW_RETRIES: takes one number, once");
  }
  const [missing] = conditions("REQUIRES").filter((condition) => !holds(condition));
  const [unsupported] = conditions("UNSUPPORTED").filter(holds);
  const expectedFailures = conditions("XFAIL").filter((item) => item === "*" || holds(item));
  const commands = withKeyword(...COMMAND_KEYWORDS);
  const exclusion = missing
    ? `requires ${missing}`
    : unsupported && `is unsupported if ${unsupported}`;
  return {
    runLines: exclusion ? [] : expand(commands),
    exclusion,
    isExpectedToFail: expectedFailures.length > 0,
  };
}

function findEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  for (const [index, content] of text.split("\n").entries()) {
    const found = KEYWORD.exec(content);
    if (!found) continue;
    const [, keyword, rest = ""] = found;
    if (!keyword && rest.trim() === "") break;
    const line = index + 1;
    const numbered = rest.replace(/%\(line(?: *([+-]) *(\d+))?\)/g, (_, sign = "+", offset = "0") =>
      String(line + Number(sign + offset)),
    );
    if (keyword) entries.push({ keyword, line, text: numbered.trimEnd() });
  }
  return entries;
}

function joinContinued(entries: Entry[]): Entry[] {
  const joined: Entry[] = [];
  let open: Entry | undefined;
  for (const entry of entries) {
    if (open && open.keyword !== entry.keyword) break;
    const isDefinition = entry.keyword.endsWith("DEFINE");
    const text = !open
      ? entry.text
      : isDefinition
        ? `${open.text.trimEnd()} ${entry.text.trimStart()}`
        : open.text + entry.text;
    const whole = { ...(open ?? entry), text: withinLimit(text, entry) };
    open = text.endsWith("\\") ? { ...whole, text: text.slice(0, -1) } : undefined;
    if (!open) joined.push({ ...whole, text: text.trim() });
  }
  if (open) throw mistake(open, "ends in a backslash, and nothing continues it");
  return joined;
}

/** The newest definition is filled in first, so it may use older ones but not newer ones. */
function expand(entries: Entry[]): RunLine[] {
  const values = new Map<string, string>();
  const runLines: RunLine[] = [];
  for (const entry of entries) {
    if (entry.keyword !== "RUN") {
      define(values, entry);
      continue;
    }
    let command = entry.text;
    for (const [name, value] of [...values].reverse()) {
      let length = command.length;
      command = command.replace(/%%|%\{[^{}]*\}/g, (found) => {
        if (found !== name) return found;
        length += value.length - name.length;
        if (length > MAX_COMMAND_LENGTH) throw tooLong(entry);
        return value;
      });
    }
    runLines.push({ line: entry.line, command });
  }
  return runLines;
}

function define(values: Map<string, string>, entry: Entry): void {
  const [, name, value = ""] = /^(%\{[A-Za-z_][\w:-]*\})\s*=\s*(.*)$/s.exec(entry.text) ?? [];
  if (!name) throw mistake(entry, "must have the form %{name} = value");
  if (entry.keyword === "DEFINE" && values.has(name)) throw mistake(entry, `defines ${name} again`);
  if (entry.keyword === "REDEFINE" && !values.has(name)) {
    throw mistake(entry, `has no DEFINE: of ${name} before it`);
  }
  values.set(name, value);
}

function withinLimit(text: string, entry: Entry): string {
  if (text.length > MAX_COMMAND_LENGTH) throw tooLong(entry);
  return text;
}

function tooLong(entry: Entry): UserError {
  return mistake(entry, "is longer than the limit of 100,000 characters");
}

function mistake({ keyword, line }: Entry, problem: string): UserError {
  return new UserError(`the ${keyword}: on line ${line} ${problem}`);
}
