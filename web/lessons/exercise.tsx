import { signal } from "@preact/signals";
import { ArrowRight, Check } from "lucide-preact";
import type { Goal, LessonVerdict } from "../../wasm/src/shared/index.js";
import { dialog } from "../state/view.js";
import { classes } from "../ui/classes.js";
import { lazyDialog } from "../ui/lazy.js";
import { Prose } from "../ui/prose.js";
import type { CourseItem } from "./course.js";
import { Markdown } from "./markdown.js";
import { isVeiled, progressOf, recordProgress } from "./progress.js";

const ReplaceDialog = lazyDialog(async () => (await import("./replace-dialog.js")).ReplaceDialog);

/** The lesson whose hint is open. It outlives the pane, which a phone shows only now and then. */
const hinted = signal<string | null>(null);

interface Props {
  item: CourseItem;
  verdict: LessonVerdict | undefined;
  next: CourseItem | undefined;
}

export function Exercise({ item, verdict, next }: Props) {
  const { task, goals, hint, solution, takeaway = "" } = item.lesson;
  const progress = progressOf(item);
  // A takeaway may invite changes that undo the solution. A link's word alone solves nothing.
  const wasSolved = progress.solved && !progress.restarted && !item.scratch;
  const solved = verdict?.solved || wasSolved;
  const showsHint = hinted.value === item.id;
  const offer = (target: "start" | "solution") => () => {
    dialog.value = <ReplaceDialog item={item} target={target} />;
  };
  const toggleHint = (): void => {
    hinted.value = showsHint ? null : item.id;
  };
  const problem = verdict?.goals.some(({ why }) => why === verdict.problem)
    ? null
    : verdict?.problem;
  return (
    <section class={classes("lesson-card", { solved })} aria-label="Exercise">
      <h3>Your turn</h3>
      <Markdown text={task} />
      <ul class="goals" aria-label="Goals" aria-busy={verdict === undefined}>
        {goals.map((goal, index) => (
          <GoalItem
            key={index}
            item={item}
            goal={goal}
            index={index}
            outcome={verdict?.goals[index]}
          />
        ))}
      </ul>
      <div role="status">
        {problem && (
          <p class="callout">
            <span>
              <Prose text={problem} />
            </span>
          </p>
        )}
        {solved && (
          <p class="takeaway">
            <b>Solved.</b> <Markdown text={takeaway} inline />
          </p>
        )}
      </div>
      {solved && verdict?.solved === false && (
        <p class="muted since">You have changed the work since. The lesson stays solved.</p>
      )}
      {hint && showsHint && !solved && (
        <p class="hint">
          <b>Hint.</b> <Markdown text={hint} inline />
        </p>
      )}
      <p class="lesson-actions">
        {solved && next && (
          <a class="button primary" href={next.address}>
            Next: {next.lesson.title}
            <ArrowRight />
          </a>
        )}
        {hint && !solved && (
          <button type="button" class="button small" aria-expanded={showsHint} onClick={toggleHint}>
            Hint
          </button>
        )}
        {solution && !verdict?.solved && (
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

interface GoalProps {
  item: CourseItem;
  goal: Goal;
  index: number;
  outcome: LessonVerdict["goals"][number] | undefined;
}

function GoalItem({ item, goal, index, outcome }: GoalProps) {
  const { answers } = progressOf(item);
  const text = <Markdown text={goal.text} inline />;
  const met = outcome?.met ?? false;
  return (
    <li class={met ? "met" : undefined}>
      <span class="tick" role="img" aria-label={met ? "Met:" : "Not met:"}>
        {met && <Check />}
      </span>
      <div>
        {goal.answer === undefined ? (
          text
        ) : (
          <label>
            {text}
            <input
              type="number"
              value={answers?.[index] ?? ""}
              onInput={({ currentTarget }) =>
                recordProgress(item, {
                  answers: {
                    ...answers,
                    [index]: currentTarget.value === "" ? undefined : currentTarget.valueAsNumber,
                  },
                })
              }
            />
          </label>
        )}
        {outcome?.why && !isVeiled.value && (
          <p class="why">
            <Prose text={outcome.why} />
          </p>
        )}
      </div>
    </li>
  );
}
