// Where the things of the analysis are in a scene.

import type { Item } from "../../wasm/src/shared/index.js";
import type { Selection } from "../state/selection.js";
import type { Frame } from "./geometry.js";
import type { Scene } from "./scene.js";

/** Of a box, which may be larger than the pane, this much of the header stands for it. */
const HEADER = { width: 240, height: 40 };

/** The items that show it: a symbol's own, or the two ends of a use, its target first. */
export function itemsOf({ graph }: Scene, { kind, index }: Selection): number[] {
  if (kind === "use") {
    const arrow = graph.arrows.find(({ uses }) => uses.includes(index));
    return arrow ? [arrow.to, arrow.from] : [];
  }
  const item = graph.items.findIndex(({ symbol }) => symbol === index);
  return item < 0 ? [] : [item];
}

export function labelFrame({ graph, layout }: Scene, item: number): Frame | undefined {
  const frame = layout.frames[item];
  if (!frame || graph.items[item]?.kind !== "box") return frame;
  return { ...frame, width: Math.min(frame.width, HEADER.width), height: HEADER.height };
}

/** The offset in the source by which a link names an item. An implicit module has none of its own. */
export function offsetOf({ snapshot }: Scene, { symbol, use, table }: Item): number | undefined {
  const { symbols, uses, tables } = snapshot.analysis;
  return (symbols[symbol ?? -1] ?? uses[use ?? -1] ?? tables[table ?? -1])?.range.from;
}
