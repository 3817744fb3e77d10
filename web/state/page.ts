// What is open, as the router found it.

import { signal } from "@preact/signals";
import type { Lesson } from "../../wasm/src/shared/index.js";

export interface Page {
  title: string;
  /** The fragment that opens it again. */
  address: string;
  /** Where edits go. Null for a link or an example, whose first edit makes a new draft. */
  draft: string | null;
  lesson?: Lesson;
}

/** Null until the first address has been read. */
export const page = signal<Page | null>(null);
