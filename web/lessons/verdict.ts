// Checks the open lesson's goals as one types, whether or not its pane is showing.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { LessonVerdict, LessonWork } from "../../wasm/src/shared/index.js";
import { ask } from "../engine/client.js";
import { currentDocument } from "../state/document.js";
import { notify } from "../state/notices.js";
import { page } from "../state/page.js";
import { column, narrow } from "../state/view.js";
import type { CourseItem } from "./course.js";
import { progressOf, recordProgress } from "./progress.js";

const latest = signal<{ item: CourseItem; verdict: LessonVerdict } | null>(null);
let checks = 0;

/** Undefined until the lesson has been checked. */
export function verdictOn(item: CourseItem): LessonVerdict | undefined {
  return latest.value?.item === item ? latest.value.verdict : undefined;
}

async function check(item: CourseItem, work: LessonWork): Promise<void> {
  const ticket = ++checks;
  const verdict = await ask("goals", "checkGoals", work.source, item.lesson, work);
  if (ticket !== checks) return;
  latest.value = verdict ? { item, verdict } : null;
  const { solved, restarted } = progressOf(item);
  if (!verdict?.solved || (solved && !restarted)) return;
  recordProgress(item, { solved: true, restarted: undefined });
  if (narrow.value && column.value !== "lesson") {
    notify({
      tone: "done",
      text: "Solved.",
      action: {
        label: "Back to the lesson",
        run: () => {
          column.value = "lesson";
        },
      },
    });
  }
}

export function startCheckingGoals(): void {
  const open = computed(() => page.value?.lesson);
  const answers = computed(() => open.value && progressOf(open.value).answers);
  effect(() => {
    const item = open.value;
    if (!item) return;
    const work = { ...currentDocument(), answers: answers.value };
    untracked(() => void check(item, work));
  });
}
