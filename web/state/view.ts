// Which parts of the page are showing.

import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Camera, StepKey, View } from "../../wasm/src/shared/index.js";
import type { Input } from "./document.js";
import { readRecord, writeRecord } from "./storage.js";

/** Links store these names. */
export const PANELS = ["graph", "symbols", "trace", "lookups", "generic"] as const;
export type Panel = (typeof PANELS)[number];

export const panel = signal<Panel>("graph");
export const activeInput = signal<Input>("source");

/** The step that the trace of the whole module is at. Null while it is of the op at the cursor. */
export const tracedStep = signal<StepKey | null>(null);

export const showCallsOnly = signal(false);
export const foldedTables = signal<ReadonlySet<string>>(new Set());
/** Undefined until the graph has been drawn, unless a link has told where to look. */
export const camera = signal<Camera | undefined>(undefined);

/** The view that the document was opened with. The editors take the cursor and the selection from it. */
export const openedView = signal<View>({});

/** A narrow screen shows one of the columns at a time. */
export const column = signal<"lesson" | "editor" | "panel">("editor");
export const narrow = mediaSignal("(max-width: 820px)");

export { embedded } from "./embedding.js";

/** The open modal dialog. */
export const dialog = signal<ComponentChild>(null);

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
const chosenTheme = signal(readRecord<{ theme: string }>("theme")?.theme);

export function isDark(): boolean {
  return chosenTheme.value ? chosenTheme.value === "dark" : prefersDark.value;
}

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const dark = !isDark();
  const name = dark ? "dark" : "light";
  chosenTheme.value = dark === prefersDark.value ? undefined : name;
  writeRecord("theme", { theme: chosenTheme.value });
}

export function startTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  });
}

export function showPanel(name: Panel): void {
  panel.value = name;
  column.value = "panel";
}

export function showInput(input: Input): void {
  activeInput.value = input;
  column.value = "editor";
}

/** What the panels show, for a link. */
export function panelsView(): View {
  return {
    panel: activeInput.value === "definitions" ? `${panel.value} definitions` : panel.value,
    step: tracedStep.value ?? undefined,
    callsOnly: showCallsOnly.value || undefined,
    folded: foldedTables.value.size > 0 ? [...foldedTables.value] : undefined,
    camera: panel.value === "graph" ? camera.value : undefined,
  };
}

/** A panel that this version does not know shows the graph. */
export function restoreView(view: View = {}): void {
  const words = view.panel?.split(" ") ?? [];
  batch(() => {
    openedView.value = view;
    panel.value = PANELS.find((known) => words.includes(known)) ?? "graph";
    activeInput.value = words.includes("definitions") ? "definitions" : "source";
    column.value =
      panel.value === "graph" || activeInput.value === "definitions" ? "editor" : "panel";
    tracedStep.value = view.step ?? null;
    showCallsOnly.value = view.callsOnly ?? false;
    foldedTables.value = new Set(view.folded);
    camera.value = view.camera;
  });
}

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
