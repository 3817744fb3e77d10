import { effect, type ReadonlySignal, signal } from "@preact/signals";

const PASSING_MS = 7000;

export interface Notice {
  /** "done" goes away by itself; the others wait to be dismissed. */
  tone: "done" | "news" | "problem";
  text: string;
  action?: { label: string; run(): void };
  /** What the notice is about. It goes when that changes. */
  until?: ReadonlySignal<unknown>;
}

export const notices = signal<Notice[]>([]);

/** Only the latest "done" shows, since its action, such as Undo, is about the latest change. */
export function notify(notice: Notice): void {
  const isReplaced = (old: Notice): boolean =>
    old.text === notice.text || (old.tone === "done" && notice.tone === "done");
  notices.value = [...notices.peek().filter((old) => !isReplaced(old)), notice];
  if (notice.tone === "done") setTimeout(() => dismiss(notice), PASSING_MS);
  if (notice.until) dismissOnChange(notice, notice.until);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

function dismissOnChange(notice: Notice, subject: ReadonlySignal<unknown>): void {
  const first = subject.peek();
  const stop = effect(() => {
    if (subject.value === first) return;
    dismiss(notice);
    stop();
  });
}
