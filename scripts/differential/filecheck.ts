// Gives random directives and inputs to Symscope's FileCheck and to LLVM's.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Arguments, FILECHECK_FLAGS, runFileCheck } from "../../wasm/src/lit/index.js";
import { Dice } from "./generate.js";

interface Case {
  flags: string[];
  checks: string;
  input: string;
}

const WORDS = ["a", "b", "ab", "aab", "ba", "A", "1", "12", "%0", "[", "]", "(a)", "é", "{", "_"];
const BLANKS = [" ", " ", " ", " ", "", "  ", "\t"];
const LINE_ENDS = [...Array(12).fill("\n"), "\n\n", "\n\n", "\r\n", " \n", "\r", "\n\r"];
const ATOMS = String.raw`a a b b ab . . . [ab] [^a] [a-z] [0-9] [[:space:]] [[:alpha:]] [[:punct:]]
  [a-] \[ \. \d \n ()`.split(/\s+/);
const REPEATS = ["", "", "", "*", "*", "+", "+", "?", "{2}", "{1,2}", "{0,2}", "{2,}"];
const JUNK = String.raw`( ) [ ] { } {{ }} [[ ]] | * + ? \ ^ $ - , : 0 1 9 300 a X [: :] alpha \1
  @LINE []a] [^]]`.split(/\s+/);
