// What `timeline` and `diff` give. types.ts exports these with the rest.

export interface Timeline {
  /** One for each dump, in the log's order. Empty if the text has no dump's header. */
  steps: TimelineStep[];
}

export interface TimelineStep {
  /** Its flag, such as "symbol-dce"; its name, if the header has no flag. */
  pass: string;
  /** Of the dump's header. */
  line: number;
  /** What this pass did. For a dump from before the pass, a later dump is what shows that. */
  changes: SymbolChange[];
  when: "before" | "after";
  failed: boolean;
  /**
   * "fragment": one op, which replaces its namesake in the last whole module. "unplaced": one op
   * whose place is not known. "unread": cut off, or not IR.
   */
  dump: "module" | "fragment" | "unplaced" | "unread";
  /** What the pass ran on, such as "func.func @main"; null for the whole module. */
  on: string | null;
  /** The path of the table that a fragment stands in. */
  within: string[];
}

interface Named {
  /** As in `Analysis.symbols`. */
  path: string[];
  spelling: string;
}

export interface SymbolChange extends Named {
  change:
    | "added"
    | "removed"
    | "visibility"
    | "op"
    | "signature"
    | "defined"
    | "declared"
    | "dead"
    | "broken";
  /** Null for a broken reference to nothing. */
  op: string | null;
  /** Where the symbol was last seen, or the broken reference. */
  line: number;
  /** False where the log shows that an earlier pass may have done it. */
  certain: boolean;
  /** The rest of these fields in a few words. It may be empty. */
  summary: string;
  /** For "visibility", "op" and "signature". */
  before?: string;
  after?: string;
  /** Where it is evident: an addition then has `from`, and a removal has `to`. */
  how?: "renamed" | "moved" | "cloned";
  from?: Named;
  to?: Named;
  /** For "removed": whether it was dead at the step before; null when that cannot be known. */
  wasDead?: boolean | null;
  /** For "removed": the step that took its last use, if the log shows one. It indexes `steps`. */
  lastUse?: { step: number; pass: string } | null;
}
