// What follows a directive's colon: fixed text, {{regexes}} and [[variables]].

import { type Budget, Malformed, Unsupported } from "./errors.js";
import { findText, Regex, type Span } from "./regex.js";
import { escapeRegex, parseRegex } from "./regex-syntax.js";

export interface PatternOptions {
  ignoreCase: boolean;
  strictWhitespace: boolean;
  matchFullLines: boolean;
}

export type Pattern =
  | { fixed: string }
  | {
      /** Regex source, and between it the variables whose values go there. */
      parts: (string | { variable: string })[];
      /** The group that captures each variable. */
      definitions: Map<string, number>;
      hasVariables: boolean;
    };

export type Variables = Map<string, string>;

const MAX_BACK_REFERENCE = 9;
/** What starting a search costs, in steps of the automaton. */
const STEPS_PER_SEARCH = 10;

export const EMPTY_LINE: Pattern = { parts: ["\n$"], definitions: new Map(), hasVariables: false };

/** `line` is what [[@LINE]] stands for. */
export function parsePattern(text: string, line: number, options: PatternOptions): Pattern {
  if (!options.matchFullLines && !/\{\{|\[\[/.test(text)) return { fixed: text };
  const reader = new PatternReader(line);
  reader.read(text);
  const { parts, definitions, hasVariables } = reader;
  const margin = options.strictWhitespace ? "" : " *";
  const whole = options.matchFullLines ? [`^${margin}`, ...parts, `${margin}$`] : parts;
  return { parts: whole, definitions, hasVariables };
}

class PatternReader {
  readonly parts: (string | { variable: string })[] = [];
  readonly definitions = new Map<string, number>();
  hasVariables = false;
  #groups = 0;

  constructor(private readonly line: number) {}

  read(text: string): void {
    // Of three brackets in a row, the first is plain text.
    const opening = /\{\{|\[\[(?!\[)/g;
    let at = 0;
    for (let found = opening.exec(text); found; found = opening.exec(text)) {
      this.parts.push(escapeRegex(text.slice(at, found.index)));
      const start = found.index + 2;
      const end = found[0] === "{{" ? regexEnd(text, start) : variableEnd(text, start);
      const body = text.slice(start, end);
      if (found[0] === "{{") this.#addRegex(body, body.includes("|"));
      else this.#addVariable(body);
      at = opening.lastIndex = end + 2;
    }
    this.parts.push(escapeRegex(text.slice(at)));
  }

  #addRegex(source: string, isGroup: boolean): void {
    this.#groups += Number(isGroup) + parseRegex(source).groups;
    this.parts.push(isGroup ? `(${source})` : source);
  }

  #addVariable(body: string): void {
    this.hasVariables = true;
    if (body.startsWith("#")) throw new Unsupported("FileCheck's numeric expressions, [[#...]]");
    const isDefinition = body.includes(":");
    if (/^[^:]*[ \t]/.test(body)) throw new Malformed("unexpected whitespace");
    const name = /^[$@]?[A-Za-z_]\w*/.exec(body)?.[0];
    if (!name) throw new Malformed(`${/^[$@]?$/.test(body) ? "empty" : "invalid"} variable name`);
    const rest = body.slice(name.length);
    if (isDefinition) this.#define(name, rest);
    else if (name.startsWith("@")) this.#addLineNumber(body);
    else if (rest) throw new Malformed("invalid name in string variable use");
    else this.#use(name);
  }

  #define(name: string, rest: string): void {
    if (name.startsWith("@") || !rest.startsWith(":")) {
      throw new Malformed("invalid name in string variable definition");
    }
    this.definitions.set(name, this.#groups + 1);
    if (rest === ":") this.#addRegex("()", false);
    else this.#addRegex(rest.slice(1), true);
  }

  #use(variable: string): void {
    const group = this.definitions.get(variable);
    if (group !== undefined && group > MAX_BACK_REFERENCE) {
      throw new Malformed(`Can't back-reference more than ${MAX_BACK_REFERENCE} variables`);
    }
    this.parts.push(group === undefined ? { variable } : `\\${group}`);
  }

  #addLineNumber(body: string): void {
    const found = /^@LINE([+-]\d{1,9})?$/.exec(body);
    const line = this.line + Number(found?.[1] ?? 0);
    if (!found || this.line === 0 || line < 0) throw new Unsupported(`FileCheck's [[${body}]]`);
    this.parts.push(String(line));
  }
}

function regexEnd(text: string, start: number): number {
  const end = text.indexOf("}}", start);
  if (end < 0) throw new Malformed("found start of regex string with no end '}}'");
  return end;
}

/** The `]]` that is neither escaped nor inside the brackets of a regex. */
function variableEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (depth === 0 && text.startsWith("]]", at)) return at;
    if (text[at] === "\\") at++;
    else if (text[at] === "[") depth++;
    else if (text[at] === "]" && depth-- === 0) {
      throw new Malformed('missing closing "]" for regex variable');
    }
  }
  throw new Malformed("Invalid substitution block, no ]] found");
}

export function variablesUsedBy(pattern: Pattern): string[] {
  const parts = "parts" in pattern ? pattern.parts : [];
  return [...new Set(parts.flatMap((part) => (typeof part === "string" ? [] : part.variable)))];
}

/** Finds patterns in one input, and keeps the variables that they define. */
export class Finder {
  /** The input in which fixed text is looked for. */
  readonly #folded: string;
  readonly #compiled = new WeakMap<Pattern, { source: string; regex: Regex }>();

  constructor(
    private readonly input: string,
    readonly variables: Variables,
    private readonly ignoreCase: boolean,
    private readonly budget: Budget,
  ) {
    this.#folded = this.#fold(input);
  }

  /** Every variable that the pattern uses must have a value. */
  find(pattern: Pattern, { from, to }: Span): Span | undefined {
    this.budget.spend(STEPS_PER_SEARCH * ("parts" in pattern ? pattern.parts.length : 1));
    if ("fixed" in pattern) {
      const at = findText(this.#folded.slice(0, to), this.#fold(pattern.fixed), from, this.budget);
      return at < 0 ? undefined : { from: at, to: at + pattern.fixed.length };
    }
    const source = pattern.parts
      .map((part) =>
        typeof part === "string" ? part : escapeRegex(this.variables.get(part.variable) as string),
      )
      .join("");
    this.budget.spend(source.length);
    // Variables that are all empty leave a regex that LLVM refuses, and so never matches.
    if (source === "") return undefined;
    const match = this.#compile(pattern, source).find(this.input.slice(from, to));
    if (!match) return undefined;
    for (const [name, group] of pattern.definitions) this.variables.set(name, match.group(group));
    return { from: from + match.from, to: from + match.to };
  }

  #compile(pattern: Pattern, source: string): Regex {
    const last = this.#compiled.get(pattern);
    if (last?.source === source) return last.regex;
    const regex = new Regex(source, this.ignoreCase, this.budget);
    this.#compiled.set(pattern, { source, regex });
    return regex;
  }

  #fold(text: string): string {
    return this.ignoreCase ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
  }
}
