import { CircleCheck, CodeXml, Link, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SAFE_LINK_LENGTH } from "../../wasm/src/shared/index.js";
import { copy } from "../sharing/clipboard.js";
import { Dialog } from "../ui/dialog.js";
import { count, formatNumber, messageOf } from "../ui/words.js";

export interface Props {
  title: string;
  about: string;
  /** The label of the box that adds the work, or the solutions. */
  extra: string;
  link(withExtra: boolean): Promise<string>;
  /** The link without the extra, which the click that opened the dialog has copied. */
  first: { link: Promise<string>; copied: Promise<boolean> };
  warning?(withExtra: boolean): string | undefined;
  children?: ComponentChildren;
}

interface Outcome {
  ok: boolean;
  message: string;
  text?: string;
}

function asIframe(link: string): string {
  const source = link.replace("#", "?embed#");
  return `<iframe src="${source}" title="Symscope lesson" width="100%" height="640" allow="clipboard-write"></iframe>`;
}

export function LessonShareDialog({ title, about, extra, link, first, warning, children }: Props) {
  const [withExtra, setWithExtra] = useState(false);
  const [outcome, setOutcome] = useState<Outcome & { isLink?: boolean }>();
  const latest = useRef<Promise<string>>(null);
  const show = async (what: string, written: Promise<string>, copied = copy(written)) => {
    latest.current = written;
    setOutcome(undefined);
    const next = await Promise.all([written, copied]).then(
      ([text, ok]) => {
        const message = ok
          ? `${what} copied`
          : "The browser keeps the clipboard closed. Copy this by hand";
        return {
          ok,
          text,
          isLink: what === "Link",
          message: `${message} · ${count(text.length, "character")}`,
        };
      },
      (error) => ({ ok: false, message: messageOf(error) }),
    );
    if (latest.current === written) setOutcome(next);
  };
  useEffect(() => void show("Link", first.link, first.copied), [first]);
  const choose = (checked: boolean): void => {
    setWithExtra(checked);
    void show("Link", link(checked));
  };
  const caution = warning?.(withExtra);
  return (
    <Dialog title={title}>
      <div class="dialog-body">
        <p class="muted">{about} Nothing is uploaded.</p>
        <label class="check">
          <input
            type="checkbox"
            checked={withExtra}
            onChange={(event) => choose(event.currentTarget.checked)}
          />
          {extra}
        </label>
        {caution && <p class="callout">{caution}</p>}
        <div class="ways">
          <button type="button" class="button" onClick={() => show("Link", link(withExtra))}>
            <Link />
            Copy link
          </button>
          <button
            type="button"
            class="button"
            onClick={() => show("Iframe", link(withExtra).then(asIframe))}
          >
            <CodeXml />
            Copy as iframe
          </button>
          {children}
        </div>
        <textarea
          readOnly
          rows={4}
          aria-label="Copied text"
          value={outcome?.text ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class={outcome?.ok ? "copied good" : "copied warning"} role="status">
          {outcome && (outcome.ok ? <CircleCheck /> : <TriangleAlert />)}
          {outcome?.message}
        </p>
        {outcome?.isLink && (outcome.text?.length ?? 0) > SAFE_LINK_LENGTH && (
          <p class="muted">
            Chat and mail programs may cut off a link of over {formatNumber(SAFE_LINK_LENGTH)}{" "}
            characters. A web page or a text file keeps it whole.
          </p>
        )}
      </div>
    </Dialog>
  );
}
