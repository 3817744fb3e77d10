// One symbol's way through a pass log.

import type { SymbolChange, TimelineStep } from "../api/index.js";

/** The steps with only the changes to the symbols that `isWanted`, under their other names too. */
export function storyOf(
  steps: TimelineStep[],
  isWanted: (symbol: Pick<SymbolChange, "path" | "spelling">) => boolean,
): TimelineStep[] {
  const changes = steps.flatMap((step) => step.changes);
  const names = new Set<string>();
  const isTold = (symbol: Pick<SymbolChange, "path" | "spelling">): boolean =>
    names.has(symbol.spelling) || isWanted(symbol);
  for (const change of changes) {
    if (change.to && isTold(change)) names.add(change.to.spelling);
  }
  for (const change of changes.toReversed()) {
    if (change.from && change.how !== "cloned" && isTold(change)) names.add(change.from.spelling);
  }
  const isAbout = (change: SymbolChange): boolean =>
    isTold(change) || (change.from !== undefined && isTold(change.from));
  return steps.map((step) => ({ ...step, changes: step.changes.filter(isAbout) }));
}

/** What a change says beside its kind and its symbol. */
export function changeDetail({ summary, certain }: SymbolChange): string {
  return [summary, !certain && "perhaps by an earlier pass"].filter(Boolean).join("; ");
}
