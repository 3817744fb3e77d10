// Sizes and places, in the graph's own units, which are pixels at a scale of 1.

/** Names are 13 px in graph.css, and 11 px at this scale. */
export const READABLE_SCALE = 0.85;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Frame extends Point, Size {}

/** A start, and then three points for each cubic segment. */
export interface Curve {
  points: Point[];
  tip: Point;
}

export interface Layout {
  bounds: Frame;
  /** Beside the graph's `items` and `arrows`. */
  frames: Frame[];
  curves: Curve[];
}

/** The scale at which `size` just fits in `room`. */
export function scaleToFit(size: Size, room: Size): number {
  return Math.min(room.width / size.width, room.height / size.height);
}

export function around(a: Frame, b: Frame): Frame {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
