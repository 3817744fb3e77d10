// `symscope/test`: .mlir files as node:test tests, and assertions about symbols.

import assert from "node:assert/strict";
import { relative } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import type {
  AnchoredOptions,
  Diagnostic,
  Options,
  SymbolExplanation,
  SymbolUse,
} from "../api/public.js";
import { load } from "../api/public.js";
import { formatDiagnostics, Listing } from "../shared/index.js";
import { skipReason } from "./chunks.js";
import { type FileResult, findTestFiles, runFileTest } from "./file-test.js";
import { readTextFile } from "./text-file.js";

// Loaded here so that the assertions are synchronous: a forgotten `await` cannot make one pass.
const engine = await load();

export interface FolderOptions extends Options {
  /**
   * False skips nothing: a chunk with an unchecked op is held to its markers, and a file that
   * needs a pass fails.
   */
  skip?: boolean;
}

/**
 * Registers a suite for each .mlir file under `folder`, with a test for each chunk.
 * `options` go over the flags of the files' RUN lines.
 */
export function testFolder(folder: string | URL, options: FolderOptions = {}): void {
  const root = folder instanceof URL ? fileURLToPath(folder) : folder;
  for (const path of findTestFiles([root])) {
    describe(relative(root, path) || path, () => registerFile(path, options));
  }
}

function registerFile(
  path: string,
  { skip: maySkip = true, strict, ...options }: FolderOptions,
): void {
  const skip = maySkip && !strict;
  let result: FileResult;
  try {
    result = runFileTest(engine, readTextFile(path), { options });
  } catch (error) {
    // Node 22 exits with 0 after a suite that throws, so it must be a test that does.
    it("whole file", () => Promise.reject(error));
    return;
  }
  const { runs, rest, status } = result;
  // Short of a pass, a chunk that holds has not passed.
  for (const [index, run] of runs.entries()) {
    for (const chunk of run.chunks.filter((each) => !run.lacksPass || each.status === "failed")) {
      const name = `line ${chunk.line}${runs.length > 1 ? `, run ${index + 1}` : ""}`;
      it(name, { skip: skip && chunk.status === "skipped" && skipReason(chunk) }, () => {
        if (chunk.errors.length > 0) assert.fail(run.describe(chunk.errors));
        if (strict && chunk.status === "skipped") assert.fail(`${path}: ${skipReason(chunk)}`);
      });
    }
  }
  if (!rest) return;
  const reason = status === "input-verified" ? `input verified; ${rest.reason}` : rest.reason;
  it("whole file", { skip: skip && rest.status === "skipped" && reason }, () => {
    if (rest.status === "passed") return;
    assert.fail([reason && `${path}: ${reason}`, rest.details].filter(Boolean).join("\n"));
  });
}

/** Asserts that the IR has no errors. */
export function assertValid(source: string, options: Options = {}): void {
  const { ok, diagnostics } = engine.check(source, options);
  if (!ok) failWith(diagnostics, source, options);
}

function assertChecked(source: string, options: Options = {}): void {
  if (!options.strict) return;
  const gaps = engine
    .check(source, options)
    .diagnostics.filter(({ code }) => code === "not-checked");
  if (gaps.length > 0) failWith(gaps, source, options);
}

function failWith(diagnostics: Diagnostic[], source: string, options: Options): never {
  const definitions = { name: "<definitions>", text: options.definitions ?? "" };
  assert.fail(
    formatDiagnostics(diagnostics, { source: { name: "<source>", text: source }, definitions }),
  );
}

export interface UseOptions extends Options {
  /** Looks only at the uses that this symbol holds, such as "@lib::@main". */
  from?: string;
}

/** Asserts that `reference` is written in the IR, and that each use of it leads to `symbol`. */
export function assertResolves(
  source: string,
  reference: string,
  symbol: string,
  options: UseOptions = {},
): void {
  const expected = findSymbol(source, symbol, options).symbol;
  const holds = (use: SymbolUse): boolean => use.status === "resolved" && use.referent === expected;
  assertEachUse(source, reference, options, `resolve to ${symbol}`, holds);
}

/** Asserts that `reference` is written in the IR, and that each use of it is broken. */
export function assertBroken(source: string, reference: string, options: UseOptions = {}): void {
  assertEachUse(source, reference, options, "be broken", (use) => use.status === "broken");
}

/** Asserts that symbol-dce keeps each of `symbols`. */
export function assertLive(source: string, symbols: string[], options?: AnchoredOptions): void {
  assertLiveness(source, symbols, true, options);
}

/** Asserts that symbol-dce removes each of `symbols`. */
export function assertDead(source: string, symbols: string[], options?: AnchoredOptions): void {
  assertLiveness(source, symbols, false, options);
}

function findSymbol(source: string, symbol: string, options?: AnchoredOptions): SymbolExplanation {
  return (
    engine.explainSymbol(source, symbol, options) ?? assert.fail(`there is no symbol ${symbol}`)
  );
}

function assertEachUse(
  source: string,
  reference: string,
  { from, ...options }: UseOptions,
  expectation: string,
  holds: (use: SymbolUse) => boolean,
): void {
  assertChecked(source, options);
  const owner = from === undefined ? undefined : findSymbol(source, from, options).symbol;
  const isWanted = (use: SymbolUse): boolean =>
    (owner === undefined || use.owner === owner) &&
    [use.spelling, source.slice(use.range.from, use.range.to)].includes(reference);
  const { uses } = engine.analyze(source, options);
  assert.ok(uses.some(isWanted), `there is no use of ${reference}${from ? ` in ${from}` : ""}`);
  const wrong = uses.find((use) => isWanted(use) && !holds(use));
  if (!wrong) return;
  const line = new Listing({ name: "", text: source }).lineAt(wrong.range.from);
  const outcome = engine.explainUse(source, uses.indexOf(wrong), options)?.summary;
  assert.fail(`expected ${reference} on line ${line} to ${expectation}. ${outcome}`);
}

function assertLiveness(
  source: string,
  symbols: string[],
  live: boolean,
  options?: AnchoredOptions,
): void {
  assertChecked(source, options);
  for (const symbol of symbols) {
    const { liveness } = findSymbol(source, symbol, options);
    const message = `expected ${symbol} to be ${live ? "live" : "dead"}. ${liveness.summary}`;
    assert.ok(liveness.live === live, message);
  }
}
