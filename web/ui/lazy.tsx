// Code that is fetched when it is first wanted, and again if that fails.

import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Notice, notify } from "../state/notices.js";
import { Dialog } from "./dialog.js";

const FAILED = "This part of the page could not be loaded. Is the network down?";

type Load<Props> = () => Promise<FunctionComponent<Props>>;
type Frame = (failure: ComponentChildren) => ComponentChildren;

/** Some browsers remember a failed import until the page is reloaded, and a new release has other files. */
function remedies(failures: number, retry: () => void): NonNullable<Notice["action"]>[] {
  const again = { label: "Try again", run: retry };
  return failures > 1
    ? [again, { label: "Reload the page", run: () => location.reload() }]
    : [again];
}

export function lazy<Props extends object>(
  load: Load<Props>,
  frame: Frame = (failure) => failure,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const [failures, setFailures] = useState(0);
    const fetchCode = async (): Promise<void> => {
      try {
        loaded.value = await load();
      } catch {
        setFailures((count) => count + 1);
      }
    };
    useEffect(() => void fetchCode(), []);
    const Component = loaded.value;
    if (Component) return <Component {...props} />;
    if (failures === 0) return null;
    return frame(
      <div class="empty retry" role="alert">
        <p>{FAILED}</p>
        {remedies(failures, fetchCode).map(({ label, run }) => (
          <button key={label} type="button" class="button" onClick={run}>
            {label}
          </button>
        ))}
      </div>,
    );
  };
}

export function lazyDialog<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  return lazy(load, (failure) => <Dialog title="Not loaded">{failure}</Dialog>);
}

/** For code with no place of its own on the screen. */
export async function loadOrOfferRetry(what: string, load: () => Promise<void>, failures = 0) {
  try {
    await load();
  } catch {
    notify({
      tone: "problem",
      text: `${what} could not be loaded. Is the network down?`,
      action: remedies(failures + 1, () => loadOrOfferRetry(what, load, failures + 1)).at(-1),
    });
  }
}
