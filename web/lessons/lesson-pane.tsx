import lessons from "content:lessons";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Lesson } from "../../wasm/src/shared/index.js";
import { classes } from "../ui/classes.js";
import { IconButton } from "../ui/controls.js";
import { Exercise } from "./exercise.js";
import { Markdown } from "./markdown.js";
import { Prediction } from "./prediction.js";
import { progressOf } from "./progress.js";

function openLesson(id: string | undefined): void {
  location.hash = `#lesson/${id}`;
}

export function LessonPane({ lesson }: { lesson: Lesson }) {
  const position = lessons.indexOf(lesson);
  const [previous, next] = [lessons[position - 1], lessons[position + 1]];
  const solved = lessons.filter((other) => progressOf(other).solved);
  return (
    <section class="pane lesson" aria-label="Lesson">
      <nav class="lesson-nav" aria-label="Lessons">
        <IconButton
          label="Previous lesson"
          icon={ChevronLeft}
          disabled={!previous}
          onClick={() => openLesson(previous?.id)}
        />
        <span class="select">
          <select
            aria-label="Go to a lesson"
            value={lesson.id}
            onChange={(event) => openLesson(event.currentTarget.value)}
          >
            {lessons.map((other, index) => (
              <option key={other.id} value={other.id}>
                {index + 1}. {other.title}
                {solved.includes(other) && " ✓"}
              </option>
            ))}
          </select>
        </span>
        <IconButton
          label="Next lesson"
          icon={ChevronRight}
          disabled={!next}
          onClick={() => openLesson(next?.id)}
        />
      </nav>
      <div class="pane-body lesson-text">
        <div
          class="progress"
          role="img"
          aria-label={`${solved.length} of ${lessons.length} lessons solved`}
        >
          {lessons.map((other) => (
            <span
              key={other.id}
              class={classes("", { solved: solved.includes(other), current: other === lesson })}
            />
          ))}
        </div>
        <p class="eyebrow">
          Lesson {position + 1} of {lessons.length}
          {solved.length > 0 && ` · ${solved.length} solved`}
        </p>
        <h2>{lesson.title}</h2>
        <Markdown text={lesson.text} />
        <Prediction lesson={lesson} />
        <Exercise lesson={lesson} next={next} />
      </div>
    </section>
  );
}
