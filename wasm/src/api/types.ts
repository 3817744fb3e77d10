// The package's public data types. Everything here is plain data that survives structuredClone.

import type { DiagnosticCode } from "./codes.js";
import type { SymbolChange, Timeline, TimelineStep } from "./timeline-types.js";

export type { DiagnosticCode, SymbolChange, Timeline, TimelineStep };

/** Every method is synchronous and keeps no state between calls. */
export interface Engine {
  /** Parses and verifies. Bad IR is a result, never an exception. */
  check(source: Source, options?: Options): Report;
  /** check(), plus tables, symbols and uses. Works on invalid IR too, as far as it can be read. */
  analyze(source: Source, options?: AnchoredOptions): Analysis;
  /** The verifier's steps in order. With `at`, only those of the innermost op at that offset. */
  trace(source: Source, options?: Options & { at?: number }): Trace;
  /** Null when there is no such symbol. */
  explainSymbol(
    source: Source,
    symbol: SymbolKey,
    options?: AnchoredOptions,
  ): SymbolExplanation | null;
  /**
   * The lookup of `Analysis.uses[use]`, or of a reference such as `@a::@b` written in the root.
   * Null when there is no such use, or the string is no reference.
   */
  explainUse(source: Source, use: number | string, options?: Options): UseExplanation | null;
  callGraph(source: Source, options?: Options): CallGraph;
  /** The references that would resolve if written at the offset `at`. */
  complete(source: Source, at: number, options?: Options): Completion[];
  /** The innermost op at the offset `at`, or null outside every op. */
  describeOp(source: Source, at: number, options?: Options): OpDescription | null;
  dce(source: Source, options?: AnchoredOptions): Rewrite;
  privatize(source: Source, options?: AnchoredOptions & { exclude?: string[] }): Rewrite;
  rename(source: Source, symbol: SymbolKey, newName: string, options?: Options): Rewrite;
  setVisibility(
    source: Source,
    symbol: SymbolKey,
    visibility: Visibility,
    options?: Options,
  ): Rewrite;
  /** Shrinks the source while its first error keeps the same message and the same cause. */
  reduce(source: Source, options?: Options): Rewrite;
  /** Rewrites the `expected-*` markers so that the source passes `verifyDiagnostics`. */
  updateMarkers(source: Source, options?: Options): Rewrite;
  /** What mlir-opt 22 prints for the source, to the byte. */
  print(source: Source, options?: PrintOptions): Printed;
  /** What each pass did to the symbols, from a log such as that of --mlir-print-ir-after-all. */
  timeline(log: Source, options?: TimelineOptions): Timeline;
  /** The IR at one of the timeline's steps, with fragments in place. Null when there is no such step. */
  moduleAt(log: Source, step: number, options?: TimelineOptions): string | null;
  /** How the symbols of two files differ. Null when one cannot be read to its end. */
  diff(before: Source, after: Source, options?: Options): { changes: SymbolChange[] } | null;
  /** Whether it has `// -----` alone on a line, or a pass's dump header, and so is meant for `splitInputFile`. */
  wantsSplit(source: Source): boolean;
  /** `f` as `@f`, and `two words` as `@"two words"`. */
  spellName(name: string): string;
}

/** Bytes are read as they are, like MLIR does, unless they start with a byte order mark of UTF-16. */
export type Source = string | Uint8Array;
/** An index into Analysis.symbols, or a reference from the root such as `@lib::@"two words"`. */
export type SymbolKey = number | string;
export type Visibility = "public" | "private" | "nested";

