// Takes the steps of a check file through an input.

import { blaming, type Directive, type Step } from "./directives.js";
import type { Budget } from "./errors.js";
import { EMPTY_LINE, Finder, type Variables, variablesUsedBy } from "./pattern.js";
import type { Span } from "./regex.js";

export interface MatchOptions {
  ignoreCase: boolean;
  enableVarScope: boolean;
  allowDagOverlap: boolean;
  variables: Variables;
}

/** A directive that does not hold. */
export class Mismatch {
  constructor(
    readonly directive: Directive,
    readonly message: string,
    /** `at` is an offset in the input. */
    readonly notes: { at: number; message: string }[],
  ) {}
}

/** The first mismatch in each block between labels, up to a label that is not found. */
export function findMismatches(
  steps: Step[],
  input: string,
  options: MatchOptions,
  budget: Budget,
): Mismatch[] {
  const matcher = new Matcher(input, options, budget);
  const mismatches: Mismatch[] = [];
  const attempt = <Result>(work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      mismatches.push(error);
      return undefined;
    }
  };
  let [first, from] = [0, 0];
  for (const [index, { directive }] of steps.entries()) {
    const label = directive?.kind === "LABEL" ? directive : undefined;
    if (!label && index < steps.length - 1) continue;
    // A block's end is fixed first, so that no directive in it can match past the next label.
    const rest = { from, to: input.length };
    const to = label ? attempt(() => matcher.expect(label, rest).to) : rest.to;
    if (to === undefined) break;
    if (first > 0 && options.enableVarScope) matcher.forgetLocalVariables();
    attempt(() => matcher.matchBlock(steps.slice(first, index + 1), { from, to }));
    [first, from] = [index + 1, to];
  }
  return mismatches;
}

class Matcher {
  readonly #finder: Finder;

  constructor(
    private readonly input: string,
    private readonly options: MatchOptions,
    private readonly budget: Budget,
  ) {
    this.#finder = new Finder(input, new Map(options.variables), options.ignoreCase, budget);
  }

  forgetLocalVariables(): void {
    const { variables } = this.#finder;
    for (const name of variables.keys()) if (!name.startsWith("$")) variables.delete(name);
  }

  matchBlock(steps: Step[], { from, to }: Span): void {
    for (const { before, directive } of steps) {
      const { end, nots } = this.#matchGroups(before, { from, to });
      const match = directive ? this.expect(directive, { from: end, to }) : { from: to, to };
      const skipped = { from: end, to: match.from };
      if (directive) this.#checkLine(directive, skipped);
      this.#exclude(nots, skipped);
      from = match.to;
    }
  }

  /** From the first of the directive's `count` matches to the last. */
  expect(directive: Directive, { from, to }: Span): Span {
    const { count, pattern } = directive;
    let start: number | undefined;
    for (let number = 1; number <= count; number++) {
      const match = this.#find(directive, { from, to });
      if (!match) {
        const share = count > 1 ? ` (${number} out of ${count})` : "";
        throw this.#mismatch(directive, `expected string not found in input${share}`, {
          at: from,
          message: "scanning from here",
        });
      }
      // The empty line starts after the line end that its pattern takes.
      start ??= match.from + Number(pattern === EMPTY_LINE);
      from = match.to;
    }
    return { from: start as number, to: from };
  }

  /** Matches each run of -DAG directives, and gives the -NOT ones after the last run. */
  #matchGroups(directives: Directive[], { from, to }: Span): { end: number; nots: Directive[] } {
    let nots: Directive[] = [];
    let taken: Span[] = [];
    for (const [index, directive] of directives.entries()) {
      if (directive.kind === "NOT") {
        nots.push(directive);
        continue;
      }
      this.#matchApart(directive, { from, to }, taken);
      if (directives[index + 1]?.kind === "DAG") continue;
      this.#exclude(nots, { from, to: (taken[0] as Span).from });
      from = (taken.at(-1) as Span).to;
      [nots, taken] = [[], []];
    }
    return { end: from, nots };
  }

  /** Adds the first match that overlaps none of `taken`, which stays in order. */
  #matchApart(directive: Directive, { from, to }: Span, taken: Span[]): void {
    for (let index = 0; ; index++) {
      const match = this.expect(directive, { from, to });
      if (this.options.allowDagOverlap) {
        const all = taken[0] ?? match;
        taken[0] = { from: Math.min(all.from, match.from), to: Math.max(all.to, match.to) };
        return;
      }
      for (; (taken[index]?.to ?? Infinity) <= match.from; index++) this.budget.spend(1);
      const next = taken[index];
      if (!next || match.to <= next.from) {
        taken.splice(index, 0, match);
        return;
      }
      from = next.to;
    }
  }

  #checkLine(directive: Directive, skipped: Span): void {
    const { kind } = directive;
    if (kind !== "NEXT" && kind !== "EMPTY" && kind !== "SAME") return;
    const lineEnds = this.input.slice(skipped.from, skipped.to).match(/\r\n?|\n\r?/g)?.length ?? 0;
    if (lineEnds === (kind === "SAME" ? 0 : 1)) return;
    const onLaterLine =
      kind === "SAME"
        ? "is not on the same line as the previous match"
        : "is not on the line after the previous match";
    throw this.#mismatch(
      directive,
      lineEnds === 0 ? "is on the same line as previous match" : onLaterLine,
      { at: skipped.to, message: "'next' match was here" },
      { at: skipped.from, message: "previous match ended here" },
    );
  }

  #exclude(nots: Directive[], span: Span): void {
    for (const directive of nots) {
      const match = this.#find(directive, span);
      if (!match) continue;
      const note = { at: match.from, message: "found here" };
      throw this.#mismatch(directive, "excluded string found in input", note);
    }
  }

  #find(directive: Directive, span: Span): Span | undefined {
    const { pattern, origin } = directive;
    const missing = variablesUsedBy(pattern).find((name) => !this.#finder.variables.has(name));
    if (missing) throw new Mismatch(directive, `undefined variable: ${missing}`, []);
    return blaming(origin, () => this.#finder.find(pattern, span));
  }

  #mismatch(directive: Directive, problem: string, ...notes: Mismatch["notes"]): Mismatch {
    const values = variablesUsedBy(directive.pattern).map((name) => ({
      at: notes[0]?.at ?? 0,
      message: `with "${name}" equal to "${this.#finder.variables.get(name)}"`,
    }));
    return new Mismatch(directive, `${directive.name}: ${problem}`, [...notes, ...values]);
  }
}
