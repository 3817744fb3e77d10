import { presentableDiff } from "@codemirror/merge";
import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Edit } from "../../wasm/src/api/index.js";
import { solutionOf, starterOf } from "../../wasm/src/shared/index.js";
import { applyChanges } from "../editor/actions.js";
import { Diff } from "../rewrites/diff.js";
import { adoptSettings, texts, textsOf } from "../state/document.js";
import { closeDialog, Dialog } from "../ui/dialog.js";
import type { CourseItem } from "./course.js";
import { recordProgress } from "./progress.js";

function editsBetween(before: string, after: string): Edit[] {
  return presentableDiff(before, after).map(({ fromA, toA, fromB, toB }) => ({
    range: { from: fromA, to: toA },
    insert: after.slice(fromB, toB),
  }));
}

/** Shows how the learner's work differs from the lesson's start or its solution, and offers to go there. */
export function ReplaceDialog({
  item,
  target,
}: {
  item: CourseItem;
  target: "start" | "solution";
}) {
  const isSolution = target === "solution";
  const state = useMemo(
    () => (isSolution && solutionOf(item.lesson)) || { ...starterOf(item.lesson), answers: {} },
    [item, isSolution],
  );
  const [source, definitions] = [texts.source.value, texts.definitions.value];
  const changes = useMemo(
    () => ({
      source: editsBetween(source, textsOf(state).source),
      definitions: editsBetween(
        definitions,
        state.options.definitions === undefined ? definitions : textsOf(state).definitions,
      ),
    }),
    [source, definitions, state],
  );
  const { answers } = state;
  const apply = (): void =>
    batch(() => {
      closeDialog();
      applyChanges(changes, isSolution ? "Solution applied" : "Back at the start");
      adoptSettings(state);
      recordProgress(item, { answers, ...(!isSolution && { restarted: true }) });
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
