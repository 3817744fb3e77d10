// Which parts of the page are showing.

import { effect, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Input } from "./document.js";
import { readRecord, writeRecord } from "./storage.js";

/** Links store these names. */
export const PANELS = ["graph", "symbols", "trace", "lookups"] as const;
export type Panel = (typeof PANELS)[number];

export const panel = signal<Panel>("graph");
export const activeInput = signal<Input>("source");

/** A narrow screen shows one of the columns at a time. */
export const column = signal<"lesson" | "editor" | "panel">("editor");
export const narrow = mediaSignal("(max-width: 820px)");

export const embedded = new URLSearchParams(location.search).has("embed");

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

/** What is showing, for a link: the panel's name, followed by " definitions" if that tab is open. */
export function viewName(): string {
  return activeInput.value === "definitions" ? `${panel.value} definitions` : panel.value;
}

/** A name that this version does not know shows the graph. */
export function restoreView(name = ""): void {
  const words = name.split(" ");
  panel.value = PANELS.find((known) => words.includes(known)) ?? "graph";
  activeInput.value = words.includes("definitions") ? "definitions" : "source";
  column.value =
    panel.value === "graph" || activeInput.value === "definitions" ? "editor" : "panel";
}

function mediaSignal(query: string): { readonly value: boolean } {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}
