import type { Item } from "../../wasm/src/shared/index.js";
import { classes } from "../ui/classes.js";
import { outline } from "../ui/symbol-marks.js";
import type { Emphasis } from "./emphasis.js";
import type { Scene } from "./scene.js";

const HALO = 4;

/** Plays a lookup: each step lights the table that is searched, and then what is found there. */
export function LookupOverlay({
  scene: { graph, layout },
  emphasis,
}: {
  scene: Scene;
  emphasis: Emphasis;
}) {
  const halo = (symbol: number | null, name: string) => {
    const index = graph.items.findIndex(
      (item: Item) => item.symbol === symbol && item.kind !== "box",
    );
    const frame = layout.frames[index];
    if (!frame) return null;
    const d = outline(
      graph.items[index]?.visibility,
      frame.width + 2 * HALO,
      frame.height + 2 * HALO,
    );
    return (
      <path
        key={symbol}
        class={name}
        d={d}
        transform={`translate(${frame.x - HALO} ${frame.y - HALO})`}
      />
    );
  };
  return (
    <g class="lookup">
      {emphasis.steps.map((step, order) => {
        const frame = layout.frames[graph.items.findIndex((item) => item.table === step.table)];
        return (
          frame && (
            <g
              key={step.table}
              class={classes("lookup-step", { failed: step.found === null })}
              style={{ "--order": order }}
            >
              <rect {...frame} rx={10} />
              <circle cx={frame.x} cy={frame.y} r={10} />
              <text x={frame.x} y={frame.y + 4}>
                {order + 1}
              </text>
              {halo(step.found, "found")}
            </g>
          )
        );
      })}
      {emphasis.candidates.map((symbol) => halo(symbol, "candidate"))}
    </g>
  );
}