/** The first value of each union is the default. Any other value throws a TypeError. */
export interface Options {
  /** "declared": an op's verify() goes first only if it has the VerifyOpBeforeTraits trait. */
  order?: "declared" | "traits-first" | "op-first";
  /** A path through a private symbol. "warn": resolves as in MLIR 22. "enforce": fails as in later MLIR. */
  visibility?: "warn" | "enforce";
  /**
   * "legacy" is the 2019-2021 spelling; "auto" picks it only for text that MLIR 22 cannot parse.
   * "tolerant" is "auto", but only warns of an op of MLIR's that fails its own syntax or checks.
   */
  syntax?: "auto" | "current" | "legacy" | "tolerant";
  /** Ops of dialects that MLIR 22 lacks. "generic" is --allow-unregistered-dialect; "reject" is plain mlir-opt. */
  unknownOps?: "read" | "generic" | "reject";
  /** The user's own op definitions, in the ODS subset. */
  definitions?: string;
  splitInputFile?: boolean;
  /** The report then lists only what differs from the `expected-*` and `symscope-*` markers. */
  verifyDiagnostics?: boolean;
  /** An op that is not checked in full is an error, and a rewrite refuses IR that has one. */
  strict?: boolean;
}

export interface AnchoredOptions extends Options {
  /**
   * The table that symbol-dce or symbol-privatize runs on, such as "@lib". The root by default.
   * "#2" is `Analysis.tables[2]`, which need not have a name.
   */
  anchor?: SymbolKey;
}

export interface TimelineOptions extends Options {
  /** For the files of --mlir-print-ir-tree-dir, joined in order: the folder of each, with `/`. */
  folders?: string[];
  /** Called after each dump with the share of the log that has been read. */
  onProgress?(fraction: number): void;
}

export interface PrintOptions extends Options {
  /** As --mlir-print-op-generic. */
  generic?: boolean;
  /** As --mlir-print-local-scope: no aliases and no resources. */
  localScope?: boolean;
  /** Run in this order before printing. The IR is verified after each. */
  passes?: Pass[];
  /** Adds `spans` to the result. */
  spans?: boolean;
}

export interface Pass {
  name: "symbol-dce" | "symbol-privatize";
  /**
   * The ops that it runs on, as op names from the root down: `["gpu.module"]` is each gpu.module
   * directly in the root. "any" is each op that a pass can run on. The root itself by default.
   */
  on?: string[];
  /** For symbol-privatize: the names to leave as they are. */
  exclude?: string[];
}

export interface Printed {
  ok: boolean;
  /** A chunk that has an error, or that cannot be printed, adds nothing to it. */
  text: string;
  /** Each printed op's place in the source and in `text`, an op before those inside it. */
  spans?: { source: Range; printed: Range }[];
  /** Those of `check`, then those of the passes and the printer. Places are in the source. */
  diagnostics: Diagnostic[];
}

/** UTF-16 offsets into the decoded source, as JavaScript strings and editors count. */
export interface Range {
  from: number;
  to: number;
}

export interface Edit {
  range: Range;
  insert: string;
}

export interface Fix {
  title: string;
  /** In source order, never overlapping. */
  edits: Edit[];
}

export interface Place {
  /**
   * As mlir-opt prints them, after following loc(...): from 1, the column in bytes.
   * `file` is null for the text itself, and "<unknown>", with line 0, for a location with no file.
   */
  file: string | null;
  line: number;
  column: number;
  /** Always in the text that was given, whatever loc(...) says. */
  range: Range;
}

export interface Diagnostic extends Place {
  severity: "error" | "warning" | "remark";
  code: DiagnosticCode;
  /** Where MLIR has a message for this, that message to the letter. */
  message: string;
  notes: (Place & { message: string })[];
  /** Whether MLIR has this diagnostic too. */
  origin: "mlir" | "symscope";
  /** An error that mlir-opt would not print, since an earlier one stops it. */
  hidden: boolean;
  /** The error that stops mlir-opt before this one. Indexes `diagnostics`. */
  hiddenBy: number | null;
  /** Which text the places are in. */
  input: "source" | "definitions";
  /** Symscope's account of the cause, which MLIR does not print. */
  explanation: string | null;
  fixes: Fix[];
  /** Set on an error that `syntax: "tolerant"` makes a warning. */
  tolerable?: true;
}

