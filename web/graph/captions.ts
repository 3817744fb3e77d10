// What a scene leaves out, in words.

import { count, formatNumber } from "../ui/words.js";
import { shorten } from "./layout/plan.js";
import type { Scene } from "./scene.js";

export function neighbourhoodCaption({ snapshot, near, part }: Scene): string | null {
  if (!near) return null;
  const centre = snapshot.analysis.symbols[near.symbols[0] ?? -1]?.shortSpelling ?? "a reference";
  const left = near.left > 0 ? `, with ${count(near.left, "neighbour")} left out` : "";
  return `The neighbourhood of ${shorten(centre)} among ${count(part.symbols.length, "symbol")}${left}`;
}

/** A picture has no controls around it to tell. */
export function pictureCaptions(scene: Scene): string[] {
  const { length } = scene.snapshot.analysis.chunks;
  return [
    length > 1 ? `Chunk ${formatNumber(scene.chunk + 1)} of ${formatNumber(length)}` : [],
    neighbourhoodCaption(scene) ?? [],
    scene.callsOnly ? "Calls only" : [],
  ].flat();
}
