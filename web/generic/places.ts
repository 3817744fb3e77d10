// Which op of the generic form stands for which of the source.

import type { Printed, Range } from "../../wasm/src/api/index.js";
import type { Cursor } from "../state/selection.js";

export type Span = NonNullable<Printed["spans"]>[number];

/** The innermost op around the cursor, unless one starts further on in the cursor's line. */
export function spanAt(spans: Span[], side: keyof Span, { at, line }: Cursor): Span | undefined {
  // An op that is only implied, such as the outer module, has no text of its own.
  const written = spans.filter((span) => span[side].from < span[side].to);
  const around = written.findLast((span) => span[side].from <= at && at <= span[side].to);
  if (around && around[side].from >= line.from) return around;
  return written.find((span) => at < span[side].from && span[side].from < line.to) ?? around;
}

const SYMBOL_ATTRIBUTE = /\bsym_(?:name|visibility) = "(?:[^"\\]|\\.)*"/g;
const REFERENCE = /(?:(?:::)?@(?:"(?:[^"\\]|\\.)*"|[\w$.]+))+/g;

/** Each place where the op on `line` has `reference`; without one, what makes that op a symbol. */
export function namesIn(line: Range & { text: string }, reference?: string): Range[] {
  return Array.from(line.text.matchAll(reference ? REFERENCE : SYMBOL_ATTRIBUTE))
    .filter(([found]) => !reference || found === reference)
    .map(({ 0: found, index }) => ({
      from: line.from + index,
      to: line.from + index + found.length,
    }));
}
