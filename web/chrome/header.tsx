import { Download, ExternalLink, FolderOpen, LayoutGrid, Link, Moon, Sun } from "lucide-preact";
import { chooseFile, downloadText } from "../sharing/files.js";
import { currentLink } from "../sharing/link.js";
import { share } from "../sharing/share.js";
import { page } from "../state/router.js";
import { dialog, isDark, toggleTheme } from "../state/view.js";
import { IconButton } from "../ui/controls.js";
import { attempt, lazy } from "../ui/lazy.js";

const Gallery = lazy(async () => (await import("./gallery.js")).Gallery);

export function Header() {
  const inLesson = page.value?.lesson !== undefined;
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width="24" height="24" />
        <span>Symscope</span>
      </h1>
      <nav aria-label="Sections">
        {/* biome-ignore lint/a11y/useValidAnchor: the empty fragment is the address of the main draft. */}
        <a href="#" aria-current={inLesson ? undefined : "page"}>
          Playground
        </a>
        <a href="#lesson" aria-current={inLesson ? "page" : undefined}>
          Lessons
        </a>
      </nav>
      <p class="document-title">{!inLesson && page.value?.title}</p>
      <button
        type="button"
        class="button quiet"
        aria-label="Examples"
        onClick={() => {
          dialog.value = <Gallery />;
        }}
      >
        <LayoutGrid />
        <span class="button-text">Examples</span>
      </button>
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

export function FileButtons() {
  return (
    <>
      <IconButton label="Open a file" icon={FolderOpen} onClick={chooseFile} />
      <IconButton label="Download" icon={Download} onClick={downloadText} />
    </>
  );
}

/** The way out of an embedded view. */
export function OpenInFull() {
  const open = () =>
    attempt(async () =>
      window.open(
        page.value?.lesson ? location.pathname + location.hash : await currentLink(),
        "_blank",
        "noopener",
      ),
    );
  return <IconButton label="Open in Symscope" icon={ExternalLink} onClick={open} />;
}
