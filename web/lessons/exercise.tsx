import { ArrowRight, Check } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Goal, Lesson } from "../../wasm/src/shared/index.js";
import { dialog } from "../state/view.js";
import { classes } from "../ui/classes.js";
import { lazyDialog } from "../ui/lazy.js";
import { Markdown } from "./markdown.js";
import { progressOf, recordProgress } from "./progress.js";
import { goalsMet } from "./verdict.js";

const ReplaceDialog = lazyDialog(async () => (await import("./replace-dialog.js")).ReplaceDialog);

export function Exercise({ lesson, next }: { lesson: Lesson; next: Lesson | undefined }) {
  const [showsHint, setShowsHint] = useState(false);
  const met = goalsMet(lesson);
  const solved = met?.every(Boolean) ?? false;
  const offer = (target: "start" | "solution") => () => {
    dialog.value = <ReplaceDialog lesson={lesson} target={target} />;
  };
  return (
    <section class={classes("lesson-card", { solved })} aria-label="Exercise">
      <h3>Your turn</h3>
      <Markdown text={lesson.task} />
      <ul class="goals" aria-label="Goals" aria-busy={met === undefined}>
        {lesson.goals.map((goal, index) => (
          <GoalItem
            key={goal.text}
            lesson={lesson}
            goal={goal}
            index={index}
            met={met?.[index] ?? false}
          />
        ))}
      </ul>
      <div role="status">
        {solved && (
          <p class="takeaway">
            <b>Solved.</b> <Markdown text={lesson.takeaway} inline />
          </p>
        )}
      </div>
      {showsHint && !solved && (
        <p class="hint">
          <b>Hint.</b> <Markdown text={lesson.hint} inline />
        </p>
      )}
      <p class="lesson-actions">
        {solved && next && (
          <a class="button primary" href={`#lesson/${next.id}`}>
            Next: {next.title}
            <ArrowRight />
          </a>
        )}
        {!solved && (
          <button
            type="button"
            class="button small"
            aria-expanded={showsHint}
            onClick={() => setShowsHint(!showsHint)}
          >
            Hint
          </button>
        )}
        {!solved && (
          <button type="button" class="button small" onClick={offer("solution")}>
            Show solution
          </button>
        )}
        <button type="button" class="button small quiet" onClick={offer("start")}>
          Start over
        </button>
      </p>
    </section>
  );
}

function GoalItem({
  lesson,
  goal,
  index,
  met,
}: {
  lesson: Lesson;
  goal: Goal;
  index: number;
  met: boolean;
}) {
  const { answers } = progressOf(lesson);
  const text = <Markdown text={goal.text} inline />;
  return (
    <li class={met ? "met" : undefined}>
      <span class="tick" role="img" aria-label={met ? "Met:" : "Not met:"}>
        {met && <Check />}
      </span>
      {goal.answer === undefined ? (
        <span>{text}</span>
      ) : (
        <label>
          {text}
          <input
            type="number"
            value={answers?.[index] ?? ""}
            onInput={({ currentTarget }) =>
              recordProgress(lesson, {
                answers: {
                  ...answers,
                  [index]: currentTarget.value === "" ? undefined : currentTarget.valueAsNumber,
                },
              })
            }
          />
        </label>
      )}
    </li>
  );
}
