// Asks Graphviz where things go. It is given sizes alone, so no text of the user's ever reaches it,
// and a change of colour or liveness needs no new layout.

import type { Graph, Item } from "../../wasm/src/shared/index.js";
import { type Attributes, writeDot } from "../../wasm/src/shared/index.js";
import { SupervisedWorker } from "../engine/supervised-worker.js";
import { truncate } from "../ui/words.js";

const LAYOUT_SECONDS = 30;
const POINTS_PER_INCH = 72;
const MAX_LABEL = 30;
/** Labels are monospaced, so their widths need no measuring. These match graph.css. */
export const TITLE_ADVANCE = 7.8;
const DETAIL_ADVANCE = 6.3;
const NODE_HEIGHT = 42;
const NODE_PADDING = 40;
/** Widths go up in steps, so that most keystrokes in a name leave the layout alone. */
const WIDTH_STEP = 16;
/** A box's label only reserves room for the header. It is set in Courier, whose advance is 0.6 of its size. */
const HEADER_FONT_SIZE = 20;
const HEADER_PADDING = 50;

export type Direction = "LR" | "TB";

export interface Point {
  x: number;
  y: number;
}

export interface Frame extends Point {
  width: number;
  height: number;
}

export interface Layout {
  bounds: Frame;
  /** Beside `items` and `arrows`. A curve is a start and then three points for each cubic segment. */
  frames: Frame[];
  curves: { points: Point[]; tip: Point }[];
}

interface GraphvizLayout {
  bb: string;
  objects?: { name: string; bb?: string; pos: string; width: string; height: string }[];
  edges?: { id?: string; pos?: string }[];
}

const worker = new SupervisedWorker(ASSETS.layoutWorker);

export function shorten(label: string): string {
  return truncate(label, MAX_LABEL);
}

/** Two graphs with the same structure have the same layout. */
export function structureOf(graph: Graph, rankdir: Direction = "LR"): string {
  return writeDot(graph, {
    graph: { rankdir, nodesep: 0.25, ranksep: 0.6 },
    item: sizeOf,
    arrow: () => ({ arrowsize: 0.8 }),
  });
}

function sizeOf({ kind, title, detail }: Item): Attributes {
  const titleWidth = shorten(title).length * TITLE_ADVANCE;
  const detailWidth = shorten(detail).length * DETAIL_ADVANCE;
  if (kind === "box") {
    const label = "x".repeat(
      Math.ceil(roundUp(titleWidth + detailWidth + HEADER_PADDING) / (0.6 * HEADER_FONT_SIZE)),
    );
    return { label, fontname: "Courier", fontsize: HEADER_FONT_SIZE, margin: 14 };
  }
  const width = roundUp(
    Math.max(titleWidth, detailWidth) + NODE_PADDING * (kind === "folded" ? 1.6 : 1),
  );
  return {
    label: "",
    shape: "box",
    fixedsize: "true",
    width: width / POINTS_PER_INCH,
    height: NODE_HEIGHT / POINTS_PER_INCH,
  };
}

function roundUp(width: number): number {
  return Math.ceil(width / WIDTH_STEP) * WIDTH_STEP;
}

export async function layOut(graph: Graph, direction: Direction): Promise<Layout> {
  const {
    bb,
    objects = [],
    edges = [],
  } = (await worker.request(structureOf(graph, direction), LAYOUT_SECONDS)) as GraphvizLayout;
  const layout: Layout = { bounds: readCorners(bb), frames: [], curves: [] };
  for (const object of objects) {
    // Clusters come first, so a box keeps its frame against the point that arrows aim at.
    const index = Number(object.name.replace(/\D/g, ""));
    layout.frames[index] ??= object.bb
      ? readCorners(object.bb)
      : centred(object.pos, object.width, object.height);
  }
  for (const { id, pos } of edges) {
    const [tip, ...points] = pos?.replace("e,", "").split(" ").map(readPoint) ?? [];
    if (id && tip) layout.curves[Number(id.slice(1))] = { points, tip };
  }
  return layout;
}

function readPoint(text: string): Point {
  const [x = 0, y = 0] = text.split(",").map(Number);
  return { x, y };
}

function readCorners(text: string): Frame {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = text.split(",").map(Number);
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    width: Math.abs(x2 - x1),
    height: Math.abs(y2 - y1),
  };
}

function centred(centre: string, widthInches: string, heightInches: string): Frame {
  const { x, y } = readPoint(centre);
  const [width, height] = [
    Number(widthInches) * POINTS_PER_INCH,
    Number(heightInches) * POINTS_PER_INCH,
  ];
  return { x: x - width / 2, y: y - height / 2, width, height };
}
