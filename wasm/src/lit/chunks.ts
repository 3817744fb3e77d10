// Judges each chunk of a file by the errors that are left once its markers are met.

import type { Chunk, Diagnostic, Options, Range } from "../api/index.js";
import type { Outcome } from "./outcome.js";

export interface ChunkResult extends Chunk {
  status: Outcome["status"];
  errors: Diagnostic[];
}

/** One check of the test file itself. */
export interface Run {
  options: Options;
  chunks: ChunkResult[];
  /** Only the input was checked. */
  lacksPass: boolean;
  /** The errors as text. */
  describe(errors: Diagnostic[]): string;
}

/** With `lacksPass`, a marker that is not met is no error: it may be for that pass. */
export function judgeChunks(
  chunks: Chunk[],
  errors: Diagnostic[],
  lacksPass = false,
): ChunkResult[] {
  const byChunk = chunks.map((): Diagnostic[] => []);
  for (const error of errors) {
    const owners = concernsAll(error) ? byChunk : [byChunk[chunkIndex(chunks, error.range)]];
    for (const owner of owners) owner?.push(error);
  }
  return chunks.map((chunk, index) => {
    const all = byChunk[index] ?? [];
    const own = lacksPass ? all.filter((error) => !isUnmetMarker(error)) : all;
    return { ...chunk, errors: own, status: judge(chunk, own.length > 0 ? all : own) };
  });
}

/** Past these, no chunk can be said to have been checked. */
function concernsAll({ code }: Diagnostic): boolean {
  return code === "too-many-diagnostics" || code === "out-of-memory";
}

function chunkIndex(chunks: readonly Chunk[], { from }: Range): number {
  const index = chunks.findLastIndex(({ range }) => range.from <= from);
  return Math.max(index, 0);
}

function judge({ unchecked }: Chunk, errors: Diagnostic[]): Outcome["status"] {
  if (unchecked === null) return errors.length > 0 ? "failed" : "passed";
  // An unmet marker may be for a check that we lack, whose error would hide any that we found.
  return errors.length > 0 && !errors.some(isUnmetMarker) ? "failed" : "skipped";
}

function isUnmetMarker({ code }: Diagnostic): boolean {
  return code === "missing-diagnostic";
}

export function skipReason({ unchecked }: Chunk): string {
  return `needs ${unchecked}, which Symscope does not check`;
}

export function outcomeOf({ chunks, describe }: Run): Outcome {
  const failed = chunks.filter(({ status }) => status === "failed");
  if (failed.length > 0) {
    const errors = [...new Set(failed.flatMap((chunk) => chunk.errors))];
    const isOwn = errors.every(({ origin }) => origin === "symscope");
    return { status: "failed", details: describe(errors), isOwn };
  }
  const skipped = chunks.filter(({ status }) => status === "skipped");
  if (!skipped[0]) return { status: "passed" };
  const share = chunks.length > 1 ? ` (${skipped.length} of ${chunks.length} chunks skipped)` : "";
  return { status: "skipped", reason: skipReason(skipped[0]) + share };
}
