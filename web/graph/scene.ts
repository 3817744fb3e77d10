// Keeps a laid-out graph in step with the analysis. The last scene stays up until the next is ready.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Analysis } from "../../wasm/src/api/index.js";
import { buildGraph, type Graph } from "../../wasm/src/shared/index.js";
import { ask } from "../engine/client.js";
import { SupervisedWorker } from "../engine/supervised-worker.js";
import { type Snapshot, snapshot } from "../state/results.js";
import {
  analyzedCursor,
  chunkAtCursor,
  following,
  type Selection,
  selection,
} from "../state/selection.js";
import { foldedTables, showCallsOnly } from "../state/view.js";
import { graphAroundFragment, markChanges } from "../timeline/marked-graph.js";
import { stepOfChunk } from "../timeline/steps.js";
import { messageOf } from "../ui/words.js";
import type { Layout, Size } from "./geometry.js";
import { planOf } from "./layout/plan.js";
import {
  callsIn,
  firstProblem,
  isLarge,
  type Neighbourhood,
  neighbourhood,
  type Part,
  partOfChunk,
  symbolAround,
} from "./scope.js";

const LAYOUT_SECONDS = 30;

/** What a graph is drawn from. */
interface Brief {
  snapshot: Snapshot;
  chunk: number;
  /** All of the chunk. */
  part: Part;
  /** What is drawn instead, if the chunk is large. */
  near: Neighbourhood | null;
  callsOnly: boolean;
}

export interface Scene extends Brief {
  graph: Graph;
  layout: Layout;
  /** Changes when the graph is of something else, as opposed to the same thing after an edit. */
  subject: string;
}

export const scene = signal<Scene | null>(null);
export const layoutFailure = signal<string | null>(null);
/** The size that the layout aims at. Null until the pane has been measured. */
export const room = signal<Size | null>(null);

/** What must be in view: the selection, the symbol that the cursor is in, or the first error. */
export const focus = computed((): Selection | null => {
  if (!snapshot.value) return null;
  const { analysis, source } = snapshot.value;
  return (
    selection.value ??
    (following.value ? symbolAround(analysis, analyzedCursor.value.at) : null) ??
    firstProblem(analysis, source, chunkAtCursor.value)
  );
});

const chunkPart = computed(
  () => snapshot.value && partOfChunk(snapshot.value.analysis, chunkAtCursor.value),
);
const retries = signal(0);
const worker = new SupervisedWorker(ASSETS.layoutWorker);
let laidOut: { plan: string; layout: Promise<Layout> } | null = null;
let builds = 0;

export function retryLayout(): void {
  retries.value++;
}

export function toggleFold(analysis: Analysis, table: number): void {
  const folded = new Set(foldedTables.value);
  const key = tableKey(analysis, table);
  if (!folded.delete(key)) folded.add(key);
  foldedTables.value = folded;
}

/** Undoes whatever keeps a symbol or a use out of the graph. */
export function uncover(analysis: Analysis, { kind, index }: Selection): void {
  const folded = new Set(foldedTables.value);
  let table = (kind === "symbol" ? analysis.symbols : analysis.uses)[index]?.table ?? null;
  for (; table !== null; table = analysis.tables[table]?.parent ?? null)
    folded.delete(tableKey(analysis, table));
  if (folded.size < foldedTables.value.size) foldedTables.value = folded;
}

/** It outlasts an edit, and links store it. */
function tableKey({ tables, symbols }: Analysis, table: number): string {
  return symbols[tables[table]?.symbol ?? -1]?.spelling ?? String(table);
}

/** Runs for as long as the graph is showing. Returns the function that stops it. */
export function followAnalysis(): () => void {
  return effect(() => {
    retries.value;
    const [current, part, size] = [snapshot.value, chunkPart.value, room.value];
    if (!current || !part || !size) return;
    const [callsOnly, folded] = [showCallsOnly.value, foldedTables.value];
    const near = isLarge(current.analysis, part)
      ? neighbourhood(current.analysis, part, focus.value, callsOnly)
      : null;
    const brief = { snapshot: current, chunk: chunkAtCursor.value, part, near, callsOnly };
    untracked(() => void build(brief, folded, size));
  });
}

async function build(brief: Brief, foldedKeys: ReadonlySet<string>, size: Size): Promise<void> {
  const ticket = ++builds;
  const { analysis, opening } = brief.snapshot;
  const scope = brief.near ?? (brief.callsOnly ? await callsOf(brief) : brief.part);
  if (!scope || ticket !== builds) return;
  const folded = new Set(
    brief.part.tables.filter((table) => foldedKeys.has(tableKey(analysis, table))),
  );
  const graph = await withChanges(brief, buildGraph(analysis, { ...scope, folded }));
  const plan = planOf(graph, size);
  // The worker takes one graph at a time, and only the latest is worth its while.
  await laidOut?.layout.catch(() => null);
  if (ticket !== builds) return;
  const key = JSON.stringify(plan);
  if (laidOut?.plan !== key)
    laidOut = { plan: key, layout: worker.request(plan, LAYOUT_SECONDS) as Promise<Layout> };
  try {
    const layout = await laidOut.layout;
    if (ticket !== builds) return;
    const subject = `${opening} ${brief.chunk} ${brief.callsOnly} ${brief.near?.symbols}`;
    scene.value = { ...brief, graph, layout, subject };
    layoutFailure.value = null;
  } catch (error) {
    if (ticket !== builds) return;
    laidOut = null;
    layoutFailure.value = `The graph could not be laid out: ${messageOf(error)}.`;
  }
}

async function withChanges(brief: Brief, graph: Graph): Promise<Graph> {
  const { snapshot, chunk, part, near, callsOnly } = brief;
  const step = stepOfChunk(snapshot, chunk);
  if (!step) return graph;
  const isAround = step.dump === "fragment" && !near && !callsOnly;
  const around = isAround ? await graphAroundFragment(snapshot, step, part) : undefined;
  return around ?? markChanges(graph, snapshot.analysis, step.within, step.changes);
}

async function callsOf({ snapshot: { source, options }, part }: Brief): Promise<Part | undefined> {
  const calls = await ask("graph", "callGraph", source, options);
  return calls && callsIn(part, calls);
}
