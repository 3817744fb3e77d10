// Compiles a regular expression to the states of an automaton.

import { Unsupported } from "./errors.js";
import { type Anchor, type ByteSet, type Node, parseRegex } from "./regex-syntax.js";

/** A state leads to the one after it, unless it says otherwise. */
export type State =
  | { kind: "byte"; set: ByteSet }
  | { kind: "anchor"; anchor: Anchor }
  /** Prefers the next state to `to`. */
  | { kind: "fork"; to: number }
  | { kind: "jump"; to: number }
  /** Notes the position. Slots 2n and 2n + 1 are the ends of group n; loops have the later ones. */
  | { kind: "mark"; slot: number }
  /** Prefers another round from `to`, unless the round that began at `slot` was empty. */
  | { kind: "again"; to: number; slot: number }
  /** Up to `to` stands a copy of the group, which accepts at least what the reference does. */
  | { kind: "back-reference"; group: number; to: number };

export interface Program {
  /** It accepts at `states.length`. */
  states: State[];
  /** Where each item of the outermost sequence ends, with groups opened up. */
  pieceEnds: number[];
  /** The longest text that every match holds. */
  required: string;
  spansLines: boolean;
  refersBack: boolean;
}

const MAX_STATES = 1_000_000;
const NEWLINE = 10;

export function compileRegex(source: string, ignoreCase: boolean): Program {
  if (source.length > MAX_STATES) throw tooLarge();
  const { root, groups } = parseRegex(source, ignoreCase);
  const compiler = new Compiler(2 * groups + 2);
  compiler.addPieces(root);
  const { states, pieceEnds, required, hasEmptyLoop } = compiler;
  const refersBack = states.some(({ kind }) => kind === "back-reference");
  // LLVM can overflow its stack on these.
  if (refersBack && hasEmptyLoop) {
    throw new Unsupported("a variable used on its own line, beside a regex that repeats nothing");
  }
  return {
    states,
    pieceEnds,
    required,
    spansLines: states.some((state) => state.kind === "byte" && state.set[NEWLINE]),
    refersBack,
  };
}

function tooLarge(): Unsupported {
  return new Unsupported("more than the limit of a million states in a regex");
}

function canBeEmpty(node: Node): boolean {
  if ("body" in node) return canBeEmpty(node.body);
  if (node.kind === "sequence") return node.items.every(canBeEmpty);
  return node.kind === "choice" ? node.items.some(canBeEmpty) : node.kind === "anchor";
}

class Compiler {
  readonly states: State[] = [];
  readonly pieceEnds: number[] = [];
  required = "";
  hasEmptyLoop = false;
  #literalRun = "";

  constructor(private nextSlot: number) {}

  addPieces(node: Node): void {
    if (node.kind === "sequence") {
      for (const item of node.items) this.addPieces(item);
    } else if (node.kind === "group") {
      this.pieceEnds.push(this.#push({ kind: "mark", slot: 2 * node.group }));
      this.addPieces(node.body);
      this.pieceEnds.push(this.#push({ kind: "mark", slot: 2 * node.group + 1 }));
    } else {
      this.#add(node);
      this.pieceEnds.push(this.states.length);
      const literal = node.kind === "byte" && node.literal;
      this.#literalRun = literal ? this.#literalRun + literal : "";
      if (this.#literalRun.length > this.required.length) this.required = this.#literalRun;
    }
  }

  #add(node: Node): void {
    switch (node.kind) {
      case "byte":
      case "anchor":
        this.#push(node);
        break;
      case "sequence":
        for (const item of node.items) this.#add(item);
        break;
      case "choice":
        this.#addChoice(node.items);
        break;
      case "loop": {
        const slot = this.nextSlot++;
        const to = this.#push({ kind: "mark", slot }) - 1;
        this.#add(node.body);
        this.#push({ kind: "again", to, slot });
        this.hasEmptyLoop ||= canBeEmpty(node.body);
        break;
      }
      case "group":
        this.#push({ kind: "mark", slot: 2 * node.group });
        this.#add(node.body);
        this.#push({ kind: "mark", slot: 2 * node.group + 1 });
        break;
      case "back-reference": {
        const state = { kind: node.kind, group: node.group, to: 0 };
        const copy = this.#push(state);
        this.#add(node.body);
        // LLVM applies such an anchor to the copy too, in ways that follow no rule.
        if (this.states.slice(copy).some(({ kind }) => kind === "anchor")) {
          throw new Unsupported("a variable with ^ or $ that is used on its own line");
        }
        state.to = this.states.length;
        break;
      }
    }
  }

  #addChoice(items: Node[]): void {
    const exit = { kind: "jump" as const, to: 0 };
    for (const item of items.slice(0, -1)) {
      const fork = { kind: "fork" as const, to: 0 };
      this.#push(fork);
      this.#add(item);
      fork.to = this.#push(exit);
    }
    this.#add(items.at(-1) as Node);
    exit.to = this.states.length;
  }

  /** Gives the index of the state after it. */
  #push(state: State): number {
    if (this.states.length === MAX_STATES) throw tooLarge();
    return this.states.push(state);
  }
}
