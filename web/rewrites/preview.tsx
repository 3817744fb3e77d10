import type { ComponentChildren } from "preact";
import type { Edit, Rewrite } from "../../wasm/src/api/index.js";
import { applyChanges } from "../editor/actions.js";
import { type Ask, ask, engineFailure } from "../engine/client.js";
import { useAnswer } from "../engine/use-answer.js";
import { CappedList } from "../ui/capped-list.js";
import { closeDialog, Dialog } from "../ui/dialog.js";
import { Prose } from "../ui/prose.js";
import { count, formatNumber, lineCount } from "../ui/words.js";
import { Diff, Result } from "./diff.js";

interface Props {
  title: string;
  source: string;
  run(ask: Ask): Promise<Rewrite | undefined>;
  /** What is in the rewrite's fields. The preview follows it. */
  fields: string;
  announcement: string;
  onApplied?(): void;
  /** For a rewrite that leaves so little as it was that a diff would bury it. */
  showsResult?: boolean;
  /** The rewrite's own fields. */
  children?: ComponentChildren;
}

/** A rewrite as a diff, with what it warns of or why it was refused. */
export function Preview({
  title,
  source,
  run,
  fields,
  announcement,
  onApplied,
  showsResult,
  children,
}: Props) {
  const rewrite = useAnswer(run, [source, fields]);
  const hasChanges = rewrite?.ok === true && rewrite.edits.length > 0;
  const finish = (edits: Edit[], done: string): void => {
    closeDialog();
    applyChanges({ source: edits }, done);
    onApplied?.();
  };
  const apply = async (event: Event): Promise<void> => {
    event.preventDefault();
    // The preview may lag behind the last key.
    const final = await run((method, ...args) => ask("apply", method, ...args));
    if (final?.ok && final.edits.length > 0) finish(final.edits, announcement);
  };
  return (
    <Dialog title={title} wide>
      <form class="dialog-body" onSubmit={apply}>
        {children}
        <div role="status">
          {!rewrite && <p class="muted">{engineFailure.value ?? "Working…"}</p>}
          {rewrite?.ok && !hasChanges && <p class="muted">There is nothing to change.</p>}
          <CappedList
            label="Remarks on the rewrite"
            class="remarks"
            items={rewrite?.diagnostics ?? []}
            page={5}
          >
            {({ severity, message, explanation, line, fixes }, index) => (
              <li key={index} class={severity}>
                <b>
                  {severity}
                  {line > 0 && `, line ${line}`}:
                </b>{" "}
                <Prose text={[message, explanation].filter(Boolean).join(". ")} />
                {fixes.map((fix) => (
                  <button
                    key={fix.title}
                    type="button"
                    class="button small"
                    onClick={() => finish(fix.edits, fix.title)}
                  >
                    {fix.title}
                  </button>
                ))}
              </li>
            )}
          </CappedList>
        </div>
        {hasChanges &&
          (showsResult ? (
            <Result text={rewrite.text} />
          ) : (
            <Diff before={source} edits={rewrite.edits} input="source" />
          ))}
        <footer>
          {hasChanges && (
            <p class="muted">
              {count(rewrite.edits.length, "edit")} · {count(lineCount(source), "line")} before,{" "}
              {formatNumber(lineCount(rewrite.text))} after
            </p>
          )}
          <button type="button" class="button" onClick={closeDialog}>
            Cancel
          </button>
          {rewrite?.ok !== false && (
            <button type="submit" class="button primary" aria-disabled={!hasChanges}>
              Apply
            </button>
          )}
        </footer>
      </form>
    </Dialog>
  );
}
