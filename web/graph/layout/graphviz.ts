// Asks Graphviz where the nodes, clusters and arrows of one connected part go.

import type { Viz } from "@viz-js/viz";
import { type Attributes, type Outline, writeDot } from "../../../wasm/src/shared/index.js";
import type { Frame, Layout, Point, Size } from "../geometry.js";

const POINTS_PER_INCH = 72;
/** A box's label only reserves room for the header. It is set in Courier, whose advance is 0.6 of its size. */
const HEADER_FONT_SIZE = 20;
export const BOX_MARGIN = 14;

export type Direction = "LR" | "TB";

/** A box's size is that of its header. */
export interface SizedOutline extends Outline {
  items: (Outline["items"][number] & Size)[];
}

interface Answer {
  bb: string;
  objects?: { name: string; bb?: string; pos: string; width: string; height: string }[];
  edges?: { id?: string; pos?: string }[];
}

export function runGraphviz(viz: Viz, graph: SizedOutline, rankdir: Direction): Layout {
  const dot = writeDot(graph, {
    graph: { rankdir, nodesep: 0.2, ranksep: 0.5 },
    item: attributesOf,
    arrow: () => ({ arrowsize: 0.8 }),
  });
  const answer: Answer = JSON.parse(viz.renderString(dot, { format: "json0", yInvert: true }));
  const layout: Layout = { bounds: readCorners(answer.bb), frames: [], curves: [] };
  for (const object of answer.objects ?? []) {
    // Clusters come first, so a box keeps its frame against the point that arrows aim at.
    const index = Number(object.name.replace(/\D/g, ""));
    layout.frames[index] ??= object.bb
      ? readCorners(object.bb)
      : centred(object.pos, object.width, object.height);
  }
  for (const { id, pos } of answer.edges ?? []) {
    const [tip, ...points] = pos?.replace("e,", "").split(" ").map(readPoint) ?? [];
    if (id && tip) layout.curves[Number(id.slice(1))] = { points, tip };
  }
  return layout;
}

function attributesOf({ kind, width, height }: SizedOutline["items"][number]): Attributes {
  if (kind === "box") {
    const label = "x".repeat(Math.ceil(width / (0.6 * HEADER_FONT_SIZE)));
    return { label, fontname: "Courier", fontsize: HEADER_FONT_SIZE, margin: BOX_MARGIN };
  }
  return {
    label: "",
    shape: "box",
    fixedsize: "true",
    width: width / POINTS_PER_INCH,
    height: height / POINTS_PER_INCH,
  };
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
