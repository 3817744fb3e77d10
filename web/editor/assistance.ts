// Hover, navigation, completion, rename, quick fixes and search. Loaded after the first diagnostic.

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, tooltips } from "@codemirror/view";
import { ask } from "../engine/client.js";
import { startRename } from "../rewrites/commands.js";
import { type Input, options, texts } from "../state/document.js";
import { notify } from "../state/notices.js";
import { checked, isCurrent, snapshot } from "../state/results.js";
import { nameIn, symbolOf, usesWanted } from "../state/selection.js";
import { panel, showPanel } from "../state/view.js";
import { applyFix, select } from "./actions.js";
import { describeAt } from "./hover.js";

const PARTIAL_REFERENCE = /@(?:(?:[\w$.]+|"[^"]*")::@?)*(?:[\w$.]*|"[^"]*)$/;

function symbolAt(at: number): number | null {
  const current = snapshot.value;
  if (!current || !isCurrent(current)) return null;
  return symbolOf(current.analysis, nameIn(current.analysis, { from: at, to: at }));
}

/** A command on the symbol that is named at the cursor. */
function onSymbol(run: (symbol: number) => void): (editor: EditorView) => boolean {
  return (editor) => {
    const symbol = symbolAt(editor.state.selection.main.head);
    if (symbol === null)
      notify({
        tone: "done",
        text: "Put the cursor on a symbol, or on a reference that resolves.",
      });
    else run(symbol);
    return true;
  };
}

function goToDefinition(symbol: number): void {
  select({ kind: "symbol", index: symbol });
}

/** The inspector lists the selected symbol's uses. */
function findUses(symbol: number): void {
  goToDefinition(symbol);
  usesWanted.value = symbol;
  showPanel(panel.value === "graph" ? "graph" : "symbols");
}

function followClick(event: MouseEvent, editor: EditorView): boolean {
  const at = event.ctrlKey || event.metaKey ? editor.posAtCoords(event) : null;
  const symbol = at === null ? null : symbolAt(at);
  if (symbol !== null) goToDefinition(symbol);
  return symbol !== null;
}

function quickFix(input: Input, editor: EditorView): boolean {
  const line = editor.state.doc.lineAt(editor.state.selection.main.head);
  const fix = checked.value?.report.diagnostics
    .filter(
      (diagnostic) =>
        diagnostic.input === input &&
        diagnostic.range.from <= line.to &&
        line.from <= diagnostic.range.to,
    )
    .flatMap((diagnostic) => diagnostic.fixes)[0];
  if (fix) applyFix(checked.value, input, fix);
  else notify({ tone: "done", text: "There is no quick fix on this line." });
  return true;
}

async function completeReference(context: CompletionContext): Promise<CompletionResult | null> {
  const typed = context.matchBefore(PARTIAL_REFERENCE);
  if (!typed) return null;
  const found = await ask("complete", "complete", texts.source.value, typed.from, options.value);
  return {
    from: typed.from,
    options: (found ?? []).map(({ spelling, op, visibility }) => ({
      label: spelling,
      detail: `${op} · ${visibility}`,
    })),
    validFor: new RegExp(`^${PARTIAL_REFERENCE.source}`),
  };
}

/** A card stays in the editor's column, off the graph that it talks about. */
function columnOf(editor: EditorView) {
  const { left, right } = editor.dom.getBoundingClientRect();
  return { left, right, top: 0, bottom: innerHeight };
}

function common(input: Input): Extension {
  return [
    search({ top: true }),
    tooltips({ tooltipSpace: columnOf }),
    keymap.of([
      ...searchKeymap,
      ...lintKeymap,
      { key: "Mod-.", run: (editor) => quickFix(input, editor) },
    ]),
  ];
}

export const assistance: Record<Input, Extension> = {
  source: [
    common("source"),
    hoverTooltip((_editor, at) => describeAt(at), { hideOnChange: true }),
    autocompletion({ override: [completeReference], icons: false }),
    EditorView.domEventHandlers({ mousedown: followClick }),
    keymap.of([
      { key: "F2", run: onSymbol(startRename) },
      { key: "F12", run: onSymbol(goToDefinition), shift: onSymbol(findUses) },
    ]),
  ],
  definitions: common("definitions"),
};
