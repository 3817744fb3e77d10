// Keeps a laid-out graph in step with the analysis. The last scene stays up until the next is ready.

import { effect, signal, untracked } from "@preact/signals";
import type { Analysis } from "../../wasm/src/api/index.js";
import { buildGraph, type Graph, type Scope } from "../../wasm/src/shared/index.js";
import { ask } from "../engine/client.js";
import { openings } from "../state/document.js";
import { type Snapshot, snapshot } from "../state/results.js";
import { type Selection, selection } from "../state/selection.js";
import { messageOf } from "../ui/words.js";
import { type Direction, type Layout, layOut, structureOf } from "./layout.js";
import { callsOnly, isLarge, neighbourhood } from "./scope.js";
import { fittingScale } from "./viewport.js";

const READABLE_SCALE = 0.9;
/** A graph turns only for a clear gain, so that it does not flip back and forth while one types. */
const TURNING_GAIN = 1.2;

export interface Scene {
  snapshot: Snapshot;
  graph: Graph;
  layout: Layout;
  /** Changes when the graph is of something else, as opposed to the same thing after an edit. */
  subject: string;
  /** For a neighbourhood, how many neighbours are not drawn. Null for a whole graph. */
  left: number | null;
}

export const scene = signal<Scene | null>(null);
export const layoutFailure = signal<string | null>(null);
export const showCallsOnly = signal(false);

/** Holds the results of `tableKey`, which outlast an edit. */
const foldedTables = signal<ReadonlySet<string>>(new Set());

let laidOut: { structure: string; layout: Promise<Layout> } | null = null;
let direction: Direction = "LR";
let builds = 0;

export function toggleFold(analysis: Analysis, table: number): void {
  const folded = new Set(foldedTables.value);
  const key = tableKey(analysis, table);
  if (!folded.delete(key)) folded.add(key);
  foldedTables.value = folded;
}

function tableKey({ tables, symbols }: Analysis, table: number): string {
  return JSON.stringify(symbols[tables[table]?.symbol ?? -1]?.path ?? table);
}

/** Runs for as long as the graph is showing. Returns the function that stops it. */
export function followAnalysis(): () => void {
  return effect(() => {
    const current = snapshot.value;
    if (!current) return;
    const centre = isLarge(current.analysis) ? selection.value : null;
    const [calls, folded] = [showCallsOnly.value, foldedTables.value];
    untracked(() => void build(current, centre, calls, folded));
  });
}

async function build(
  current: Snapshot,
  centre: Selection | null,
  calls: boolean,
  foldedKeys: ReadonlySet<string>,
): Promise<void> {
  const ticket = ++builds;
  const { analysis } = current;
  const near = isLarge(analysis) ? neighbourhood(analysis, centre, calls) : null;
  const scope = near ?? (calls ? await callScope(current) : {});
  if (!scope || ticket !== builds) return;
  const folded = new Set(
    [...analysis.tables.keys()].filter((table) => foldedKeys.has(tableKey(analysis, table))),
  );
  const graph = buildGraph(analysis, { ...scope, folded });
  const structure = structureOf(graph);
  // Graphviz takes one graph at a time, and only the latest is worth its while.
  await laidOut?.layout.catch(() => null);
  if (ticket !== builds) return;
  if (laidOut?.structure !== structure) laidOut = { structure, layout: layOutToFit(graph) };
  try {
    const layout = await laidOut.layout;
    if (ticket !== builds) return;
    const subject = `${current.opening} ${calls} ${near?.symbols}`;
    scene.value = { snapshot: current, graph, layout, subject, left: near?.left ?? null };
    layoutFailure.value = null;
  } catch (error) {
    if (ticket !== builds) return;
    laidOut = null;
    layoutFailure.value = `The graph could not be laid out: ${messageOf(error)}.`;
  }
}

/** A graph that comes out too small to read is tried in the other direction too. */
async function layOutToFit(graph: Graph): Promise<Layout> {
  const layout = await layOut(graph, direction);
  const scale = fittingScale(layout.bounds);
  if (scale >= READABLE_SCALE) return layout;
  const other = direction === "LR" ? "TB" : "LR";
  const turned = await layOut(graph, other);
  if (fittingScale(turned.bounds) < scale * TURNING_GAIN) return layout;
  direction = other;
  return turned;
}

async function callScope({ source, options }: Snapshot): Promise<Scope | undefined> {
  const calls = await ask("graph", "callGraph", source, options);
  return calls && callsOnly(calls);
}

// Each document starts unfolded, and from left to right.
effect(() => {
  openings.value;
  direction = "LR";
  foldedTables.value = new Set();
});
