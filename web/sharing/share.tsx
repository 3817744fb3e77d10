import type { Course, CourseItem } from "../lessons/course.js";
import type { Props as LessonProps } from "../lessons/share-dialog.js";
import { lessonLink } from "../lessons/sharing.js";
import { verdictOn } from "../lessons/verdict.js";
import { lessonFile } from "../state/document.js";
import { page } from "../state/page.js";
import { dialog } from "../state/view.js";
import { lazyDialog } from "../ui/lazy.js";
import { copy } from "./clipboard.js";
import { currentLink } from "./link.js";

const ShareDialog = lazyDialog(async () => (await import("./share-dialog.js")).ShareDialog);
const LessonShareDialog = lazyDialog(
  async () => (await import("../lessons/share-dialog.js")).LessonShareDialog,
);

/** Copies the link at once, and opens the dialog with the other ways to share. */
export function share(): void {
  const { course, lesson } = page.value ?? {};
  if (lessonFile.value !== null) handOut(lessonFile.value);
  else if (course && lesson) shareLesson(course, lesson);
  else shareView();
}

function shareView(): void {
  const link = currentLink();
  dialog.value = <ShareDialog link={link} copied={copy(link)} onReduced={shareView} />;
}

function handOut(file: string): void {
  openLessonDialog({
    title: "Hand it out",
    about: "The link holds every lesson of this file, in order.",
    extra: "Include the solutions",
    link: async (withSolutions) =>
      (await import("../lessons/writer/hand-out.js")).handOutLink(file, withSolutions),
  });
}

function shareLesson(course: Course, item: CourseItem): void {
  const isCourse = !course.isBuiltIn && course.items.length > 1;
  openLessonDialog({
    title: "Send this lesson",
    about: `The link opens this lesson${isCourse ? ", and holds the others of its course" : ""}. To hand in your work, include it.`,
    extra: "Include my work",
    link: (withWork) => lessonLink(course, item, withWork),
    warning: (withWork) =>
      withWork && verdictOn(item)?.solved === false
        ? "As it stands now, your work does not solve this lesson."
        : undefined,
    children: (
      <button type="button" class="button" onClick={shareView}>
        Send only the source
      </button>
    ),
  });
}

function openLessonDialog(props: Omit<LessonProps, "first">): void {
  const link = props.link(false);
  dialog.value = <LessonShareDialog {...props} first={{ link, copied: copy(link) }} />;
}
