// The lessons that are open: Symscope's own, or those of a link.

import type { Signal } from "@preact/signals";
import type { Answers, Lesson, SharedState } from "../../wasm/src/shared/index.js";

export interface LessonProgress {
  solved?: boolean;
  /** The learner has started over since solving it. */
  restarted?: boolean;
  /** The number of the choice that was made. */
  prediction?: number;
  skipped?: boolean;
  answers?: Answers;
}

export interface CourseItem {
  /** Its name in the storage. */
  id: string;
  lesson: Lesson;
  address: string;
  /** Progress that is not the reader's own, and is never stored: a link's, or a preview's. */
  scratch?: Signal<LessonProgress>;
}

export interface Course {
  items: CourseItem[];
  isBuiltIn: boolean;
  /** The work that came with the link, by lesson. It shows in place of the reader's own. */
  linkedWork?: Map<CourseItem, SharedState>;
}
