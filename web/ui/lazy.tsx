// Code that is fetched when it is first wanted.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { notify } from "../state/notices.js";
import { messageOf } from "./words.js";

/** Runs a task that fetches code, and tells the user if it fails. */
export async function attempt(task: () => Promise<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    notify({ tone: "problem", text: messageOf(error) });
  }
}

export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      void attempt(async () => {
        loaded.value = await load();
      });
    }, []);
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}
