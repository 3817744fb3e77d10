// Finds the directives of a check file, and groups them as they are matched.

import { Malformed, Unsupported } from "./errors.js";
import { EMPTY_LINE, type Pattern, type PatternOptions, parsePattern } from "./pattern.js";

export interface DirectiveOptions extends PatternOptions {
  /** None stands for CHECK. */
  prefixes: string[];
  commentPrefixes: string[];
  implicitNots: string[];
  allowUnusedPrefixes: boolean;
}

const SUFFIXES = ["NEXT", "SAME", "NOT", "DAG", "LABEL", "EMPTY"] as const;
type Kind = (typeof SUFFIXES)[number] | "PLAIN";

export interface Directive {
  kind: Kind;
  /** As messages spell it, such as CHECK-NEXT. */
  name: string;
  count: number;
  pattern: Pattern;
  /** The pattern's offset in the check file, or the text of an --implicit-check-not. */
  origin: number | string;
}

/** A directive that moves on through the input, with the -DAG and -NOT ones before it. */
export interface Step {
  before: Directive[];
  /** None for the end of the input. */
  directive?: Directive;
}

/** An error in the directive at `origin`. */
export class DirectiveError extends Error {
  constructor(
    override readonly cause: Malformed | Unsupported,
    readonly origin: Directive["origin"],
  ) {
    super(cause.message);
  }
}

export function blaming<Result>(origin: Directive["origin"], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const isOurs = error instanceof Malformed || error instanceof Unsupported;
    throw isOurs ? new DirectiveError(error, origin) : error;
  }
}

