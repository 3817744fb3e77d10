// Checks the open lesson's goals as one types, whether or not its pane is showing.

import { effect, signal, untracked } from "@preact/signals";
import type { Lesson, SharedState } from "../../wasm/src/shared/index.js";
import { type Answers, checkGoals } from "../../wasm/src/shared/index.js";
import { ask } from "../engine/client.js";
import { currentDocument } from "../state/document.js";
import { notify } from "../state/notices.js";
import { page } from "../state/page.js";
import { column, narrow } from "../state/view.js";
import { progressOf, recordProgress } from "./progress.js";

const verdict = signal<{ lesson: Lesson; met: boolean[] } | null>(null);
let checks = 0;

/** Undefined until the lesson has been checked. */
export function goalsMet(lesson: Lesson): boolean[] | undefined {
  return verdict.value?.lesson === lesson ? verdict.value.met : undefined;
}

async function check(lesson: Lesson, work: SharedState, answers: Answers): Promise<void> {
  const ticket = ++checks;
  const met = await checkGoals(lesson, work, answers, async (source, options) =>
    ticket === checks ? ask("goals", "analyze", source, options) : undefined,
  );
  if (!met || ticket !== checks) return;
  verdict.value = { lesson, met };
  if (!met.every(Boolean) || progressOf(lesson).solved) return;
  recordProgress(lesson, { solved: true });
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

effect(() => {
  const lesson = page.value?.lesson;
  if (!lesson) return;
  const [work, { answers = {} }] = [currentDocument(), progressOf(lesson)];
  untracked(() => void check(lesson, work, answers));
});
