import { Check, X } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Prediction as Question } from "../../wasm/src/shared/index.js";
import { classes } from "../ui/classes.js";
import type { CourseItem } from "./course.js";
import { Markdown } from "./markdown.js";
import { isVeiled, progressOf, recordProgress, skipPrediction } from "./progress.js";

export function Prediction({ item, prediction }: { item: CourseItem; prediction: Question }) {
  const { question, choices, answer, why } = prediction;
  const chosen = progressOf(item).prediction;
  const choicesBox = useRef<HTMLDivElement>(null);
  const skip = (): void => {
    choicesBox.current?.querySelector("button")?.focus();
    skipPrediction();
  };
  return (
    <section class="lesson-card" aria-label="Prediction">
      <h3>Predict</h3>
      <Markdown text={question} />
      <div ref={choicesBox} class="choices">
        {choices.map((choice, index) => {
          const isChosen = chosen === index + 1;
          const right = chosen !== undefined && answer === index + 1;
          return (
            <button
              key={index}
              type="button"
              class={classes("choice", { right, wrong: isChosen && !right })}
              aria-pressed={isChosen}
              onClick={() => recordProgress(item, { prediction: index + 1 })}
            >
              <span class="tick">{right ? <Check /> : isChosen && <X />}</span>
              <span>
                <Markdown text={choice} inline />
              </span>
            </button>
          );
        })}
      </div>
      {isVeiled.value && (
        <button type="button" class="button small quiet skip" onClick={skip}>
          Skip the prediction
        </button>
      )}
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
