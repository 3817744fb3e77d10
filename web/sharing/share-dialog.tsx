import {
  CircleCheck,
  CodeXml,
  FileText,
  FlaskConical,
  Link,
  type LucideIcon,
  TriangleAlert,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { startRewrite } from "../rewrites/commands.js";
import { checked } from "../state/results.js";
import { Dialog } from "../ui/dialog.js";
import { count, formatNumber, messageOf } from "../ui/words.js";
import { copy } from "./link.js";
import { asLitTest, asMarkdown } from "./reports.js";
import { share } from "./share.js";

/** Chat and mail programs start to cut links off about here. */
const SAFE_LENGTH = 2000;

interface Outcome {
  ok: boolean;
  message: string;
  text?: string;
}

async function outcomeOf(
  what: string,
  text: Promise<string>,
  copied: Promise<boolean>,
): Promise<Outcome> {
  try {
    const [ready, ok] = await Promise.all([text, copied]);
    const message = ok
      ? `${what} copied`
      : "The browser keeps the clipboard closed. Copy this by hand";
    return { ok, message: `${message} · ${count(ready.length, "character")}`, text: ready };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

export function ShareDialog({ link, copied }: { link: Promise<string>; copied: Promise<boolean> }) {
  const [outcome, setOutcome] = useState<Outcome>();
  const [length, setLength] = useState(0);
  useEffect(() => {
    void outcomeOf("Link", link, copied).then((first) => {
      setOutcome(first);
      setLength(first.text?.length ?? Infinity);
    });
  }, [link]);
  const way = (label: string, Icon: LucideIcon, what: string, write: () => Promise<string>) => {
    const run = (): void => {
      const text = write();
      void outcomeOf(what, text, copy(text)).then(setOutcome);
    };
    return (
      <button type="button" class="button" onClick={run}>
        <Icon />
        {label}
      </button>
    );
  };
  return (
    <Dialog title="Send this view">
      <div class="dialog-body">
        <p class="muted">
          The link holds the source, definitions, options and selection. Nothing is uploaded.
        </p>
        <div class="ways">
          {way("Copy link", Link, "Link", () => link)}
          {way("Copy as Markdown", FileText, "Markdown", async () =>
            asMarkdown(await link.catch(() => null)),
          )}
          {way("Copy as lit test", FlaskConical, "Lit test", asLitTest)}
          {way("Copy as iframe", CodeXml, "Iframe", async () => asIframe(await link))}
        </div>
        <textarea
          readOnly
          rows={5}
          aria-label="Copied text"
          value={outcome?.text ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class={outcome?.ok ? "copied good" : "copied warning"} role="status">
          {outcome && (outcome.ok ? <CircleCheck /> : <TriangleAlert />)}
          {outcome?.message}
        </p>
        {length > SAFE_LENGTH && <LongLink />}
      </div>
    </Dialog>
  );
}

function asIframe(link: string): string {
  return `<iframe src="${link.replace("#", "?embed#")}" title="Symscope" width="100%" height="480"></iframe>`;
}

function LongLink() {
  const hasError = checked.value?.report.ok === false;
  return (
    <p class="callout">
      <span>
        Chat and mail programs may cut off a link of over {formatNumber(SAFE_LENGTH)} characters.{" "}
        {hasError
          ? "Symscope can shrink the source to what its first error needs."
          : "With no error to keep, the most that can go is dead symbols."}
      </span>
      <button
        type="button"
        class="button"
        onClick={() => startRewrite(hasError ? "reduce" : "dce", share)}
      >
        Reduce first
      </button>
    </p>
  );
}
