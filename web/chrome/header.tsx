import { ExternalLink, Files, LayoutGrid, Link, type LucideIcon, Moon, Sun } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { resumingLink } from "../lessons/sharing.js";
import { currentLink } from "../sharing/link.js";
import { share } from "../sharing/share.js";
import { isUnsaved } from "../state/drafts.js";
import { page } from "../state/page.js";
import { playgroundAddress } from "../state/router.js";
import { dialog, isDark, toggleTheme } from "../state/view.js";
import { attempt } from "../ui/attempt.js";
import { IconButton } from "../ui/controls.js";
import { lazyDialog } from "../ui/lazy.js";

const Gallery = lazyDialog(async () => (await import("./gallery.js")).Gallery);
const DraftsDialog = lazyDialog(async () => (await import("./drafts-dialog.js")).DraftsDialog);

export function Header() {
  const inLesson = page.value?.lesson !== undefined;
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width="24" height="24" />
        <span>Symscope</span>
      </h1>
      <nav aria-label="Sections">
        <a href={playgroundAddress.value} aria-current={inLesson ? undefined : "page"}>
          Playground
        </a>
        <a href="#lesson" aria-current={inLesson ? "page" : undefined}>
          Lessons
        </a>
      </nav>
      <p class="document-title">
        {!inLesson && page.value?.title}{" "}
        {isUnsaved(page.value?.draft ?? "") && <span class="badge error">not saved</span>}
      </p>
      <DialogButton label="Drafts" icon={Files} content={DraftsDialog} />
      <DialogButton label="Examples" icon={LayoutGrid} content={Gallery} />
      <IconButton
        label={isDark() ? "Use the light theme" : "Use the dark theme"}
        icon={isDark() ? Sun : Moon}
        onClick={toggleTheme}
      />
      <button type="button" class="button primary" onClick={share}>
        <Link />
        Share
      </button>
    </header>
  );
}

function DialogButton({
  label,
  icon: Icon,
  content: Content,
}: {
  label: string;
  icon: LucideIcon;
  content: FunctionComponent;
}) {
  const open = (): void => {
    dialog.value = <Content />;
  };
  return (
    <button type="button" class="button quiet" aria-label={label} onClick={open}>
      <Icon />
      <span class="button-text">{label}</span>
    </button>
  );
}

/** The way out of an embedded view. */
export function OpenInFull() {
  const open = () =>
    attempt(async () => {
      // WebKit allows a new window only straight from the click, which is before the link is ready.
      const opened = window.open("", "_blank");
      if (!opened) throw new Error("The browser has blocked the new window.");
      opened.opener = null;
      try {
        const { course, lesson } = page.value ?? {};
        opened.location.replace(
          await (course && lesson ? resumingLink(course, lesson) : currentLink()),
        );
      } catch (error) {
        opened.close();
        throw error;
      }
    });
  return <IconButton label="Open in Symscope" icon={ExternalLink} onClick={open} />;
}