const NAMES = ["X", "X", "Y", "$G"];
const SUFFIXES = ["", "", "", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-LABEL", "{LITERAL}"];
const ODD_HEADS = `CHECK-COUNT-2: CHECK-COUNT-1: CHECK-COUNT-0: CHECK-COUNT-x: CHECK-COUNT-2
  CHECK-COUNT-2{LITERAL}: CHECK-COUNT-2{x}: CHECK-COUNT--1: CHECK_NEXT: CHECK_COUNT-0: CHECK-DAG-NOT:
  CHECK-NOT-NEXT: CHECK-NOPE: CHECK XCHECK: -CHECK: .CHECK: CHECK{LITERAL,LITERAL}: CHECK{}: COM:CHECK:
  RUN:CHECK: COM-NEXT:CHECK: CHECK-EMPTY: B: B-NOT: CHECK-B: CHECK-B-DAG: check:`.split(/\s+/);
const FLAGS = `--strict-whitespace --match-full-lines --ignore-case --enable-var-scope
  --allow-empty --allow-deprecated-dag-overlap --allow-unused-prefixes --implicit-check-not=12
  --implicit-check-not={{b+a}} --check-prefixes=CHECK,B --check-prefixes=CHECK-B,CHECK --check-prefix=CHECK
  --comment-prefixes=B -DX=a -DY= -D$G=b`.split(/\s+/);

/** The first `}}` ends a regex, so one that ends in a count needs something after it. */
const inBraces = (regex: string): string => `{{${regex.replace(/\}$/, "}()")}}}`;

class Generator extends Dice {
  #some(most: number, make: () => string): string[] {
    return Array.from({ length: 1 + this.below(most) }, make);
  }

  #regex(depth = 0): string {
    const item = (): string => {
      if (this.percent(5)) return this.pick(["^", "$"]);
      const atom = depth < 2 && this.percent(15) ? `(${this.#regex(depth + 1)})` : this.pick(ATOMS);
      return atom + (this.percent(1) ? "{0}" : this.pick(REPEATS));
    };
    const branch = (): string => this.#some(2, item).join("");
    return this.#some(this.percent(30) ? 3 : 1, branch).join("|");
  }

  #junk(): string {
    return this.#some(5, () => this.pick(JUNK)).join("");
  }

  /** Mostly one that fits `words`, so that later directives are reached. */
  #pattern(words: string[], varied: number): string {
    const loose = (): string => (this.percent(25) ? this.#regex() : this.pick([".*", "[^ ]+"]));
    const vary = (word: string): string => {
      if (!this.percent(varied)) return word;
      if (this.percent(5)) return this.pick([`{{${this.#junk()} }}`, `[[${this.#junk()}]]`]);
      const name = this.pick(NAMES);
      return this.pick([inBraces(loose()), `[[${name}:${loose()}]]`, `[[${name}]]`]);
    };
    const from = this.below(words.length);
    return words
      .slice(from, from + 1 + this.below(3))
      .map(vary)
      .join(" ");
  }

  directives(): Case {
    const lines = this.#some(7, () => this.#some(4, () => this.pick(WORDS)).join(" "));
    const isPlain = this.percent(40);
    const checks = lines.flatMap((line) => {
      if (this.percent(30)) return [];
      if (this.percent(5)) return "CHECK-EMPTY:";
      const head = this.percent(8) ? this.pick(ODD_HEADS) : `CHECK${this.pick(SUFFIXES)}:`;
      const words = (this.percent(head.includes("NOT") ? 30 : 85) ? line : this.pick(lines)).split(
        " ",
      );
      const pattern = this.#pattern(words, isPlain || head.includes("LABEL") ? 3 : 35);
      return `${this.pick(["// ", ""])}${head}${this.pick(BLANKS)}${pattern}`;
    });
    const scatter = (line: string): string => line.replaceAll(" ", () => this.pick(BLANKS) || " ");
    const join = (all: string[]): string => all.map((line) => line + this.pick(LINE_ENDS)).join("");
    return {
      flags: FLAGS.filter(() => this.percent(6)),
      checks: join([...(this.percent(80) ? ["CHECK: [[X:a?]][[Y:^]][[$G:b?]]"] : []), ...checks]),
      input: this.percent(2) ? "" : join(lines.map(scatter)),
    };
  }

  /** The second directive fails, and so both tools show what the first one captured. */
  captures(): Case {
    const piece = (): string =>
      this.pick([inBraces(this.#regex()), `[[Z:${this.#regex()}]]`, "", "", "", "a", " "]);
    const again = this.percent(30) ? `${piece()}[[X]]` : "";
    const pattern = `${piece()}[[X:${this.#regex()}]]${piece()}[[Y:${this.#regex()}]]${again}`;
    return {
      flags: this.percent(10) ? ["--ignore-case"] : [],
      checks: `CHECK: ${pattern}\nCHECK: ~[[X]]~[[Y]]\n`,
      input: this.#some(24, () => this.pick([..."aaaabbb A1[.\n"])).join(""),
    };
  }

  syntax(): Case {
    const pattern = this.pick([`{{${this.#junk()} }}`, `[[X:${this.#junk()}]]`, this.#junk()]);
    const input = this.#some(30, () => this.pick(JUNK)).join(this.pick(["", " "]));
    return { flags: [], checks: `CHECK: ${pattern}\n`, input };
  }
}

export function randomCases(seed: number, count: number): (Case & { kind: string })[] {
  const generator = new Generator(seed);
  return Array.from({ length: count }, () => {
    const kind = generator.pick(["directives", "directives", "captures", "syntax"] as const);
    return { kind, ...generator[kind]() };
  });
}

/** The status, the first error with its line, and the places and values that the notes give. */
function gist(status: number | null, messages: string, showsCaptures: boolean): string {
  if (status !== 1) return `exit ${status}`;
  const first = /^(?:checks:(\d+):\d+|command line:.*): error: (.*)/m.exec(messages);
  const noted = messages.matchAll(
    /^<stdin>:(\d+:\d+): note: (?:scanning|with "\w" equal to "([^"]*)")/gm,
  );
  const notes = Array.from(noted, ([, place, value]) => value?.replaceAll("\\n", "\n") ?? place);
  return JSON.stringify({ status, first: first?.slice(1), notes: showsCaptures ? notes : [] });
}

const STATUSES = { matched: 0, mismatched: 1, malformed: 2 };

export interface FileCheckComparison {
  counts: Record<keyof typeof STATUSES | "unsupported", number>;
  differences: (Case & { ours: string; theirs: string })[];
}

export function compareWithFileCheck(
  program: string,
  seed: number,
  count: number,
): FileCheckComparison {
  const folder = mkdtempSync(join(tmpdir(), "symscope-filecheck-"));
  const counts = { matched: 0, mismatched: 0, malformed: 0, unsupported: 0 };
  const differences: FileCheckComparison["differences"] = [];
  try {
    for (const { kind, ...sample } of randomCases(seed, count)) {
      const { flags, checks, input } = sample;
      const { verdict, messages } = runFileCheck(
        new Arguments(flags, FILECHECK_FLAGS),
        { name: "checks", bytes: Buffer.from(checks) },
        { name: "<stdin>", bytes: Buffer.from(input) },
      );
      counts[verdict]++;
      if (verdict === "unsupported") continue;
      writeFileSync(join(folder, "checks"), checks);
      const real = spawnSync(program, ["checks", "--dump-input=never", ...flags], {
        cwd: folder,
        input,
        encoding: "utf8",
      });
      if (real.status === null && real.error) throw real.error;
      const ours = gist(STATUSES[verdict], messages, kind === "captures");
      // FileCheck refuses this one mistake in a directive with the status of a mismatch.
      const status = real.stderr.includes('missing closing "]"') ? 2 : real.status;
      const theirs = gist(status, real.stderr, kind === "captures");
      if (ours !== theirs) differences.push({ ...sample, ours, theirs });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return { counts, differences };
}
