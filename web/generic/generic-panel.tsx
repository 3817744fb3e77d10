// The source as mlir-opt --mlir-print-op-generic prints it, with the op at the cursor marked.

import { Copy } from "lucide-preact";
import type { Diagnostic } from "../../wasm/src/api/index.js";
import { goTo, moveCursor, select } from "../editor/actions.js";
import { useAnswer } from "../engine/use-answer.js";
import { copy } from "../sharing/clipboard.js";
import { notify } from "../state/notices.js";
import { isCurrent, type Snapshot, snapshot } from "../state/results.js";
import { analyzedCursor, type Cursor, following, selection } from "../state/selection.js";
import { Prose } from "../ui/prose.js";
import { Listing } from "./listing.js";
import { spanAt } from "./places.js";

export function GenericPanel() {
  const latest = snapshot.value as Snapshot;
  const answer = useAnswer(
    async (ask) => {
      const options = { ...latest.options, verifyDiagnostics: false, generic: true, spans: true };
      const printed = await ask("print", latest.source, options);
      return printed && { ...printed, of: latest };
    },
    [latest],
  );
  if (!answer) return null;
  const { ok, of, spans = [], diagnostics } = answer;
  const text = answer.text.trimEnd();
  const isLinked = of === latest && following.value;
  const span = isLinked ? spanAt(spans, "source", analyzedCursor.value) : undefined;
  const use =
    selection.value?.kind === "use" ? latest.analysis.uses[selection.value.index] : undefined;
  const follow = (cursor: Cursor): void => {
    const from = spanAt(spans, "printed", cursor)?.source.from;
    if (from === undefined || !isCurrent(of)) return;
    const index = of.analysis.symbols.findLastIndex(({ opRange }) => opRange.from === from);
    if (index < 0) moveCursor(from);
    else select({ kind: "symbol", index });
  };
  const error = diagnostics.find(({ severity, hidden }) => severity === "error" && !hidden);
  return (
    <>
      <div class="panel-tools generic-tools">
        <p class="muted">
          <code>private @f</code> is just <code>sym_visibility</code> and <code>sym_name</code>.
        </p>
        <button type="button" class="button small" disabled={!ok} onClick={() => copyForm(text)}>
          <Copy />
          Copy
        </button>
      </div>
      {error && <Obstacle error={error} isPartial={text !== ""} />}
      <Listing text={text} marked={span?.printed} reference={use?.spelling} onMove={follow} />
    </>
  );
}

async function copyForm(text: string): Promise<void> {
  notify(
    (await copy(Promise.resolve(`${text}\n`)))
      ? { tone: "done", text: "Generic form copied" }
      : {
          tone: "problem",
          text: "The browser refused the clipboard. Select the text and copy it.",
        },
  );
}

function Obstacle({ error, isPartial }: { error: Diagnostic; isPartial: boolean }) {
  const what = isPartial ? "A chunk is left out" : "There is no generic form";
  const why = error.code === "not-printable" ? "" : ", since only valid IR is printed";
  return (
    <div class="callout generic-obstacle" role="status">
      <p>
        <Prose text={`${what}${why}: ${error.message}`} />
      </p>
      <button
        type="button"
        class="button small"
        onClick={() => goTo(error.range.from, error.input)}
      >
        Show in the editor
      </button>
    </div>
  );
}
