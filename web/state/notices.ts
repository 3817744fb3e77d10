import { signal } from "@preact/signals";

const PASSING_MS = 7000;

export interface Notice {
  /** "done" goes away by itself; the others wait to be dismissed. */
  tone: "done" | "news" | "problem";
  text: string;
  action?: { label: string; run(): void };
}

export const notices = signal<Notice[]>([]);

/** Only the latest "done" shows, since its action, such as Undo, is about the latest change. */
export function notify(notice: Notice): void {
  const isReplaced = (old: Notice): boolean =>
    old.text === notice.text || (old.tone === "done" && notice.tone === "done");
  notices.value = [...notices.peek().filter((old) => !isReplaced(old)), notice];
  if (notice.tone === "done") setTimeout(() => dismiss(notice), PASSING_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}
