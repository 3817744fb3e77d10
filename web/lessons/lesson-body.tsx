import type { Ref } from "preact";
import type { LessonVerdict } from "../../wasm/src/shared/index.js";
import type { CourseItem } from "./course.js";
import { Exercise } from "./exercise.js";
import { Markdown } from "./markdown.js";
import { Prediction } from "./prediction.js";

interface Props {
  item: CourseItem;
  verdict: LessonVerdict | undefined;
  next?: CourseItem;
  heading?: Ref<HTMLHeadingElement>;
}

/** What a learner reads, and what an author sees as the preview. */
export function LessonBody({ item, verdict, next, heading }: Props) {
  const { title, text, prediction } = item.lesson;
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <Markdown text={text} />
      {prediction && <Prediction item={item} prediction={prediction} />}
      <Exercise item={item} verdict={verdict} next={next} />
    </>
  );
}
