import { X } from "lucide-preact";
import { dismiss, type Notice, notices } from "../state/notices.js";
import { IconButton } from "../ui/controls.js";

export function NoticeList() {
  const act = (notice: Notice): void => {
    dismiss(notice);
    notice.action?.run();
  };
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={`notice ${notice.tone}`}
          role={notice.tone === "problem" ? "alert" : undefined}
        >
          <p>{notice.text}</p>
          {notice.action && (
            <button type="button" class="button small" onClick={() => act(notice)}>
              {notice.action.label}
            </button>
          )}
          <IconButton label="Dismiss" icon={X} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}
