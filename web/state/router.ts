// The address decides what is open.

import { batch, effect, signal } from "@preact/signals";
import { linkCaveat } from "../../wasm/src/shared/index.js";
import { messageOf } from "../ui/words.js";
import { mainDraft, resolve } from "./addresses.js";
import { openDocument, openings } from "./document.js";
import { MAIN_DRAFT } from "./drafts.js";
import { type Notice, notify } from "./notices.js";
import { type Destination, page } from "./page.js";
import { clearSelection } from "./selection.js";
import { column, dialog, restoreView } from "./view.js";

const PLAYGROUND_KEY = "symscope.playground";

/** The work that was last open outside the lessons. */
export const playgroundAddress = signal("#");

let navigations = 0;

export async function startRouter(): Promise<void> {
  addEventListener("hashchange", followAddress);
  inSession((storage) => {
    playgroundAddress.value = storage.getItem(PLAYGROUND_KEY) ?? "#";
  });
  await followAddress();
  effect(() => {
    if (!page.value) return;
    const { title, address, draft, lesson } = page.value;
    document.title =
      draft === MAIN_DRAFT ? "Symscope: MLIR symbols, explained" : `${title} · Symscope`;
    if (lesson) return;
    playgroundAddress.value = address;
    inSession((storage) => storage.setItem(PLAYGROUND_KEY, address));
  });
}

/** Opens what the address names, anew if it is open already. */
async function followAddress(): Promise<void> {
  const navigation = ++navigations;
  const { hash } = location;
  let problem = linkCaveat(hash);
  let action: Notice["action"];
  const destination = await resolve(hash).catch((error) => {
    problem = messageOf(error);
    // This is how a failed import() shows: the lessons and the examples are fetched on first use.
    if (error instanceof TypeError) action = { label: "Try again", run: followAddress };
    return mainDraft();
  });
  if (navigation !== navigations) return;
  open(destination);
  if (problem) notify({ tone: "problem", text: problem, action, until: openings });
}

function open({ page: next, work, redirects }: Destination): void {
  if (redirects) history.replaceState(null, "", next.address);
  batch(() => {
    page.value = next;
    dialog.value = null;
    clearSelection();
    openDocument(work);
    restoreView(work.view);
    if (next.lesson || work.lessonFile !== undefined) column.value = "lesson";
  });
}

function inSession(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // Blocked or full: a reload in a lesson then forgets where the playground was.
  }
}
