// Visibility and liveness look the same everywhere, and never by colour alone.

import type { Visibility } from "../../wasm/src/api/index.js";
import { classes } from "./classes.js";

export const VISIBILITIES: readonly Visibility[] = ["public", "nested", "private"];

/** Public is round, nested is pointed and private is square. What is no symbol has soft corners. */
export function outline(visibility: Visibility | undefined, width: number, height: number): string {
  if (visibility === "nested") {
    const point = height / 3;
    return `M${point} 0H${width - point}L${width} ${height / 2}L${width - point} ${height}H${point}L0 ${height / 2}Z`;
  }
  const r = height * { public: 0.5, private: 0.04, none: 0.2 }[visibility ?? "none"];
  const corner = (x: number, y: number): string => `A${r} ${r} 0 0 1 ${x} ${y}`;
  return `M${r} 0H${width - r}${corner(width, r)}V${height - r}${corner(width - r, height)}H${r}${corner(0, height - r)}V${r}${corner(r, 0)}Z`;
}

export function VisibilityGlyph({ visibility, dead }: { visibility?: Visibility; dead?: boolean }) {
  return (
    <svg
      class={classes(`glyph ${visibility ?? ""}`, { dead })}
      viewBox="-1 -1 16 12"
      aria-hidden="true"
    >
      <path d={outline(visibility, 14, 10)} />
    </svg>
  );
}

export function VisibilityBadge({ visibility }: { visibility: Visibility }) {
  return (
    <span class={`badge ${visibility}`}>
      <VisibilityGlyph visibility={visibility} />
      {visibility}
    </span>
  );
}

export function LivenessBadge({ live }: { live: boolean | null }) {
  if (live === null) return <span class="badge">liveness unknown</span>;
  return live ? <span class="badge good">live</span> : <span class="badge dead">dead</span>;
}