export interface Report {
  /** No errors. Says nothing of ops that were not checked: see `coverage` and `unchecked`. */
  ok: boolean;
  /** The errors that are not hidden stand in the order in which mlir-opt prints them. */
  diagnostics: Diagnostic[];
  /** `loose` counts the ops whose custom syntax was skimmed, not parsed. */
  coverage: { ops: number; loose: number };
  /** Ops on which MLIR runs checks that Symscope lacks, in either form, by first appearance. */
  unchecked: { op: string; count: number }[];
  /** The spelling that the source was read in. */
  syntax: "current" | "legacy" | "tolerant";
  /** One chunk, unless `splitInputFile` is set or the source is a pass log. */
  chunks: Chunk[];
}

export interface Chunk {
  range: Range;
  line: number;
  /** The first op here that is listed in `Report.unchecked`. */
  unchecked: string | null;
  /** Only in a pass log. A fragment's references to the rest of its module are not checked. */
  dump?: "module" | "fragment";
}

export interface Analysis extends Report {
  /** Every symbol table in source order, each chunk's root included. */
  tables: TableInfo[];
  /** Every op with a string sym_name, in source order. */
  symbols: SymbolInfo[];
  /** Every written reference, in source order. One in an alias counts once per op that uses it. */
  uses: SymbolUse[];
  lookups: LookupCost;
}

export interface TableInfo {
  op: string;
  /** The table around it; null for a root. Indexes `tables`. */
  parent: number | null;
  /** The table itself, if it is named. Indexes `symbols`. */
  symbol: number | null;
  /** The whole op. */
  range: Range;
}

export interface SymbolInfo {
  /** The decoded names of its named ancestors, a named root included, then its own. */
  path: string[];
  /** Its path as a reference, such as `@lib::@"two words"`. */
  spelling: string;
  /** Its own name alone, such as `@"two words"`. */
  shortSpelling: string;
  op: string;
  visibility: Visibility;
  /** The name as written, from its `@` or opening quote. */
  range: Range;
  /** The whole op. */
  opRange: Range;
  /** Whether it survives symbol-dce run on the anchor; null when that cannot be known. */
  live: boolean | null;
  /** The nearest table around it; null for a named root. Indexes `tables`. */
  table: number | null;
  /** A function or global without a body. */
  declaration: boolean;
  /** Nothing says that this op defines a name: it only looks as if it did. */
  guessed: boolean;
}

export interface SymbolUse {
  /** The decoded components of `@a::@b`. */
  reference: string[];
  /** In the same form as `SymbolInfo.spelling`, however it is written. */
  spelling: string;
  range: Range;
  /** The op that holds the reference. */
  op: string;
  /** That op if it is named, else its nearest named ancestor. Indexes `symbols`. */
  owner: number | null;
  /** The nearest table around that op, or the op itself if it is a root. Indexes `tables`. */
  table: number;
  /** Indexes `symbols`, by the standard lookup that symbol-dce uses; null when that fails. */
  target: number | null;
  /** What the author means, for the graph and for rename: `target`, unless this op's verifier looks elsewhere. */
  referent: number | null;
  /** "unknown": it follows rules that Symscope does not model, or an unknown op is in the way. */
  status: "resolved" | "broken" | "unknown";
  /** False where MLIR's use lists miss it: value types, attributes of unknown dialects, the root's own attributes. */
  tracked: boolean;
  /** The callee of a call. */
  call: boolean;
}

/** What the verifier's symbol lookups cost, in name comparisons. */
export interface LookupCost {
  count: number;
  /** If each lookup scanned its table from the top. */
  linear: number;
  /** With each table read once into a hash map, and one comparison per step of a lookup. */
  cached: number;
}

export type LookupCause =
  | "missing"
  | "outer-table"
  | "inner-table"
  | "wrong-kind"
  | "not-a-table"
  | "flat-required"
  | "private"
  | "unknown-op";

export interface UseExplanation {
  /** As MLIR spells it. */
  reference: string;
  status: SymbolUse["status"];
  /** Why the search starts in the table of the first step. */
  start: string;
  steps: LookupStep[];
  /** The verifier that checks this use, such as "verifySymbolUses of func.call"; null if none does. */
  checkedBy: string | null;
  cause: LookupCause | null;
  /** The outcome in a sentence or two. */
  summary: string;
  /** Symbols that the author may have meant. Indexes `symbols`. */
  candidates: number[];
  fixes: Fix[];
}

