// How each item and arrow is drawn.

import type { Reach } from "../../wasm/src/api/index.js";
import type { Arrow, Item } from "../../wasm/src/shared/index.js";
import { classes } from "../ui/classes.js";
import { outline } from "../ui/symbol-marks.js";
import type { Curve, Frame } from "./geometry.js";
import { shorten, TITLE_ADVANCE } from "./layout/plan.js";

const HEADER_HEIGHT = 30;
const HEADER_INDENT = 30;
const ARROW_HALF_WIDTH = 4;

interface ItemProps {
  item: Item;
  frame: Frame;
}

export function NodeShape({ item, frame: { width, height } }: ItemProps) {
  const middle = width / 2 + (item.kind === "folded" ? 8 : 0);
  const sign = { broken: "✕ ", unknown: "? ", resolved: "" }[item.status ?? "resolved"];
  return (
    <>
      <path class="shape" d={outline(item.visibility, width, height)} />
      <text class="title" x={middle} y={item.detail ? 17.5 : 24.5}>
        {shorten(item.title)}
      </text>
      <text class="detail" x={middle} y={31}>
        {sign + shorten(item.detail)}
      </text>
      {item.dead && <DeadTag x={width - 40} />}
      {item.change && <ChangeTag change={item.change} x={item.dead ? -14 : 4} />}
    </>
  );
}

export function BoxShape({ item, frame: { width } }: ItemProps) {
  const title = shorten(item.title);
  const indent = HEADER_INDENT + (item.visibility ? 20 : 0);
  return (
    <>
      <rect class="header" width={width} height={HEADER_HEIGHT} rx={10} />
      {item.visibility && (
        <path
          class="shape"
          transform={`translate(${HEADER_INDENT} 11)`}
          d={outline(item.visibility, 14, 10)}
        />
      )}
      <text class="title" x={indent} y={20.5}>
        {title}
      </text>
      <text class="detail" x={indent + title.length * TITLE_ADVANCE + 8} y={20.5}>
        {shorten(item.detail)}
      </text>
      {item.dead && <DeadTag x={width - 48} />}
      {item.change && <ChangeTag change={item.change} x={12} />}
    </>
  );
}

/** Lies under everything else, shaded if the table may name the selected symbol. */
export function BoxBackground({ item, frame, reach }: ItemProps & { reach: Reach | undefined }) {
  return (
    <g
      class={classes("table", {
        dead: item.dead,
        "in-reach": reach?.allowed,
        "past-private": reach?.allowed === false,
      })}
    >
      <rect {...frame} rx={10} />
      {reach && (
        <text x={frame.x + frame.width - 8} y={frame.y + frame.height - 3}>
          {reach.allowed ? `✓ as ${shorten(reach.spelling)}` : "✕ private from here"}
        </text>
      )}
    </g>
  );
}

function DeadTag({ x }: { x: number }) {
  return (
    <g class="dead-tag" transform={`translate(${x} -9)`}>
      <rect width={36} height={14} rx={4} />
      <text x={18} y={10.5}>
        dead
      </text>
    </g>
  );
}

function ChangeTag({ change, x }: { change: string; x: number }) {
  const width = 6 * change.length + 12;
  return (
    <g class="change-tag" transform={`translate(${x} -9)`}>
      <rect width={width} height={14} rx={4} />
      <text x={width / 2} y={10.5}>
        {change}
      </text>
    </g>
  );
}

export function ArrowShape({ arrow, curve: { points, tip } }: { arrow: Arrow; curve: Curve }) {
  const [start, ...rest] = points.map(({ x, y }) => `${x} ${y}`);
  const line = `M${start}C${rest.join(" ")}`;
  const base = points.at(-1) ?? tip;
  const length = Math.hypot(tip.x - base.x, tip.y - base.y);
  const degrees = (Math.atan2(tip.y - base.y, tip.x - base.x) * 180) / Math.PI;
  const head =
    arrow.status === "broken"
      ? `M0 -4l${length} 8M0 4l${length} -8`
      : `M0 ${-ARROW_HALF_WIDTH}L${length} 0L0 ${ARROW_HALF_WIDTH}Z`;
  return (
    <>
      <path class="grip" d={line} />
      <path class="line" d={line} />
      <path class="head" d={head} transform={`translate(${base.x} ${base.y}) rotate(${degrees})`} />
    </>
  );
}
