// Applies a rewrite's edits, to text and to bytes.

import { encodeLike, joinBytes, plainBytes } from "./encoding.js";
import type { Edit } from "./types.js";

export function applyEdits(source: string, edits: Edit[]): string {
  let end = 0;
  const parts: string[] = [];
  for (const { range, insert } of edits) {
    parts.push(source.slice(end, range.from), insert);
    end = range.to;
  }
  return parts.join("") + source.slice(end);
}

/** `byteRanges` has the start and the end of each edit, in the bytes that the engine was given. */
export function applyToBytes(source: Uint8Array, edits: Edit[], byteRanges: number[]): Uint8Array {
  if (edits.length === 0) return source;
  const plain = plainBytes(source);
  const encoder = new TextEncoder();
  const parts = edits.flatMap(({ insert }, i) => [
    plain.subarray(byteRanges[2 * i - 1] ?? 0, byteRanges[2 * i]),
    encoder.encode(insert),
  ]);
  return encodeLike(source, joinBytes([...parts, plain.subarray(byteRanges.at(-1))]));
}
