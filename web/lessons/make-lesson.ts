import { attempt } from "../ui/attempt.js";

/** Opens the writer on a lesson that starts from the current document. */
export function makeLesson(): Promise<void> {
  return attempt(async () => (await import("./writer/drafts.js")).makeLesson());
}