const MAX_COUNT = 2 ** 31 - 1;
const MODIFIERS = String.raw`(?<literal>\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\})?:`;
const SUFFIX = new RegExp(
  String.raw`(?:(?<joint>[-_])(?:(?<kind>${SUFFIXES.join("|")})|COUNT-(?<count>\d+)))?${MODIFIERS}`,
  "y",
);
const COUNT = /[-_]COUNT-(\d+(?=[:{]))?/y;
const COMBINED_NOT = /[-_](?:(?:DAG|NEXT|SAME|EMPTY)-NOT|NOT-(?:DAG|NEXT|SAME|EMPTY)):/y;

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

export function readSteps(text: string, options: DirectiveOptions): Step[] {
  const prefixes = options.prefixes.length > 0 ? options.prefixes : ["CHECK"];
  validatePrefixes(options);
  const implicit = options.implicitNots.map((origin) => implicitNot(origin, options));
  const unused = new Set(prefixes);
  const steps: Step[] = [];
  let before = [...implicit];
  for (const [prefix, directive] of findDirectives(text, prefixes, options)) {
    unused.delete(prefix);
    const { kind, origin } = directive;
    if (steps.length === 0 && ["NEXT", "SAME", "EMPTY"].includes(kind)) {
      const message = `found '${prefix}-${kind}' without previous '${prefix}: line`;
      throw new DirectiveError(new Malformed(message), origin);
    }
    if (kind === "DAG" || kind === "NOT") {
      before.push(directive);
    } else {
      steps.push({ before, directive });
      before = [...implicit];
    }
  }
  const isExcused = implicit.length > 0 && options.prefixes.length === 0;
  if (unused.size >= (options.allowUnusedPrefixes ? prefixes.length : 1) && !isExcused) {
    const names = [...unused].sort().map((prefix) => `'${prefix}:'`);
    const noun = names.length > 1 ? "prefixes" : "prefix";
    throw new Malformed(`no check strings found with ${noun} ${names.join(", ")}`);
  }
  return before.length > 0 ? [...steps, { before }] : steps;
}

function validatePrefixes({ prefixes, commentPrefixes }: DirectiveOptions): void {
  const seen = new Set(prefixes.length > 0 ? [] : ["CHECK"]);
  for (const prefix of [...commentPrefixes, ...prefixes]) {
    if (!/^[\w-]+$/.test(prefix)) {
      throw new Malformed(`a prefix must be letters, digits, hyphens and underscores: '${prefix}'`);
    }
    if (seen.has(prefix)) {
      throw new Malformed(`a prefix must be unique among check and comment prefixes: '${prefix}'`);
    }
    seen.add(prefix);
  }
}

function implicitNot(origin: string, options: PatternOptions): Directive {
  try {
    const pattern = readPattern(origin, 0, "NOT", "IMPLICIT-CHECK", false, options);
    return { kind: "NOT", name: "IMPLICIT-CHECK-NOT", count: 1, pattern, origin };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    // FileCheck prints the error, and then goes on with the part that it had read.
    throw new Unsupported(`a malformed --implicit-check-not (${error.message})`);
  }
}

function* findDirectives(
  text: string,
  prefixes: string[],
  options: DirectiveOptions,
): Generator<[string, Directive]> {
  const longestFirst = [...prefixes, ...options.commentPrefixes].sort(
    (a, b) => b.length - a.length,
  );
  const prefixPattern = new RegExp(String.raw`(?<![\w-])(?:${longestFirst.join("|")})`, "g");
  const rest = options.strictWhitespace && options.matchFullLines ? /()(.*)/y : /([ \t]*)(.*)/y;
  let [line, counted] = [1, 0];
  for (let found = prefixPattern.exec(text); found; found = prefixPattern.exec(text)) {
    const prefix = found[0];
    const after = prefixPattern.lastIndex;
    const isComment = options.commentPrefixes.includes(prefix);
    const suffix = isComment
      ? matchAt(/:/y, text, after)
      : blaming(found.index, () => readSuffix(text, after, prefix));
    if (!suffix) continue;
    const [, margin = "", body = ""] = matchAt(rest, text, after + suffix[0].length) ?? [];
    prefixPattern.lastIndex = rest.lastIndex;
    if (isComment) continue;
    for (; counted < found.index; counted++) if (text[counted] === "\n") line++;
    const { kind: word, count = "1", literal } = suffix.groups ?? {};
    const kind = (word ?? "PLAIN") as Kind;
    const origin = after + suffix[0].length + margin.length;
    const pattern = blaming(origin, () =>
      readPattern(body, line, kind, prefix, !!literal, options),
    );
    const name = [prefix, Number(count) > 1 ? "COUNT" : word].filter(Boolean).join("-");
    yield [
      prefix,
      { kind, name: literal ? `${name}{LITERAL}` : name, count: Number(count), pattern, origin },
    ];
  }
}

/** Null where the prefix starts no directive. */
function readSuffix(text: string, at: number, prefix: string): RegExpExecArray | null {
  const suffix = matchAt(SUFFIX, text, at);
  const count = matchAt(COUNT, text, at);
  const isBadCount = count && !(Number(count[1]) >= 1 && Number(count[1]) <= MAX_COUNT);
  const refused = isBadCount ? count : matchAt(COMBINED_NOT, text, at);
  if (text[at] === "_" && (suffix || refused)) {
    throw new Malformed(`misspelled directive '${prefix}${(suffix ?? refused)?.[0]}'`);
  }
  if (isBadCount)
    throw new Malformed(`invalid count in -COUNT specification on prefix '${prefix}'`);
  if (refused) throw new Malformed(`unsupported -NOT combo on prefix '${prefix}'`);
  return suffix;
}

function readPattern(
  body: string,
  line: number,
  kind: Kind,
  prefix: string,
  isLiteral: boolean,
  options: PatternOptions,
): Pattern {
  let end = body.length;
  if (!(options.strictWhitespace && options.matchFullLines)) {
    while (body[end - 1] === " " || body[end - 1] === "\t") end--;
  }
  const text = body.slice(0, end);
  if (kind === "EMPTY") {
    if (text === "") return EMPTY_LINE;
    throw new Malformed(`found non-empty check string for empty check with prefix '${prefix}:'`);
  }
  if (text === "") throw new Malformed(`found empty check string with prefix '${prefix}:'`);
  if (isLiteral) return { fixed: text };
  const matchFullLines = options.matchFullLines && kind !== "NOT";
  const pattern = parsePattern(text, line, { ...options, matchFullLines });
  if (kind === "LABEL" && "parts" in pattern && pattern.hasVariables) {
    throw new Malformed(`found '${prefix}-LABEL:' with variable definition or use`);
  }
  return pattern;
}
