import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { retrySave, saveNow } from "../state/autosave.js";
import {
  type Draft,
  draftHref,
  isUnsaved,
  keepAsDraft,
  listDrafts,
  removeDraft,
  writeDraft,
} from "../state/drafts.js";
import { page } from "../state/page.js";
import { CappedList } from "../ui/capped-list.js";
import { IconButton } from "../ui/controls.js";
import { closeDialog, Dialog } from "../ui/dialog.js";
import { count, lineCount, truncate } from "../ui/words.js";

const PREVIEW_LINES = 4;
const PREVIEW_REACH = 20_000;
const MAX_LINE = 160;

const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function DraftsDialog() {
  const [drafts] = useState(() => {
    saveNow();
    return listDrafts();
  });
  const startEmpty = (): void => {
    closeDialog();
    location.hash = keepAsDraft("Untitled", { source: "", options: {} });
  };
  return (
    <Dialog title="Drafts" wide>
      <div class="dialog-body">
        <p class="muted">
          {drafts.length > 0
            ? "These are kept in this browser alone."
            : "None yet. Whatever you edit or open is kept here, in this browser alone."}
        </p>
        <CappedList label="Drafts" class="drafts" items={drafts}>
          {(draft) => <Entry key={draft.id} draft={draft} />}
        </CappedList>
        <footer>
          <button type="button" class="button" onClick={startEmpty}>
            <Plus />
            New empty draft
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

/** A deleted draft can be restored until the dialog closes. */
function Entry({ draft }: { draft: Draft }) {
  const [isDeleted, setDeleted] = useState(false);
  const isOpen = draft.id === page.value?.draft;
  const remove = (): void => {
    removeDraft(draft.id);
    retrySave();
    setDeleted(true);
  };
  const restore = (): void => {
    writeDraft(draft);
    setDeleted(false);
  };
  return (
    <li aria-current={isOpen || undefined}>
      <div class="title-row">
        {isDeleted ? (
          <s>{draft.title}</s>
        ) : (
          <a href={draftHref(draft.id)} onClick={closeDialog}>
            {draft.title}
          </a>
        )}
        {isOpen && <span class="badge accent">open</span>}
        {isUnsaved(draft.id) && <span class="badge error">not saved</span>}
        <span class="muted spacer">
          {count(lineCount(draft.source), "line")} · {dates.format(draft.saved)}
        </span>
        {isDeleted ? (
          <button type="button" class="button small" onClick={restore}>
            Restore
          </button>
        ) : (
          <IconButton
            label={`Delete ${draft.title}`}
            icon={Trash2}
            disabled={isOpen}
            onClick={remove}
          />
        )}
      </div>
      {!isDeleted && <pre>{previewOf(draft.source)}</pre>}
    </li>
  );
}

/** Files start with the same RUN lines and licences, so code tells them apart better than comments. */
function previewOf(source: string): string {
  const lines = source
    .slice(0, PREVIEW_REACH)
    .split("\n")
    .filter((line) => line.trim());
  const code = lines.filter((line) => !line.trimStart().startsWith("//"));
  return (code.length > 0 ? code : lines)
    .slice(0, PREVIEW_LINES)
    .map((line) => truncate(line, MAX_LINE))
    .join("\n");
}
