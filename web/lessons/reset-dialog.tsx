import { closeDialog, Dialog } from "../ui/dialog.js";
import type { CourseItem } from "./course.js";
import { resetLessons } from "./reset.js";

export function ResetDialog({ items }: { items: CourseItem[] }) {
  const what = items.length > 1 ? `all ${items.length} lessons` : "this lesson";
  const reset = (): void => {
    closeDialog();
    resetLessons(items, `Your progress in ${what} is reset`);
  };
  return (
    <Dialog title={`Reset ${what}?`}>
      <div class="dialog-body">
        <p>This forgets what you have solved, predicted and typed in {what}.</p>
        <footer>
          <button type="button" class="button" onClick={closeDialog}>
            Cancel
          </button>
          <button type="button" class="button primary" onClick={reset}>
            Reset
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
