import examples from "content:examples";
import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Draft, listDrafts, removeDraft, writeDraft } from "../state/drafts.js";
import { draftHref, openAsNewDraft, page } from "../state/router.js";
import { IconButton } from "../ui/controls.js";
import { closeDialog, Dialog } from "../ui/dialog.js";
import { Prose } from "../ui/prose.js";

const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function Gallery() {
  return (
    <Dialog title="Examples and drafts" wide>
      <div class="dialog-body gallery">
        {[...new Set(examples.map((example) => example.group))].map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul class="cards">
              {examples
                .filter((example) => example.group === group)
                .map(({ id, title, summary }) => (
                  <li key={id}>
                    <a href={`#example/${id}`} onClick={closeDialog}>
                      <b>{title}</b>
                      <span>
                        <Prose text={summary} />
                      </span>
                    </a>
                  </li>
                ))}
            </ul>
          </section>
        ))}
        <Drafts />
      </div>
    </Dialog>
  );
}

function Drafts() {
  const [drafts] = useState(listDrafts);
  const [removed, setRemoved] = useState<readonly Draft[]>([]);
  const toggle = (draft: Draft): void => {
    const isRestored = removed.includes(draft);
    if (isRestored) writeDraft(draft);
    else removeDraft(draft.id);
    setRemoved(isRestored ? removed.filter((other) => other !== draft) : [...removed, draft]);
  };
  return (
    <section>
      <h3>Kept in this browser</h3>
      <ul class="drafts" aria-label="Drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            {removed.includes(draft) ? (
              <s>{draft.title}</s>
            ) : (
              <a href={draftHref(draft.id)} onClick={closeDialog}>
                {draft.title}
              </a>
            )}
            <span class="muted">{dates.format(draft.saved)}</span>
            {removed.includes(draft) ? (
              <button type="button" class="button small" onClick={() => toggle(draft)}>
                Restore
              </button>
            ) : (
              <IconButton
                label={`Delete ${draft.title}`}
                icon={Trash2}
                disabled={draft.id === page.value?.draft}
                onClick={() => toggle(draft)}
              />
            )}
          </li>
        ))}
      </ul>
      <button
        type="button"
        class="button"
        onClick={() => openAsNewDraft("Untitled", { source: "", options: {} })}
      >
        <Plus />
        New empty draft
      </button>
    </section>
  );
}
