// How much of a text a verdict is about.

import type { Report } from "../../wasm/src/api/index.js";
import { printableLine } from "../../wasm/src/shared/index.js";
import { count, formatNumber, listed } from "../ui/words.js";

export function uncheckedCount({ coverage, unchecked }: Report): number {
  return Math.max(
    unchecked.reduce((sum, entry) => sum + entry.count, 0),
    coverage.loose,
  );
}

/** What must be said beside the verdict, or null if every op was checked in full. */
export function caveatOf(report: Report): string | null {
  const number = uncheckedCount(report);
  if (number === 0) return null;
  const total = count(Math.max(report.coverage.ops, number), "op");
  return `${formatNumber(number)} of ${total} ${number === 1 ? "was" : "were"} not checked in full`;
}

export function uncheckedNames({ unchecked }: Report, most: number): string {
  return listed(
    unchecked.map(({ op }) => printableLine(op)),
    most,
  );
}
