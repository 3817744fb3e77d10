// Reads POSIX extended regular expressions in LLVM's dialect, in which `.` and `[^x]` stop at a
// line end, `\1` refers back, and any other backslash only quotes. A character is one byte.

import { Malformed, Unsupported } from "./errors.js";

export type Anchor = "line-start" | "line-end";

/** Indexed by byte: 1 for a member. */
export type ByteSet = Uint8Array;

export type Node =
  | { kind: "byte"; set: ByteSet; literal?: string }
  | { kind: "anchor"; anchor: Anchor }
  | { kind: "sequence" | "choice"; items: Node[] }
  | { kind: "loop"; body: Node }
  | { kind: "group" | "back-reference"; group: number; body: Node };

const MAX_DEPTH = 20;
const MAX_REPEATS = 255;
const NOTHING: Node = { kind: "sequence", items: [] };
const REPETITION = /[*+?]|\{(?=\d)/y;
const BAD_REPETITION = "repetition-operator operand invalid";
const BAD_BRACKETS = "brackets ([ ]) not balanced";
const BAD_RANGE = "invalid character range";

const CLASSES = new Map(
  Object.entries({
    alnum: /[A-Za-z\d]/,
    alpha: /[A-Za-z]/,
    blank: /[ \t]/,
    cntrl: /[^\0 -~\x80-\xff]/,
    digit: /\d/,
    graph: /[!-~]/,
    lower: /[a-z]/,
    print: /[ -~]/,
    punct: /[!-/:-@[-`{-~]/,
    space: /[ \t-\r]/,
    upper: /[A-Z]/,
    xdigit: /[\dA-Fa-f]/,
  }),
);

const BYTES = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte));
const setOf = (has: (character: string) => boolean): ByteSet =>
  Uint8Array.from(BYTES, (character) => Number(has(character)));
const ANY = setOf((character) => character !== "\n");
const SINGLES = BYTES.map((_, byte) => new Uint8Array(256).fill(1, byte, byte + 1));

export function escapeRegex(text: string): string {
  return text.replace(/[()^$|*+?.[\]\\{}]/g, "\\$&");
}

export function parseRegex(source: string, ignoreCase = false): { root: Node; groups: number } {
  const parser = new Parser(source, ignoreCase);
  return { root: parser.choice(0), groups: parser.groups.length };
}

function invalid(reason: string): never {
  throw new Malformed(`invalid regex: ${reason}`);
}

const optional = (body: Node): Node => ({ kind: "choice", items: [body, NOTHING] });

/** The shape decides what a variable captures: in `x{1,3}` the optional copies come first. */
function repeat(body: Node, least: number, most: number): Node {
  if (most === 0) return NOTHING;
  if (least === 0) return optional(repeat(body, 1, most));
  const required = Array<Node>(least - 1).fill(body);
  const rest: Node[] =
    most === Infinity
      ? [{ kind: "loop", body }]
      : [...Array<Node>(most - least).fill(optional(body)), body];
  return { kind: "sequence", items: [...required, ...rest] };
}

function withBothCases(set: ByteSet): ByteSet {
  return set.map((has, byte) =>
    /[A-Za-z]/.test(BYTES[byte] as string) ? has | (set[byte ^ 32] as number) : has,
  );
}

class Parser {
  /** Each group's body, once it is closed. */
  readonly groups: (Node | undefined)[] = [];
  #at = 0;

  constructor(
    private readonly source: string,
    private readonly ignoreCase: boolean,
  ) {}

  choice(depth: number): Node {
    const items = [this.#sequence(depth)];
    while (this.#accept("|")) items.push(this.#sequence(depth));
    return items.length > 1 ? { kind: "choice", items } : (items[0] as Node);
  }

  #sequence(depth: number): Node {
    const items: Node[] = [];
    while (!this.#atEnd && !this.#sees("|") && !(depth > 0 && this.#sees(")"))) {
      const item = this.#repeated(this.#atom(depth));
      if (item !== NOTHING) items.push(item);
    }
    if (items.length === 0) invalid("empty (sub)expression");
    return { kind: "sequence", items };
  }

  #atom(depth: number): Node {
    if (this.#take(REPETITION)) invalid(BAD_REPETITION);
    const character = this.source[this.#at++] as string;
    switch (character) {
      case "(":
        return this.#group(depth + 1);
      case ")":
        return invalid("parentheses not balanced");
      case "^":
        if (this.#take(REPETITION)) invalid(BAD_REPETITION);
        return { kind: "anchor", anchor: "line-start" };
      case "$":
        return { kind: "anchor", anchor: "line-end" };
      case ".":
        return { kind: "byte", set: ANY };
      case "[":
        return this.#brackets();
      case "\\":
        return this.#escaped();
      default:
        return this.#literal(character);
    }
  }

  #literal(literal: string): Node {
    const set = SINGLES[literal.charCodeAt(0)] as ByteSet;
    return this.ignoreCase && /[A-Za-z]/.test(literal)
      ? { kind: "byte", set: withBothCases(set) }
      : { kind: "byte", set, literal };
  }

  #group(depth: number): Node {
    if (depth > MAX_DEPTH) {
      throw new Unsupported(`more than the limit of ${MAX_DEPTH} nested groups in a regex`);
    }
    const group = this.groups.push(undefined);
    const body = this.#atEnd || this.#sees(")") ? NOTHING : this.choice(depth);
    if (!this.#accept(")")) invalid("parentheses not balanced");
    this.groups[group - 1] = body;
    return { kind: "group", group, body };
  }

  #escaped(): Node {
    const character = this.source[this.#at++] ?? invalid("trailing backslash (\\)");
    if (!/[1-9]/.test(character)) return this.#literal(character);
    const group = Number(character);
    const body = this.groups[group - 1] ?? invalid("invalid backreference number");
    return { kind: "back-reference", group, body };
  }

  #repeated(atom: Node): Node {
    const operator = this.#take(REPETITION)?.[0];
    if (!operator) return atom;
    const [least, most] =
      operator === "{"
        ? this.#bounds()
        : [Number(operator === "+"), operator === "?" ? 1 : Infinity];
    return repeat(atom, least, most);
  }

  #bounds(): [number, number] {
    const [, first, comma, second] = this.#take(/(\d+)(,?)(\d*)/y) ?? [];
    const least = Number(first);
    const most = comma ? Number(second || Infinity) : least;
    const inRange = least <= most && Number(second || first) <= MAX_REPEATS;
    if (inRange && this.#accept("}")) return [least, most];
    const isOpen = inRange && !this.source.includes("}", this.#at);
    return invalid(isOpen ? "braces not balanced" : "invalid repetition count(s)");
  }

  #brackets(): Node {
    if (this.#take(/\[:[<>]:\]\]/y)) throw new Unsupported("a word boundary, [[:<:]], in a regex");
    const isInverted = this.#accept("^");
    const members = new Uint8Array(256);
    const first = this.#take(/[\]-]/y)?.[0];
    if (first) members[first.charCodeAt(0)] = 1;
    while (!this.#atEnd && !this.#sees("]") && !this.#sees("-]")) this.#addTerm(members);
    if (this.#accept("-")) members["-".charCodeAt(0)] = 1;
    if (!this.#accept("]")) invalid(BAD_BRACKETS);
    const set = this.ignoreCase ? withBothCases(members) : members;
    return { kind: "byte", set: isInverted ? ANY.map((any, i) => (set[i] ? 0 : any)) : set };
  }

  #addTerm(members: ByteSet): void {
    if (this.#sees("-")) invalid(BAD_RANGE);
    if (this.#accept("[:")) {
      if (this.#atEnd) invalid(BAD_BRACKETS);
      const pattern = CLASSES.get(this.#take(/[A-Za-z]*/y)?.[0] ?? "");
      if (pattern && this.#atEnd) invalid(BAD_BRACKETS);
      if (!pattern || !this.#accept(":]")) invalid("invalid character class");
      for (const [byte, character] of BYTES.entries()) {
        if (pattern.test(character)) members[byte] = 1;
      }
      return;
    }
    if (this.#sees("[=")) throw new Unsupported("an equivalence class, [=x=], in a regex");
    const low = this.#signedByte();
    const high = this.#take(/-(?=[^\]])/y) ? this.#signedByte() : low;
    if (low > high) invalid(BAD_RANGE);
    for (let byte = low; byte <= high; byte++) members[byte & 255] = 1;
  }

  /** LLVM orders the ends of a range as C's signed characters. */
  #signedByte(): number {
    if (this.#sees("[.")) throw new Unsupported("a collating element, [.x.], in a regex");
    return (this.source.charCodeAt(this.#at++) << 24) >> 24;
  }

  get #atEnd(): boolean {
    return this.#at >= this.source.length;
  }

  #sees(text: string): boolean {
    return this.source.startsWith(text, this.#at);
  }

  #accept(text: string): boolean {
    const isThere = this.#sees(text);
    if (isThere) this.#at += text.length;
    return isThere;
  }

  #take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.#at;
    const match = sticky.exec(this.source);
    if (match) this.#at = sticky.lastIndex;
    return match;
  }
}
