// Versioned records in localStorage. If that is blocked or full, they last until the page closes.

import { computed, signal } from "@preact/signals";
import { embedded } from "./embedding.js";
import { type Notice, notify } from "./notices.js";

const PREFIX = "symscope.";
const VERSION = 1;

const IN_PAGE: Notice = {
  tone: "problem",
  text: "This browser's storage is blocked or full, so your work will not survive a reload. Download it, copy a link, or delete some drafts.",
};
/** Browsers commonly deny storage to another site's frame, so it is said once, and as no alarm. */
const IN_FRAME: Notice = {
  tone: "news",
  text: "This frame cannot keep your work over a reload. “Open in Symscope” takes it along.",
};

const unsaved = signal<ReadonlyMap<string, object>>(new Map());

/** The records that the storage refused. */
export const unsavedKeys = computed(() => [...unsaved.value.keys()]);
const isAllSaved = computed(() => unsaved.value.size === 0);

/** Null if the record is missing, damaged or of another version. The caller checks its shape. */
export function readRecord<T extends object>(key: string): Partial<T> | null {
  return (unsaved.peek().get(key) as T | undefined) ?? readStored(key);
}

/** What other tabs see of a record. */
export function readStored<T extends object>(key: string): Partial<T> | null {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return record?.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

/** Whether it reached the storage. */
export function writeRecord(key: string, record: object): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...record, version: VERSION }));
    forgetUnsaved(key);
    return true;
  } catch {
    const isNews = embedded ? isAllSaved.peek() : !unsaved.peek().has(key);
    unsaved.value = new Map(unsaved.peek()).set(key, record);
    if (isNews) notify({ ...(embedded ? IN_FRAME : IN_PAGE), until: isAllSaved });
    return false;
  }
}

export function removeRecord(key: string): void {
  forgetUnsaved(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

function forgetUnsaved(key: string): void {
  const rest = new Map(unsaved.peek());
  if (rest.delete(key)) unsaved.value = rest;
}

export function recordKeys(): string[] {
  return [...new Set([...unsaved.peek().keys(), ...storedKeys()])];
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
