// Saves each edit to the draft of the open page, and never over what another tab has saved.

import { effect, untracked } from "@preact/signals";
import {
  currentWork,
  fileNames,
  lessonFile,
  openings,
  options,
  settings,
  texts,
} from "./document.js";
import {
  type Draft,
  draftHref,
  hasUnsavedDraft,
  isUnsaved,
  newDraftId,
  storedTime,
  writeDraft,
} from "./drafts.js";
import { notify } from "./notices.js";
import { page } from "./page.js";
import { embedded } from "./view.js";

const SAVE_DELAY_MS = 300;

/** The edited work, until it is written. It needs nothing of the page, which may have moved on by then. */
let waiting: Omit<Draft, "saved"> | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
/** For each draft, the time of the stored version that this tab's text comes from. */
const basedOn = new Map<string, number | undefined>();
/** Carries the id of a draft that two tabs have edited. It works even when storage is full. */
let conflicts: BroadcastChannel | undefined;

/** Call it before the router starts, so that a draft is saved before an address reads it. */
export function startAutosave(): void {
  addEventListener("hashchange", saveNow);
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("beforeunload", (event) => {
    saveNow();
    if (hasUnsavedDraft()) event.preventDefault();
  });
  listenToOtherTabs();
  let before = observe();
  effect(() => {
    const now = observe();
    untracked(() => {
      if (now.opening !== before.opening) noteOpening();
      else if (isEdit(before, now)) noteEdit();
    });
    before = now;
  });
}

export function saveNow(): void {
  clearTimeout(timer);
  if (!waiting) return;
  const draft = hasMovedOn(waiting.id) ? divert(waiting) : waiting;
  waiting = null;
  const saved = Date.now();
  if (writeDraft({ ...draft, saved })) basedOn.set(draft.id, saved);
}

/** For when room has been made in the storage. */
export function retrySave(): void {
  const id = page.value?.draft;
  if (id && isUnsaved(id)) noteEdit();
  saveNow();
}

function observe() {
  return {
    opening: openings.value,
    content: [texts.source.value, texts.definitions.value, fileNames.value, lessonFile.value],
    settings: settings.value,
    options: options.value,
  };
}

function isEdit(before: ReturnType<typeof observe>, now: typeof before): boolean {
  if (now.content.some((part, index) => part !== before.content[index])) return true;
  // Trying out the options of a link or an example is no reason for a new draft.
  if (page.value?.draft === null || now.settings === before.settings) return false;
  return JSON.stringify(now.options) !== JSON.stringify(before.options);
}

function noteOpening(): void {
  saveNow();
  const id = page.value?.draft;
  if (id && !isUnsaved(id)) basedOn.set(id, storedTime(id));
}

function noteEdit(): void {
  // Back leads from the new draft to what it was made from.
  if (page.value?.draft === null)
    moveTo(newDraftId(), `${page.value.title}, edited`, embedded ? "replaceState" : "pushState");
  if (!page.value?.draft) return;
  waiting = { ...currentWork(), id: page.value.draft, title: page.value.title };
  clearTimeout(timer);
  timer = setTimeout(saveNow, SAVE_DELAY_MS);
}

/** Moves to another draft without reopening the document. */
function moveTo(draft: string, title: string, how: "pushState" | "replaceState" | null): void {
  page.value = { ...page.value, title, draft, address: draftHref(draft) };
  if (how) history[how](null, "", draftHref(draft));
}

/** Whether another tab has saved the draft since this one read it. */
function hasMovedOn(id: string): boolean {
  const time = storedTime(id);
  return time !== undefined && time !== basedOn.get(id);
}

/** The other tab keeps the draft, and this one goes on in a copy. From then on they do not meet. */
function divert<Edited extends { id: string; title: string }>(edited: Edited): Edited {
  const copy = { ...edited, id: newDraftId(), title: `${edited.title} (copy)` };
  if (page.value?.draft === edited.id) {
    const isLeaving = (location.hash || "#") !== page.value.address;
    moveTo(copy.id, copy.title, isLeaving ? null : "replaceState");
  }
  notify({
    tone: "news",
    text: `Another tab has changed “${edited.title}”, so your edits here go to a copy. Both are ${embedded ? "kept in this browser" : "under Drafts"}.`,
  });
  conflicts?.postMessage(edited.id);
  return copy;
}

function listenToOtherTabs(): void {
  try {
    conflicts = new BroadcastChannel("symscope.conflicts");
  } catch {
    // A browser that refuses this blocks the storage too, and then tabs share nothing.
    return;
  }
  conflicts.onmessage = ({ data }) => {
    if (data !== page.value?.draft) return;
    notify({
      tone: "news",
      text: "Another tab was editing this draft too. It goes on in a copy, and your text here is untouched.",
      until: openings,
    });
  };
}
