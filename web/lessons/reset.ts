import { batch } from "@preact/signals";
import { starterOf } from "../../wasm/src/shared/index.js";
import { saveNow } from "../state/autosave.js";
import { openDocument } from "../state/document.js";
import { lessonDraftId, readDraft, removeDraft, writeDraft } from "../state/drafts.js";
import { notify } from "../state/notices.js";
import { page } from "../state/page.js";
import { column, restoreView } from "../state/view.js";
import type { CourseItem } from "./course.js";
import { progressOf, replaceProgress } from "./progress.js";

/** The texts go with the progress, since a solved one would solve its lesson again. */
export function resetLessons(items: CourseItem[], announcement: string): void {
  saveNow();
  const before = items.map((item) => ({
    item,
    progress: progressOf(item),
    draft: readDraft(lessonDraftId(item.id)),
  }));
  batch(() => {
    for (const item of items) {
      replaceProgress(item, {});
      removeDraft(lessonDraftId(item.id));
    }
    reopen(items);
  });
  const undo = (): void =>
    batch(() => {
      saveNow();
      for (const { item, progress, draft } of before) {
        replaceProgress(item, progress);
        if (draft) writeDraft(draft);
      }
      reopen(items);
    });
  notify({ tone: "done", text: announcement, action: { label: "Undo", run: undo } });
}

function reopen(items: CourseItem[]): void {
  const open = page.value?.lesson;
  if (!open || !items.includes(open)) return;
  const starter = starterOf(open.lesson);
  openDocument(readDraft(lessonDraftId(open.id)) ?? starter);
  const shown = column.peek();
  restoreView(starter.view);
  column.value = shown;
}
