import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import {
  type Lesson,
  type SharedState,
  solutionOf,
  starterOf,
} from "../../../wasm/src/shared/index.js";
import { editors, INPUTS } from "../../editor/editors.js";
import { useAnswer } from "../../engine/use-answer.js";
import { adoptSettings, currentDocument, options, texts, textsOf } from "../../state/document.js";
import type { CourseItem } from "../course.js";
import { LessonBody } from "../lesson-body.js";
import { progressOf } from "../progress.js";
import { parts, position } from "./file.js";

/** The lesson at the cursor, as it last was without mistakes. It is tried on the source beside it. */
export function Preview() {
  const [current, last] = [parts.value[position.value]?.value, useRef<Lesson>(null)];
  last.current = current ?? last.current;
  return (
    <div class="pane-body lesson-text">
      {!current && <p class="origin">The preview waits for the mistakes to be mended.</p>}
      {last.current && <Tried lesson={last.current} />}
    </div>
  );
}

function Tried({ lesson }: { lesson: Lesson }) {
  const scratch = useMemo(() => signal({}), [position.value]);
  const item: CourseItem = { id: "preview", lesson, address: "", scratch };
  const { answers } = progressOf(item);
  const verdict = useAnswer(
    (ask) => ask("checkGoals", texts.source.value, lesson, { ...currentDocument(), answers }),
    [lesson, texts.source.value, options.value, answers],
  );
  return <LessonBody item={item} verdict={verdict} />;
}

/** Keeps the source in step with the file's starter, unless it has work that the file lacks. */
export function useStarter(): void {
  const [lesson, index] = [parts.value[position.value]?.value, position.value];
  const last = useRef({ lesson, index });
  useEffect(() => {
    if (!lesson) return;
    const before = last.current;
    last.current = { lesson, index };
    const starter = starterOf(lesson);
    const old = before.lesson && starterOf(before.lesson);
    if (JSON.stringify(old) === JSON.stringify(starter)) return;
    const solution = index !== before.index && before.lesson && solutionOf(before.lesson);
    if (old ? shows(old) || (solution && shows(solution)) : texts.source.value === "")
      load(starter);
  }, [lesson]);
}

function shows(state: SharedState): boolean {
  return INPUTS.every((input) => texts[input].value === textsOf(state)[input]);
}

function load(state: SharedState): void {
  for (const input of INPUTS) {
    const [editor, insert] = [editors[input], textsOf(state)[input]];
    if (insert !== texts[input].value)
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
  }
  adoptSettings(state);
}
