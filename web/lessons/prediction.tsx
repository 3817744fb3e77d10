import { Check, X } from "lucide-preact";
import type { Lesson } from "../../wasm/src/shared/index.js";
import { classes } from "../ui/classes.js";
import { Markdown } from "./markdown.js";
import { progressOf, recordProgress } from "./progress.js";

export function Prediction({ lesson }: { lesson: Lesson }) {
  const { question, choices, answer, why } = lesson.prediction;
  const chosen = progressOf(lesson).prediction;
  return (
    <section class="lesson-card" aria-label="Prediction">
      <h3>Predict</h3>
      <Markdown text={question} />
      <div class="choices">
        {choices.map((choice, index) => {
          const isChosen = chosen === index + 1;
          const right = chosen !== undefined && answer === index + 1;
          return (
            <button
              key={choice}
              type="button"
              class={classes("choice", { right, wrong: isChosen && !right })}
              aria-pressed={isChosen}
              onClick={() => recordProgress(lesson, { prediction: index + 1 })}
            >
              <span class="tick">{right ? <Check /> : isChosen && <X />}</span>
              <span>
                <Markdown text={choice} inline />
              </span>
            </button>
          );
        })}
      </div>
      <p role="status">
        {chosen !== undefined && (
          <>
            <b>{chosen === answer ? "Right." : "Not so."}</b> <Markdown text={why} inline />
          </>
        )}
      </p>
    </section>
  );
}
