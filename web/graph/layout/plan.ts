// What the layout is given: sizes alone. So no text of the user's ever reaches Graphviz, and a change
// of colour or liveness needs no new layout.

import type { Graph, Item } from "../../../wasm/src/shared/index.js";
import type { Size } from "../geometry.js";
import type { Plan } from "./arrange.js";

const MAX_LABEL = 36;
/** Labels are monospaced, so their widths need no measuring. These match graph.css. */
export const TITLE_ADVANCE = 7.8;
const DETAIL_ADVANCE = 6.3;
const NODE_HEIGHT = 40;
const NODE_PADDING = 26;
/** Room for the fold toggle, and for a box's glyph. */
const CONTROLS_WIDTH = { box: 44, folded: 34 };
const HEADER_HEIGHT = 36;
/** Widths go up in steps, so that most keystrokes in a name leave the layout alone. */
const WIDTH_STEP = 16;

/** Long names often differ only in their ends, so it is the middle that goes. */
export function shorten(label: string): string {
  if (label.length <= MAX_LABEL) return label;
  const half = MAX_LABEL / 2;
  return `${label.slice(0, half)}…${label.slice(1 - half)}`.toWellFormed();
}

export function planOf({ items, arrows }: Graph, room: Size): Plan {
  return {
    items: items.map((item) => ({ kind: item.kind, parent: item.parent, ...sizeOf(item) })),
    arrows: arrows.map(({ from, to }) => ({ from, to })),
    room,
  };
}

function sizeOf({ kind, title, detail }: Item): Size {
  const titleWidth = shorten(title).length * TITLE_ADVANCE;
  const detailWidth = shorten(detail).length * DETAIL_ADVANCE;
  const text = kind === "box" ? titleWidth + detailWidth : Math.max(titleWidth, detailWidth);
  const controls = kind === "box" || kind === "folded" ? CONTROLS_WIDTH[kind] : 0;
  return {
    width: Math.ceil((text + controls + NODE_PADDING) / WIDTH_STEP) * WIDTH_STEP,
    height: kind === "box" ? HEADER_HEIGHT : NODE_HEIGHT,
  };
}
