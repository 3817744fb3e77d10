import { ChevronLeft, ChevronRight, Ellipsis, Link } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { OpenInFull } from "../chrome/header.js";
import { share } from "../sharing/share.js";
import { dialog, embedded, narrow } from "../state/view.js";
import { attempt } from "../ui/attempt.js";
import { classes } from "../ui/classes.js";
import { IconButton } from "../ui/controls.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import type { Course, CourseItem } from "./course.js";
import { LessonBody } from "./lesson-body.js";
import { progressOf } from "./progress.js";
import { ResetDialog } from "./reset-dialog.js";
import { verdictOn } from "./verdict.js";

interface Props {
  course: Course;
  item: CourseItem;
}

/** On a phone the pane leaves the page whenever another tab shows. */
let place = { id: "", scrolled: 0 };

export function LessonPane({ course, item }: Props) {
  const { items } = course;
  const position = items.indexOf(item);
  const solved = items.filter((other) => progressOf(other).solved);
  const [body, heading] = [useRef<HTMLDivElement>(null), useRef<HTMLHeadingElement>(null)];
  const hadFocus = useRef(false);
  // Read before the DOM changes, which may remove or disable the control that has the focus.
  hadFocus.current = body.current?.parentElement?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (place.id !== item.id) place = { id: item.id, scrolled: 0 };
    body.current?.scrollTo({ top: place.scrolled });
    const isFocusLost = document.activeElement?.matches("body, :disabled");
    if (hadFocus.current && isFocusLost) heading.current?.focus({ preventScroll: true });
  }, [item.id]);
  return (
    <section class="pane lesson" aria-label="Lesson">
      <nav class="lesson-nav" aria-label="Lessons">
        {items.length > 1 ? <Chooser course={course} item={item} /> : <b class="spacer">Lesson</b>}
        {embedded && <IconButton label="Share" icon={Link} onClick={share} />}
        {embedded && narrow.value && <OpenInFull />}
        <Actions course={course} item={item} />
      </nav>
      <div
        ref={body}
        class="pane-body lesson-text"
        onScroll={({ currentTarget }) => {
          place.scrolled = currentTarget.scrollTop;
        }}
      >
        <Origin course={course} />
        {items.length > 1 && (
          <>
            <div
              class="progress"
              role="img"
              aria-label={`${solved.length} of ${items.length} lessons solved`}
            >
              {items.map((other) => (
                <span
                  key={other.address}
                  class={classes("", { solved: solved.includes(other), current: other === item })}
                />
              ))}
            </div>
            <p class="eyebrow">
              Lesson {position + 1} of {items.length}
              {solved.length > 0 && ` · ${solved.length} solved`}
            </p>
          </>
        )}
        <LessonBody
          key={item.id}
          item={item}
          verdict={verdictOn(item)}
          next={items[position + 1]}
          heading={heading}
        />
      </div>
    </section>
  );
}

function Chooser({ course: { items }, item }: Props) {
  const position = items.indexOf(item);
  const go = (index: number): void => {
    location.hash = items[index]?.address ?? location.hash;
  };
  return (
    <>
      <IconButton
        label="Previous lesson"
        icon={ChevronLeft}
        disabled={position === 0}
        onClick={() => go(position - 1)}
      />
      <span class="select">
        <select
          aria-label="Go to a lesson"
          value={item.id}
          onChange={(event) => go(event.currentTarget.selectedIndex)}
        >
          {items.map((other, index) => (
            <option key={index} value={other.id}>
              {index + 1}. {other.lesson.title}
              {progressOf(other).solved && " ✓"}
            </option>
          ))}
        </select>
      </span>
      <IconButton
        label="Next lesson"
        icon={ChevronRight}
        disabled={position === items.length - 1}
        onClick={() => go(position + 1)}
      />
    </>
  );
}

function Actions({ course, item }: Props) {
  const reset = (label: string, items: CourseItem[]): MenuItem => ({
    label,
    run: () => {
      dialog.value = <ResetDialog items={items} />;
    },
  });
  const copy: MenuItem = {
    label: "Edit a copy of this lesson",
    run: () => attempt(async () => (await import("./writer/drafts.js")).copyLesson(item.lesson)),
  };
  const isOwn = !course.linkedWork;
  const entries = [
    isOwn && reset("Reset this lesson", [item]),
    isOwn && course.items.length > 1 && reset("Reset all lessons", course.items),
    !embedded && copy,
  ].filter((entry) => entry !== false);
  return entries.length > 0 ? (
    <Menu label="More for this lesson" icon={Ellipsis} iconOnly items={entries} />
  ) : null;
}

function Origin({ course: { isBuiltIn, linkedWork } }: { course: Course }) {
  if (isBuiltIn && !linkedWork) return null;
  const adopt = () => attempt(async () => (await import("./links.js")).adoptLinkedWork());
  return (
    <div class="origin" role="note">
      {!isBuiltIn && <p>This lesson came with a link. Someone else wrote it, not Symscope.</p>}
      {linkedWork && (
        <p>
          The work shown is the sender’s, and your own is untouched.{" "}
          <button type="button" class="link" onClick={adopt}>
            Continue it as my own
          </button>
        </p>
      )}
    </div>
  );
}
