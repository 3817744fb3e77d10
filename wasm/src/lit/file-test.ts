// Runs .mlir files against their markers, for `symscope test` and for the node:test adapter.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Chunk, Diagnostic, Engine, Options, Range, Report } from "../api/index.js";
import type { Settings } from "./flags.js";
import { planTest } from "./run-lines.js";
import type { TextFile } from "./text-file.js";
import { attempt, UserError } from "./user-error.js";

export interface ChunkResult extends Chunk {
  status: "passed" | "failed" | "skipped";
  /** What differs from the markers. */
  mismatches: Diagnostic[];
}

export interface RunResult extends Settings {
  chunks: ChunkResult[];
}

export interface FileResult {
  /** One for each RUN line, or none if there is an obstacle. */
  runs: RunResult[];
  obstacle?: string;
  usesFileCheck?: boolean;
}

/** The files named, and the .mlir files under the folders named, in order. */
export function findTestFiles(paths: readonly string[]): string[] {
  const files = paths.flatMap((path) => {
    const found = attempt(`read ${path}`, () =>
      statSync(path).isDirectory() ? walk(path) : [path],
    );
    if (found.length === 0) throw new UserError(`no .mlir files under ${path}`);
    return found;
  });
  return [...new Set(files)];
}

function walk(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return walk(path);
      return entry.name.endsWith(".mlir") ? [path] : [];
    });
}

/** `overrides` go over the flags of the file's RUN lines. */
export function runFileTest(engine: Engine, file: TextFile, overrides: Settings): FileResult {
  const plan = planTest(engine, file);
  const runs = plan.runs.map((run): RunResult => {
    const options: Options = { ...run.options, ...overrides.options, verifyDiagnostics: true };
    const definitions = overrides.definitions ?? run.definitions;
    return { options, definitions, chunks: judgeChunks(engine.check(file.bytes, options)) };
  });
  return { ...plan, runs };
}

function judgeChunks({ chunks, diagnostics }: Report): ChunkResult[] {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const byChunk = chunks.map((): Diagnostic[] => []);
  for (const error of errors) {
    const owners = concernsAll(error) ? byChunk : [byChunk[chunkIndex(chunks, error.range)]];
    for (const owner of owners) owner?.push(error);
  }
  return chunks.map((chunk, index) => {
    const mismatches = byChunk[index] ?? [];
    return { ...chunk, mismatches, status: judge(chunk, mismatches) };
  });
}

/** Past these, no chunk can be said to have been checked. */
function concernsAll({ input, code }: Diagnostic): boolean {
  return input === "definitions" || code === "too-many-diagnostics" || code === "out-of-memory";
}

function chunkIndex(chunks: readonly Chunk[], { from }: Range): number {
  const index = chunks.findLastIndex(({ range }) => range.from <= from);
  return Math.max(index, 0);
}

function judge({ unchecked }: Chunk, mismatches: Diagnostic[]): ChunkResult["status"] {
  if (unchecked === null) return mismatches.length > 0 ? "failed" : "passed";
  // An unmet marker may be for a check that we lack, whose error would hide any that we found.
  const hasUnmetMarker = mismatches.some(({ code }) => code === "missing-diagnostic");
  return mismatches.length > 0 && !hasUnmetMarker ? "failed" : "skipped";
}

export function skipReason({ unchecked }: Chunk): string {
  return `needs ${unchecked}, which Symscope does not check`;
}
