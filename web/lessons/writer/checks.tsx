import { CircleCheck, CircleDashed, CircleX } from "lucide-preact";
import type { Lesson, Trial } from "../../../wasm/src/shared/index.js";
import { useAnswer } from "../../engine/use-answer.js";
import { CappedList } from "../../ui/capped-list.js";
import { Prose } from "../../ui/prose.js";
import { count } from "../../ui/words.js";
import { mistakes, parts, position, showInFile } from "./file.js";

/** The file's mistakes, or else whether the lesson at the cursor makes a sound exercise. */
export function Checks() {
  const found = mistakes.value;
  const lesson = parts.value[position.value]?.value;
  const place =
    parts.value.length > 1 ? `Lesson ${position.value + 1} of ${parts.value.length}` : "";
  return (
    <section class="pane diagnostics" aria-label="Checks">
      <header class="pane-header">
        <h2>Checks</h2>
        <p class="tally" role="status">
          {found.length > 0 ? count(found.length, "mistake") : place}
        </p>
      </header>
      <div class="pane-body">
        <CappedList label="Mistakes" class="diagnostic-list" items={found} page={20}>
          {({ message, range, line, column }, index) => (
            <li key={index} class="diagnostic error">
              <button type="button" class="headline" onClick={() => showInFile(range)}>
                <CircleX />
                <span class="message">{message} </span>
                <span class="place">
                  {line}:{column}
                </span>
              </button>
            </li>
          )}
        </CappedList>
        {lesson && found.length === 0 && <Trials lesson={lesson} />}
      </div>
    </section>
  );
}

function Trials({ lesson }: { lesson: Lesson }) {
  const trials = useAnswer((ask) => ask("tryLesson", lesson.source, lesson), [lesson]);
  return (
    <ul class="trials">
      {trials?.map((trial) => (
        <TrialItem key={trial.claim} {...trial} />
      ))}
    </ul>
  );
}

function TrialItem({ claim, holds, why }: Trial) {
  const [Icon, tone, word] =
    holds === null
      ? [CircleDashed, "untried", "Not tried:"]
      : holds
        ? [CircleCheck, "good", "Yes:"]
        : [CircleX, "error", "No:"];
  return (
    <li class={tone}>
      <Icon role="img" aria-hidden={false} aria-label={word} />
      <p>
        {claim}
        {why && (
          <span class="why">
            <Prose text={why} />
          </span>
        )}
      </p>
    </li>
  );
}
