import { presentableDiff } from "@codemirror/merge";
import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Edit } from "../../wasm/src/api/index.js";
import type { Lesson } from "../../wasm/src/shared/index.js";
import { rightAnswers } from "../../wasm/src/shared/index.js";
import { applyChanges } from "../editor/actions.js";
import { Diff } from "../rewrites/diff.js";
import { adoptSettings, texts } from "../state/document.js";
import { closeDialog, Dialog } from "../ui/dialog.js";
import { recordProgress } from "./progress.js";

function editsBetween(before: string, after: string): Edit[] {
  return presentableDiff(before, after).map(({ fromA, toA, fromB, toB }) => ({
    range: { from: fromA, to: toA },
    insert: after.slice(fromB, toB),
  }));
}

/** Shows how the learner's work differs from the lesson's start or its solution, and offers to go there. */
export function ReplaceDialog({
  lesson,
  target,
}: {
  lesson: Lesson;
  target: "start" | "solution";
}) {
  const state = lesson[target];
  const [source, definitions] = [texts.source.value, texts.definitions.value];
  const changes = useMemo(
    () => ({
      source: editsBetween(source, state.source),
      definitions: editsBetween(definitions, state.options.definitions ?? definitions),
    }),
    [source, definitions, state],
  );
  const isSolution = target === "solution";
  const answers = isSolution ? rightAnswers(lesson) : {};
  const apply = (): void =>
    batch(() => {
      closeDialog();
      applyChanges(changes, isSolution ? "Solution applied" : "Back at the start");
      adoptSettings(state);
      recordProgress(lesson, { answers });
    });
  return (
    <Dialog title={isSolution ? "One solution" : "Start over"} wide>
      <div class="dialog-body">
        {changes.source.length > 0 && (
          <Diff before={source} edits={changes.source} input="source" />
        )}
        {changes.definitions.length > 0 && (
          <Diff before={definitions} edits={changes.definitions} input="definitions" />
        )}
        {Object.keys(answers).length > 0 && (
          <p>The answers are {Object.values(answers).join(" and ")}.</p>
        )}
        <footer>
          <p class="muted">The options are set to match. Changes to the text can be undone.</p>
          <button type="button" class="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="button" class="button primary" onClick={apply}>
            Apply
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
