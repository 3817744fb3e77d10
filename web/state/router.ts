// The address decides what is open, and edits are saved to the draft that belongs to it.

import { batch, effect, signal, untracked } from "@preact/signals";
import type { Lesson } from "../../wasm/src/shared/index.js";
import { decodeLink, type SharedState } from "../../wasm/src/shared/index.js";
import welcome from "../content/examples/welcome.mlir";
import { selectWhenAnalyzed } from "../editor/actions.js";
import { messageOf } from "../ui/words.js";
import { currentDocument, openDocument, settings, texts } from "./document.js";
import { lessonDraftId, MAIN_DRAFT, newDraftId, readDraft, writeDraft } from "./drafts.js";
import { dismiss, type Notice, notify } from "./notices.js";
import { clearSelection } from "./selection.js";
import { column, dialog, embedded, restoreView } from "./view.js";

const SAVE_DELAY_MS = 300;

export interface Page {
  title: string;
  /** Where edits go. Null for a link or an example, whose first edit makes a new draft. */
  draft: string | null;
  lesson?: Lesson;
}

interface Destination {
  page: Page;
  state: SharedState;
}

/** Null until the first address has been read. */
export const page = signal<Page | null>(null);

/** The draft's time of saving when this tab last read or wrote it. */
let lastSaved: number | undefined;
/** The document as it was opened or last saved. */
let clean: { source: string; definitions: string; settings: object } | null = null;
let saveTimer: ReturnType<typeof setTimeout> | undefined;
let navigations = 0;
let failure: Notice | null = null;

export async function startRouter(): Promise<void> {
  addEventListener("hashchange", follow);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  await follow();
  effect(() => {
    const edited = isEdited();
    clearTimeout(saveTimer);
    if (!edited) return;
    if (page.peek()?.draft === null) untracked(fork);
    saveTimer = setTimeout(save, SAVE_DELAY_MS);
  });
}

export function draftHref(id: string): string {
  return id === MAIN_DRAFT ? "#" : `#draft/${id}`;
}

export function openAsNewDraft(title: string, state: SharedState): void {
  const id = newDraftId();
  writeDraft({ ...state, id, title, saved: Date.now() });
  location.hash = draftHref(id);
}

async function follow(): Promise<void> {
  const navigation = ++navigations;
  if (failure) dismiss(failure);
  save();
  let destination: Destination;
  try {
    destination = await resolve(location.hash);
  } catch (error) {
    failure = { tone: "problem", text: messageOf(error) };
    notify(failure);
    destination = mainDraft();
  }
  if (navigation === navigations) open(destination);
}

function open({ page: next, state }: Destination): void {
  save();
  lastSaved = next.draft === null ? undefined : readDraft(next.draft)?.saved;
  batch(() => {
    page.value = next;
    dialog.value = null;
    clearSelection();
    openDocument(state);
    markClean();
    restoreView(state.view?.panel);
    if (next.lesson) column.value = "lesson";
  });
  selectWhenAnalyzed(state.view?.symbol);
  document.title =
    next.draft === MAIN_DRAFT ? "Symscope: MLIR symbols, explained" : `${next.title} · Symscope`;
}

async function resolve(hash: string): Promise<Destination> {
  if (hash === "") return mainDraft();
  const [, kind, id = ""] = /^#(draft|example|lesson)(?:\/(.*))?$/.exec(hash) ?? [];
  if (kind === "draft") return savedDraft(id);
  if (kind === "example") return example(id);
  if (kind === "lesson") return lesson(id);
  return { page: { title: "Linked source", draft: null }, state: await decodeLink(hash) };
}

function mainDraft(): Destination {
  return {
    page: { title: "Your draft", draft: MAIN_DRAFT },
    state: readDraft(MAIN_DRAFT) ?? { source: welcome, options: {} },
  };
}

function savedDraft(id: string): Destination {
  const draft = readDraft(id);
  if (!draft)
    throw new Error(
      "This address names a draft that is not in this browser. To send your work to someone, copy a link to it.",
    );
  return { page: { title: draft.title, draft: id }, state: draft };
}

async function example(id: string): Promise<Destination> {
  const found = (await import("content:examples")).default.find((entry) => entry.id === id);
  if (!found) throw new Error(`There is no example named "${id}".`);
  return { page: { title: found.title, draft: null }, state: found.start };
}

/** A lesson is found by its id or its number. With neither, the learner resumes. */
async function lesson(id: string): Promise<Destination> {
  const found = (await import("../lessons/progress.js")).findLesson(id);
  if (!found) throw new Error(`There is no lesson named "${id}".`);
  if (id === "") history.replaceState(null, "", `#lesson/${found.id}`);
  const draft = lessonDraftId(found.id);
  return {
    page: { title: found.title, draft, lesson: found },
    state: { ...(readDraft(draft) ?? found.start), view: found.start.view },
  };
}

function markClean(): void {
  clean = {
    source: texts.source.peek(),
    definitions: texts.definitions.peek(),
    settings: settings.peek(),
  };
}

/** Trying out the options of a link or an example is no reason for a new draft. */
function isEdited(): boolean {
  const changes = [
    texts.source.value !== clean?.source,
    texts.definitions.value !== clean?.definitions,
    settings.value !== clean?.settings && page.peek()?.draft !== null,
  ];
  return clean !== null && changes.includes(true);
}

/** Moves to a new draft without reopening the document. Back leads to what it was made from. */
function fork(): void {
  const draft = newDraftId();
  page.value = { title: `${page.value?.title}, edited`, draft };
  lastSaved = undefined;
  history[embedded ? "replaceState" : "pushState"](null, "", draftHref(draft));
}

function save(): void {
  if (!page.value?.draft || !isEdited()) return;
  const stored = readDraft(page.value.draft);
  if (stored && stored.saved !== lastSaved) {
    // Another tab has written this draft since: its version is set aside, not overwritten.
    writeDraft({ ...stored, id: newDraftId(), title: `${stored.title}, from another tab` });
  }
  lastSaved = Date.now();
  writeDraft({
    ...currentDocument(),
    id: page.value.draft,
    title: page.value.title,
    saved: lastSaved,
  });
  markClean();
}
