// Lays a graph out for a pane. Graphviz would stack all that is unconnected in one column, so it gets
// one connected part at a time, and the parts of each box are packed. A box that no arrow enters is
// finished first, and is then a plain node to what is around it.

import type { Viz } from "@viz-js/viz";
import { at, encloses } from "../../../wasm/src/shared/index.js";
import {
  type Curve,
  type Frame,
  type Layout,
  type Point,
  READABLE_SCALE,
  type Size,
  scaleToFit,
} from "../geometry.js";
import { BOX_MARGIN, runGraphviz, type SizedOutline } from "./graphviz.js";
import { pack } from "./pack.js";

/** A part is turned only for a clear gain. */
const TURNING_GAIN = 1.2;

export interface Plan extends SizedOutline {
  room: Size;
}

/** Some of the graph, laid out with its top left corner at the origin. The keys index the plan. */
interface Piece extends Size {
  frames: [item: number, Frame][];
  curves: [arrow: number, Curve][];
}

export function arrange(viz: Viz, plan: Plan): Layout {
  const { width, height, frames, curves } = new Arranger(viz, plan).contents(null);
  const layout: Layout = { bounds: { x: 0, y: 0, width, height }, frames: [], curves: [] };
  for (const [item, frame] of frames) layout.frames[item] = frame;
  for (const [arrow, curve] of curves) layout.curves[arrow] = curve;
  return layout;
}

class Arranger {
  /** Items of one box that arrows join have the same number. */
  readonly #part: number[];
  /** The boxes whose border an arrow crosses, and the items in them that such an arrow leads to. */
  readonly #entered = new Set<number>();
  readonly #tied = new Set<number>();

  constructor(
    readonly viz: Viz,
    readonly plan: Plan,
  ) {
    this.#part = [...plan.items.keys()];
    for (const { from, to } of plan.arrows) {
      const [a, b] = [this.#part[this.#climb(from, to)], this.#part[this.#climb(to, from)]];
      if (a !== b) this.#part = this.#part.map((part) => (part === b ? (a as number) : part));
    }
  }

  /** Goes up from one end of an arrow to the item that stands in one box with the other end. */
  #climb(end: number, other: number): number {
    const { parent } = at(this.plan.items, end);
    if (parent === null || encloses(this.plan, parent, other)) return end;
    this.#entered.add(parent);
    this.#tied.add(end);
    return this.#climb(parent, other);
  }

  #partsOf(box: number | null, areTied: boolean): number[][] {
    const parts = new Map<number, number[]>();
    this.plan.items.forEach(({ parent }, item) => {
      const part = at(this.#part, item);
      if (parent === box && !parts.get(part)?.push(item)) parts.set(part, [item]);
    });
    return [...parts.values()].filter(
      (part) => part.some((item) => this.#tied.has(item)) === areTied,
    );
  }

  /** All in the box that has nothing to do with the outside. */
  contents(box: number | null): Piece {
    const pieces = this.#partsOf(box, false).map((part) => this.#connect(part));
    const { places, ...size } = pack(pieces, this.plan.room);
    return merge(size, pieces, places);
  }

  /** A node, or a box that no arrow enters. */
  #whole(item: number): Piece {
    const { kind, width, height } = at(this.plan.items, item);
    const inside = kind === "box" ? this.contents(item) : merge({ width: 0, height: 0 }, [], []);
    const size =
      inside.width === 0
        ? { width, height }
        : {
            width: Math.max(width, inside.width + 2 * BOX_MARGIN),
            height: height + inside.height + BOX_MARGIN,
          };
    const piece = merge(size, [inside], [{ x: BOX_MARGIN, y: height }]);
    piece.frames.push([item, { x: 0, y: 0, ...size }]);
    return piece;
  }

  #connect(part: number[]): Piece {
    const graph: SizedOutline = { items: [], arrows: [] };
    /** From the plan's indices to the graph's. */
    const indices = new Map<number, number>();
    const nodes: [index: number, Piece][] = [];
    const addNode = (piece: Piece, parent: number | null): void => {
      nodes.push([graph.items.length, piece]);
      graph.items.push({ kind: "symbol", parent, width: piece.width, height: piece.height });
    };
    const add = (item: number, parent: number | null): void => {
      const index = graph.items.length;
      indices.set(item, index);
      if (this.#entered.has(item)) {
        graph.items.push({ ...at(this.plan.items, item), parent });
        for (const inner of this.#partsOf(item, true).flat()) add(inner, index);
        const rest = this.contents(item);
        if (rest.width > 0) addNode(rest, index);
      } else addNode(this.#whole(item), parent);
    };
    for (const item of part) add(item, null);

    const arrows = this.plan.arrows.flatMap((arrow, index) => {
      const [from, to] = [indices.get(arrow.from), indices.get(arrow.to)];
      if (from === undefined || to === undefined) return [];
      graph.arrows.push({ from, to });
      return index;
    });
    if (arrows.length === 0) return at(nodes, 0)[1];

    const { bounds, frames, curves } = this.#turnToFit(graph);
    const piece = merge(
      bounds,
      nodes.map(([, node]) => node),
      nodes.map(([index]) => at(frames, index)),
    );
    for (const [item, index] of indices)
      if (this.#entered.has(item)) piece.frames.push([item, at(frames, index)]);
    curves.forEach((curve, index) => {
      piece.curves.push([at(arrows, index), curve]);
    });
    return merge(bounds, [piece], [{ x: -bounds.x, y: -bounds.y }]);
  }

  /** A part that comes out too small to read is tried in the other direction too. */
  #turnToFit(graph: SizedOutline): Layout {
    const across = runGraphviz(this.viz, graph, "LR");
    const scale = scaleToFit(across.bounds, this.plan.room);
    if (scale >= READABLE_SCALE) return across;
    const down = runGraphviz(this.viz, graph, "TB");
    return scaleToFit(down.bounds, this.plan.room) > scale * TURNING_GAIN ? down : across;
  }
}

function merge({ width, height }: Size, pieces: Piece[], places: Point[]): Piece {
  const merged: Piece = { width, height, frames: [], curves: [] };
  pieces.forEach(({ frames, curves }, index) => {
    const { x, y } = at(places, index);
    const move = <T extends Point>(point: T): T => ({ ...point, x: point.x + x, y: point.y + y });
    for (const [item, frame] of frames) merged.frames.push([item, move(frame)]);
    for (const [arrow, { points, tip }] of curves)
      merged.curves.push([arrow, { points: points.map(move), tip: move(tip) }]);
  });
  return merged;
}
