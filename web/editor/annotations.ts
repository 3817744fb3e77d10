// Draws the engine's results in the editors.

import { setDiagnostics, type Diagnostic as Underline } from "@codemirror/lint";
import { effect } from "@preact/signals";
import type { Diagnostic, Range } from "../../wasm/src/api/index.js";
import { isVeiled } from "../lessons/progress.js";
import { checked, isCurrent } from "../state/results.js";
import { type Explained, explained, rangeOf } from "../state/selection.js";
import { truncate } from "../ui/words.js";
import { applyFix } from "./actions.js";
import { editors, INPUTS } from "./editors.js";
import { setMarks } from "./marks.js";

const MAX_RELATED = 2000;
const MAX_MESSAGE = 600;

/** Editors must not be updated from inside one of their own updates, so each drawing waits a microtask. */
export function startAnnotating(): void {
  effect(() => {
    checked.value;
    isVeiled.value;
    queueMicrotask(underlineDiagnostics);
  });
  effect(() => {
    explained.value;
    queueMicrotask(markSelection);
  });
}

function underlineDiagnostics(): void {
  const result = checked.value;
  if (result && !isCurrent(result)) return;
  for (const input of INPUTS) {
    const editor = editors[input];
    const underlines = (isVeiled.value ? [] : (result?.report.diagnostics ?? []))
      .filter((diagnostic) => diagnostic.input === input)
      .map((diagnostic) => toUnderline(diagnostic, editor.state.doc.length));
    editor.dispatch(setDiagnostics(editor.state, underlines));
  }
}

function toUnderline(diagnostic: Diagnostic, length: number): Underline {
  const result = checked.value;
  return {
    from: Math.min(diagnostic.range.from, length),
    to: Math.min(diagnostic.range.to, length),
    severity: diagnostic.severity === "remark" ? "info" : diagnostic.severity,
    markClass: diagnostic.hidden ? "hidden-error" : undefined,
    message: [truncate(diagnostic.message, MAX_MESSAGE), diagnostic.explanation]
      .filter(Boolean)
      .join("\n"),
    actions: diagnostic.fixes.map((fix) => ({
      name: fix.title,
      apply: () => applyFix(result, diagnostic.input, fix),
    })),
  };
}

function markSelection(): void {
  const current = explained.value;
  if (current && !isCurrent(current.snapshot)) return;
  const selected = current && rangeOf(current.snapshot.analysis, current);
  editors.source.dispatch({
    effects: [
      setMarks.of({ layer: "selected", ranges: selected ? [selected] : [] }),
      setMarks.of({ layer: "related", ranges: current ? relatedRanges(current) : [] }),
    ],
  });
}

/** A symbol's uses, or a use's definition. */
function relatedRanges(current: Explained): Range[] {
  const { symbols, uses } = current.snapshot.analysis;
  if (current.kind === "symbol")
    return current.explanation.uses.slice(0, MAX_RELATED).flatMap((use) => uses[use]?.range ?? []);
  const definition = symbols[uses[current.index]?.referent ?? -1];
  return definition ? [definition.range] : [];
}
