// Keeps the engine's results in step with the document. Diagnostics come first; the analysis follows.

import { computed, effect, signal } from "@preact/signals";
import type { AnchoredOptions, Report } from "../../wasm/src/api/index.js";
import { ask, engineFailure } from "../engine/client.js";
import type { PageAnalysis } from "../engine/page-engine.js";
import { noteSplitMarker, openings, options, texts } from "./document.js";

/** Past this size the analysis waits for a pause in typing, since taking it in occupies the main thread. */
const LARGE_SOURCE = 30_000;
const PAUSE_MS = 250;

export interface Question {
  source: string;
  options: AnchoredOptions;
  /** The options as the user has them. `options` drops an anchor that names no table. */
  asked: AnchoredOptions;
  /** Counts the documents that have been opened. */
  opening: number;
}

/** The offsets and indices of a result mean something only beside the text that gave it. */
export interface Snapshot extends Question {
  analysis: PageAnalysis;
}

export const checked = signal<(Question & { report: Report }) | null>(null);
export const snapshot = signal<Snapshot | null>(null);

export const isLog = computed(() => snapshot.value?.analysis.steps !== undefined);

const retries = signal(0);
const latest = computed(
  (): Question => ({
    source: texts.source.value,
    options: options.value,
    asked: options.value,
    opening: openings.value,
  }),
);
let pause: ReturnType<typeof setTimeout> | undefined;

export function isCurrent(question: Question): boolean {
  const now = latest.value;
  return (
    question.opening === now.opening &&
    question.asked === now.asked &&
    question.source === now.source
  );
}

export function retry(): void {
  retries.value++;
}

export function startChecking(): void {
  effect(() => {
    retries.value;
    clearTimeout(pause);
    void check(latest.value);
  });
}

async function check(question: Question): Promise<void> {
  const report = await ask("check", "check", question.source, question.options);
  if (!isCurrent(question)) return;
  if (!report) return forget();
  noteSplitMarker(report.wantsSplit);
  // That may have changed the options, and so asked again.
  if (!isCurrent(question)) return;
  engineFailure.value = null;
  checked.value = { ...question, report };
  pause = setTimeout(() => analyze(question), question.source.length > LARGE_SOURCE ? PAUSE_MS : 0);
}

async function analyze(question: Question): Promise<void> {
  const analysis = await ask("analyze", "analyze", question.source, question.options);
  if (!analysis || !isCurrent(question)) return;
  const anchor = analysis.anchorMissing ? undefined : question.options.anchor;
  snapshot.value = { ...question, options: { ...question.options, anchor }, analysis };
}

/** A verdict on an earlier text must not pass for one on a text that the engine failed on. */
function forget(): void {
  if (engineFailure.peek() !== null) checked.value = null;
}