export interface LookupStep {
  /** Indexes `tables`. */
  table: number;
  name: string;
  /** Indexes `symbols`. */
  found: number | null;
  summary: string;
}

export interface SymbolExplanation {
  /** Indexes `symbols`. */
  symbol: number;
  /** Its reference from the root, as MLIR spells it; null when no reference leads there. */
  reference: string | null;
  /** Indexes `uses`. Paths that only pass through it count too. */
  uses: number[];
  /** Each table from which it can be named, innermost first. */
  reach: Reach[];
  /** What its visibility means here, and how that differs from its LLVM linkage if it has one. */
  visibility: string;
  liveness: Liveness;
}

export interface Reach {
  /** Indexes `tables`. */
  table: number;
  spelling: string;
  /** False where MLIR 22 resolves the path although it passes through a private symbol. */
  allowed: boolean;
}

export interface Liveness {
  live: boolean | null;
  summary: string;
  /** Live: the shortest chain from a root to it. Dead: its dead users or cycle. Unknown: the op in the way. */
  chain: LivenessLink[];
}

export interface LivenessLink {
  /** Indexes `symbols`; null for an op without a name. */
  symbol: number | null;
  /** The use that leads to this link. Indexes `uses`. */
  use: number | null;
  range: Range;
  summary: string;
}

/** All numbers index `symbols`, except `use`. */
export interface CallGraph {
  /** Every callable symbol, declarations included. */
  nodes: number[];
  /** `callee` is null when the lookup fails. */
  calls: { caller: number; callee: number | null; use: number }[];
  /** Groups of callables that reach each other, or one that calls itself; callees first. */
  recursive: number[][];
}

export interface Completion {
  /** The whole reference, from its first `@`. */
  spelling: string;
  op: string;
  visibility: Visibility;
}

export interface OpDescription {
  name: string;
  /** The op's name as written. */
  range: Range;
  /**
   * "full": every check of MLIR's ran. "declared": parsed exactly, but a check is not modelled.
   * "known": read loosely, with its traits. "unknown": read loosely.
   */
  level: "full" | "declared" | "known" | "unknown";
  /** A coarser `level`: "defined" is "full", and "known" takes in "declared". */
  knowledge: "defined" | "known" | "unknown";
  traits: string[];
  /** Its ODS text, if it is defined. */
  definition: string | null;
}

export interface Trace {
  /** `range` is the op's name as written; `label` adds its symbol name, as in `func.func @main`. */
  ops: { name: string; label: string; line: number; range: Range }[];
  /** In the order in which they run, or would have run. */
  steps: TraceStep[];
  /** The trace stops at 100,000 steps. */
  truncated: boolean;
}

export interface TraceStep {
  /** The op that this step belongs to. Indexes `ops`. */
  op: number;
  phase:
    | "dialect-attribute"
    | "count"
    | "structural-trait"
    | "constraint"
    | "trait"
    | "verify"
    | "nested"
    | "region-trait"
    | "verify-regions"
    | "dominance";
  name: string;
  /** "not-modelled": MLIR checks something here that Symscope does not. */
  status: "passed" | "failed" | "would-crash" | "not-reached" | "not-modelled";
  /** The op being looked at, such as the call in a table's verifySymbolUses; else `op`. Indexes `ops`. */
  subject: number;
  /** The error of a step that failed or would crash, or the hidden error of one not reached. */
  message: string | null;
}

/** Edits to the user's own text: comments, spacing and loosely read ops stay as they were. */
export interface Rewrite {
  ok: boolean;
  /** The source unchanged when `ok` is false. */
  text: string;
  /** If the source was bytes: the result in the same encoding, with what is not UTF-8 intact. */
  bytes?: Uint8Array;
  /** In source order, never overlapping. */
  edits: Edit[];
  /** Why it was refused, or what it leaves dangling. Places are in the original source. */
  diagnostics: Diagnostic[];
}
