import { notify } from "../state/notices.js";
import { messageOf } from "./words.js";

/** Runs a task, and tells the user if it fails. */
export async function attempt(task: () => Promise<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    notify({ tone: "problem", text: messageOf(error) });
  }
}
