import {
  CircleCheck,
  CodeXml,
  FileText,
  FlaskConical,
  GraduationCap,
  Link,
  type LucideIcon,
  TriangleAlert,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { SAFE_LINK_LENGTH } from "../../wasm/src/shared/index.js";
import { makeLesson } from "../lessons/make-lesson.js";
import { startRewrite } from "../rewrites/commands.js";
import { options } from "../state/document.js";
import { checked } from "../state/results.js";
import { embedded } from "../state/view.js";
import { Dialog } from "../ui/dialog.js";
import { Prose } from "../ui/prose.js";
import { count, formatNumber, messageOf } from "../ui/words.js";
import { copy } from "./clipboard.js";
import { downloadText } from "./files.js";
import { asLitTest, DEFINITIONS_FILE, type LitTest } from "./lit-test.js";
import { asMarkdown } from "./markdown.js";

/** A text field takes seconds to lay out megabytes. The whole text shows only to be copied by hand. */
const MAX_SHOWN = 100_000;

type Written = Pick<LitTest, "text"> & Partial<LitTest>;

interface Outcome extends Partial<Written> {
  ok: boolean;
  message: string;
}

async function outcomeOf(
  what: string,
  written: Promise<Written>,
  copied: Promise<boolean>,
): Promise<Outcome> {
  try {
    const [ready, ok] = await Promise.all([written, copied]);
    const message = ok
      ? `${what} copied`
      : "The browser keeps the clipboard closed. Copy this by hand";
    return { ...ready, ok, message: `${message} · ${count(ready.text.length, "character")}` };
  } catch (error) {
    return { ok: false, message: messageOf(error) };
  }
}

interface Props {
  link: Promise<string>;
  copied: Promise<boolean>;
  onReduced(): void;
}

export function ShareDialog({ link, copied, onReduced }: Props) {
  const [outcome, setOutcome] = useState<Outcome>();
  /** Infinite if there is no link. */
  const [length, setLength] = useState(0);
  const theLink = async () => ({ text: await link });
  const asIframe = async () => ({
    text: `<iframe src="${(await link).replace("#", "?embed#")}" title="Symscope" width="100%" height="480"></iframe>`,
  });
  useEffect(() => {
    void outcomeOf("Link", theLink(), copied).then((first) => {
      setOutcome(first);
      setLength(first.text?.length ?? Infinity);
    });
  }, [link]);
  const way = (label: string, Icon: LucideIcon, what: string, write: () => Promise<Written>) => {
    const run = (): void => {
      const written = write();
      void outcomeOf(what, written, copy(written.then(({ text }) => text))).then(setOutcome);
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
          The link holds the source, definitions, options and view. Nothing is uploaded.
        </p>
        <div class="ways">
          {way("Copy link", Link, "Link", theLink)}
          {way("Copy as Markdown", FileText, "Markdown", async () => ({
            text: await asMarkdown(await link.catch(() => null)),
          }))}
          {way("Copy as lit test", FlaskConical, "Lit test", asLitTest)}
          {way("Copy as iframe", CodeXml, "Iframe", asIframe)}
          {!embedded && (
            <button type="button" class="button" onClick={makeLesson}>
              <GraduationCap />
              Make a lesson from this
            </button>
          )}
        </div>
        {outcome?.text !== undefined && (
          <textarea
            readOnly
            rows={5}
            aria-label="Copied text"
            value={outcome.ok && outcome.text.length > MAX_SHOWN ? "" : outcome.text}
            placeholder="Too long to show here"
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        <p class={outcome?.ok ? "copied good" : "copied warning"} role="status">
          {outcome && (outcome.ok ? <CircleCheck /> : <TriangleAlert />)}
          {outcome?.message}
        </p>
        {outcome?.needs ? (
          <Needs {...outcome} />
        ) : (
          length > SAFE_LINK_LENGTH && <LongLink exists={length < Infinity} onReduced={onReduced} />
        )}
      </div>
    </Dialog>
  );
}

function Needs({ needs = [], needsDefinitions }: Partial<LitTest>) {
  if (needs.length === 0) return null;
  return (
    <div class="callout">
      <ul aria-label="What the test needs">
        {needs.map((need) => (
          <li key={need}>
            <Prose text={need} />
          </li>
        ))}
      </ul>
      {needsDefinitions && (
        <button
          type="button"
          class="button"
          onClick={() => downloadText("definitions", DEFINITIONS_FILE)}
        >
          Download {DEFINITIONS_FILE}
        </button>
      )}
    </div>
  );
}

function LongLink({ exists, onReduced }: { exists: boolean; onReduced(): void }) {
  const hasError = checked.value?.report.ok === false;
  return (
    <div class="callout">
      <p>
        {exists
          ? `Chat and mail programs may cut off a link of over ${formatNumber(SAFE_LINK_LENGTH)} characters. `
          : "Send the file instead, or make it smaller. "}
        {hasError
          ? "Symscope can shrink the source to what its first error needs."
          : "With no error to keep, the most that can go is dead symbols."}
      </p>
      <button type="button" class="button" onClick={() => downloadText("source")}>
        Download the file
      </button>
      {!exists && options.value.definitions && (
        <button type="button" class="button" onClick={() => downloadText("definitions")}>
          Download the definitions
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={() => startRewrite(hasError ? "reduce" : "dce", onReduced)}
      >
        Reduce first
      </button>
    </div>
  );
}
