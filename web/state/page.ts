// What is open, as the router found it.

import { signal } from "@preact/signals";
import type { Course, CourseItem } from "../lessons/course.js";
import type { Work } from "./document.js";

export interface Page {
  title: string;
  /** The fragment that opens it again. */
  address: string;
  /** Where edits go. Null for a link or an example, whose first edit makes a new draft. */
  draft: string | null;
  lesson?: CourseItem;
  course?: Course;
}

export interface Destination {
  page: Page;
  work: Work;
  /** The page's address takes the place of the one that led here. */
  redirects?: boolean;
}

/** Null until the first address has been read. */
export const page = signal<Page | null>(null);
