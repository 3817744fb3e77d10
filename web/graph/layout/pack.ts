// Sets rectangles beside and below each other, in the shape that a pane shows largest.

import { type Frame, type Point, type Size, scaleToFit } from "../geometry.js";

const GAP = 14;
const WIDTHS_TRIED = 24;
/** The order of the source is given up only for a clear gain. */
const SORTING_GAIN = 1.1;

export interface Packing extends Size {
  /** Beside the sizes. */
  places: Point[];
}

export function pack(sizes: Size[], room: Size): Packing {
  const inOrder = [...sizes.entries()];
  const tallFirst = inOrder.toSorted(([, a], [, b]) => b.height - a.height);
  const [plain, sorted] = [packBest(inOrder, room), packBest(tallFirst, room)];
  return scaleToFit(sorted, room) > scaleToFit(plain, room) * SORTING_GAIN ? sorted : plain;
}

function packBest(entries: [number, Size][], room: Size): Packing {
  const widths = entries.map(([, { width }]) => width + GAP);
  const [least, most] = [Math.max(...widths, 1), widths.reduce((sum, width) => sum + width, 1)];
  const limits = Array.from(
    { length: WIDTHS_TRIED + 1 },
    (_, step) => least * (most / least) ** (step / WIDTHS_TRIED),
  );
  return limits
    .map((limit) => packWithin(entries, limit))
    .reduce((best, next) => (scaleToFit(next, room) > scaleToFit(best, room) ? next : best));
}

/** Each rectangle goes to the highest free corner where it fits, and of those the leftmost. */
function packWithin(entries: [number, Size][], limit: number): Packing {
  const packing: Packing = { width: 0, height: 0, places: [] };
  /** With their gaps. */
  const taken: Frame[] = [];
  let corners: Point[] = [];
  for (const [index, size] of entries) {
    const [width, height] = [size.width + GAP, size.height + GAP];
    const isFree = (corner: Point): boolean =>
      corner.x + width <= limit &&
      !taken.some((other) => overlap(other, { x: corner.x, y: corner.y, width, height }));
    const { x, y } = corners.find(isFree) ?? { x: 0, y: packing.height && packing.height + GAP };
    const frame = { x, y, width, height };
    taken.push(frame);
    corners = [...corners, { x: x + width, y }, { x, y: y + height }, { x: 0, y: y + height }]
      .filter((corner) => !overlap(frame, { x: corner.x, y: corner.y, width: GAP, height: GAP }))
      .sort((a, b) => a.y - b.y || a.x - b.x);
    packing.places[index] = { x, y };
    packing.width = Math.max(packing.width, x + size.width);
    packing.height = Math.max(packing.height, y + size.height);
  }
  return packing;
}

function overlap(a: Frame, b: Frame): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
