// Matches by POSIX's rule: the leftmost match, and of those the longest. JavaScript's own
// expressions take the first alternative that fits instead, and cannot be given a budget.

import type { Budget } from "./errors.js";
import { compileRegex, type Program, type State } from "./regex-program.js";
import type { Anchor } from "./regex-syntax.js";

export interface Span {
  from: number;
  to: number;
}

export interface Match extends Span {
  /** The text of a group that is not inside a repetition or an alternative. */
  group(number: number): string;
}

/** The leftmost start from which some states accept, with every end, in rising order. */
interface Reach {
  from: number;
  ends: number[];
}

/** What looking through this many bytes for fixed text costs, against one step of the automaton. */
const BYTES_PER_STEP = 32;
/** Compiling a state, against running it once. */
const STEPS_PER_STATE = 10;

export function findText(text: string, wanted: string, from: number, budget: Budget): number {
  const at = text.indexOf(wanted, from);
  budget.spend(1 + ((at < 0 ? text.length : at) - from + wanted.length) / BYTES_PER_STEP);
  return at;
}

function isAt(anchor: Anchor, text: string, at: number): boolean {
  return (text[anchor === "line-start" ? at - 1 : at] ?? "\n") === "\n";
}

export class Regex {
  readonly #program: Program;
  /** For each state, the last round of the automaton that reached it. */
  readonly #seen: Uint32Array;
  #round = 0;

  constructor(
    source: string,
    ignoreCase: boolean,
    private readonly budget: Budget,
  ) {
    this.#program = compileRegex(source, ignoreCase);
    this.#seen = new Uint32Array(this.#program.states.length + 1);
    budget.spend(STEPS_PER_STATE * this.#seen.length);
  }

  /** Both ends of `text` count as ends of a line. */
  find(text: string): Match | undefined {
    const { required, spansLines } = this.#program;
    for (let from = 0; from <= text.length; ) {
      const hint = findText(text, required, from, this.budget);
      if (hint < 0) return undefined;
      if (spansLines || !required) return this.#findWithin(text, 0, text.length);
      const lineEnd = findText(text, "\n", hint, this.budget);
      const to = lineEnd < 0 ? text.length : lineEnd;
      const match = this.#findWithin(text, text.lastIndexOf("\n", hint) + 1, to);
      if (match) return match;
      from = to + 1;
    }
    return undefined;
  }

  #findWithin(text: string, start: number, to: number): Match | undefined {
    const { states, refersBack } = this.#program;
    for (let from = start; from <= to; ) {
      const reach = this.#run(text, { from, to }, { from: 0, to: states.length }, false);
      if (!reach) return undefined;
      const span = { from: reach.from, to: reach.ends.at(-1) as number };
      if (!refersBack) return matchOf(text, span, () => this.#divide(text, span));
      const found = this.#backtrack(text, reach);
      if (found) return matchOf(text, { ...span, to: found.to }, () => found.slots);
      from = reach.from + 1;
    }
    return undefined;
  }

  /** Follows every path through `part` of the states at once, in time linear in the text. */
  #run(text: string, span: Span, part: Span, isAnchored: boolean): Reach | undefined {
    const { states } = this.#program;
    let best: Reach | undefined;
    // Pairs of a state and the start of the path to it, the earliest start first.
    let paths: number[] = [];
    const pending: number[] = [];
    for (let at = span.from; at <= span.to; at++) {
      if (at === span.from || !(isAnchored || best)) paths.push(part.from, at);
      if (paths.length === 0) break;
      const round = ++this.#round;
      const byte = text.charCodeAt(at);
      const next: number[] = [];
      let steps = 0;
      for (let i = 0; i < paths.length; i += 2) {
        const start = paths[i + 1] as number;
        if (best && start > best.from) break;
        for (let index = paths[i]; index !== undefined; index = pending.pop()) {
          if (this.#seen[index] === round) continue;
          this.#seen[index] = round;
          steps++;
          const state = states[index] as State;
          if (index === part.to) {
            if (best?.from !== start) best = { from: start, ends: [] };
            best.ends.push(at);
          } else if (state.kind === "byte") {
            if (at < span.to && state.set[byte]) next.push(index + 1, start);
          } else if (state.kind === "jump") {
            pending.push(state.to);
          } else if (state.kind === "fork" || state.kind === "again") {
            pending.push(index + 1, state.to);
          } else if (state.kind !== "anchor" || isAt(state.anchor, text, at)) {
            pending.push(index + 1);
          }
        }
      }
      this.budget.spend(steps);
      paths = next;
    }
    return best;
  }

  /** Finds the groups of a match: each piece in turn takes the most that lets the rest match. */
  #divide(text: string, { from, to }: Span): number[] {
    const { states, pieceEnds } = this.#program;
    const endsOf = (start: number, part: Span): number[] =>
      this.#run(text, { from: start, to }, part, true)?.ends ?? [];
    const slots: number[] = [];
    let [at, first] = [from, 0];
    for (const last of pieceEnds) {
      const state = states[first] as State;
      if (state.kind === "mark") slots[state.slot] = at;
      const ends = endsOf(at, { from: first, to: last });
      const rest = { from: last, to: states.length };
      at = ends.findLast((end, i) => i === 0 || endsOf(end, rest).at(-1) === to) as number;
      first = last;
    }
    return slots;
  }

  /** The automaton cannot compare texts, so with a back-reference each path is tried in turn. */
  #backtrack(text: string, { from, ends }: Reach): { to: number; slots: number[] } | undefined {
    const { states } = this.#program;
    const allowedEnds = new Set(ends);
    let best: { to: number; slots: number[] } | undefined;
    const paths = [{ index: 0, at: from, slots: [] as number[] }];
    for (let path = paths.pop(); path && best?.to !== ends.at(-1); path = paths.pop()) {
      let { index, at, slots } = path;
      let isAlive = true;
      while (isAlive && index < states.length) {
        const state = states[index++] as State;
        this.budget.spend(1);
        switch (state.kind) {
          case "byte":
            isAlive = state.set[text.charCodeAt(at++)] === 1;
            break;
          case "anchor":
            isAlive = isAt(state.anchor, text, at);
            break;
          case "fork":
            paths.push({ index: state.to, at, slots });
            break;
          case "jump":
            index = state.to;
            break;
          case "mark":
            this.budget.spend(slots.length);
            slots = slots.slice();
            slots[state.slot] = at;
            break;
          case "again":
            if (slots[state.slot] === at) break;
            paths.push({ index, at, slots });
            index = state.to;
            break;
          case "back-reference": {
            const earlier = groupIn(text, slots, state.group);
            this.budget.spend(earlier.length / BYTES_PER_STEP);
            isAlive = slots[2 * state.group + 1] !== undefined && text.startsWith(earlier, at);
            at += earlier.length;
            index = state.to;
            break;
          }
        }
      }
      if (isAlive && allowedEnds.has(at) && at > (best?.to ?? -1)) best = { to: at, slots };
    }
    return best;
  }
}

function groupIn(text: string, slots: number[], group: number): string {
  return text.slice(slots[2 * group], slots[2 * group + 1]);
}

function matchOf(text: string, span: Span, findSlots: () => number[]): Match {
  let slots: number[] | undefined;
  return {
    ...span,
    group(number) {
      slots ??= findSlots();
      return groupIn(text, slots, number);
    },
  };
}
