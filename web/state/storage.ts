// Versioned records in localStorage. If that is blocked or full, they last until the page closes.

import { notify } from "./notices.js";

const PREFIX = "symscope.";
const VERSION = 1;

const unsaved = new Map<string, object>();

/** Null if the record is missing, damaged or of another version. The caller checks its shape. */
export function readRecord<T extends object>(key: string): Partial<T> | null {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return record?.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

export function writeRecord(key: string, record: object): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...record, version: VERSION }));
    unsaved.delete(key);
  } catch {
    if (!unsaved.has(key)) {
      notify({
        tone: "problem",
        text: "This browser's storage is blocked or full, so your work will not survive a reload. Download it or copy a link to keep it.",
      });
    }
    unsaved.set(key, record);
  }
}

export function removeRecord(key: string): void {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

export function recordKeys(): string[] {
  return [...new Set([...unsaved.keys(), ...storedKeys()])];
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
