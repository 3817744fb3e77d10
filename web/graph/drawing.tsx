// The SVG. It is one stop for the Tab key; the arrow keys move among its items.

import { useComputed } from "@preact/signals";
import type { Ref } from "preact";
import type { Arrow, Item } from "../../wasm/src/shared/index.js";
import { select } from "../editor/actions.js";
import type { Matches } from "../panels/find.js";
import { snapshot } from "../state/results.js";
import { clearSelection, explained, replays } from "../state/selection.js";
import { classes } from "../ui/classes.js";
import { type Emphasis, emphasisOf } from "./emphasis.js";
import { LookupOverlay } from "./lookup-overlay.js";
import { type Scene, toggleFold } from "./scene.js";
import { ArrowShape, BoxBackground, BoxShape, NodeShape } from "./shapes.js";
import { fit, noteCamera, panBy, revealItem, transform, zoomBy } from "./viewport.js";

const PAN = 60;
export const ZOOM_STEP = 1.3;
const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const COMMANDS: Record<string, () => void> = {
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  "0": fit,
  Escape: clearSelection,
};

export function Drawing({
  scene,
  matches,
  svgRef,
}: {
  scene: Scene | null;
  /** Null while nothing is searched for. */
  matches: Matches | null;
  svgRef: Ref<SVGSVGElement>;
}) {
  const viewport = useComputed(() => transform.value.toString());
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no HTML element to stand for it.
    <svg
      ref={svgRef}
      class="graph"
      role="group"
      aria-label="Symbol graph"
      tabindex={0}
      onKeyDown={handleKey}
      onClick={(event) => event.target === event.currentTarget && clearSelection()}
    >
      <g class="viewport" transform={viewport}>
        {scene && <Contents scene={scene} matches={matches} />}
      </g>
    </svg>
  );
}

function handleKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [x, y] = DIRECTIONS[event.key] ?? [];
  const command = COMMANDS[event.key];
  if (command) command();
  else if (x === undefined || y === undefined) return;
  else if (event.shiftKey) panBy(-x * PAN, -y * PAN);
  else {
    const stops = [
      ...(event.currentTarget as Element).querySelectorAll<SVGElement>("[role=button]"),
    ];
    const position = stops.indexOf(event.target as SVGElement);
    stops.at(position < 0 ? 0 : (position + x + y) % stops.length)?.focus({ preventScroll: true });
  }
  event.preventDefault();
}

function Contents({ scene, matches }: { scene: Scene; matches: Matches | null }) {
  const { graph, layout } = scene;
  const current = explained.value?.snapshot === scene.snapshot ? explained.value : null;
  const emphasis = emphasisOf(current);
  return (
    <>
      {graph.items.map((item, index) => {
        const frame = layout.frames[index];
        return (
          item.kind === "box" &&
          frame && (
            <BoxBackground
              key={index}
              item={item}
              frame={frame}
              reach={emphasis.reach.get(item.table ?? -1)}
            />
          )
        );
      })}
      {graph.arrows.map((arrow, index) => (
        <ArrowView key={index} scene={scene} arrow={arrow} index={index} emphasis={emphasis} />
      ))}
      {graph.items.map((item, index) => (
        <ItemView
          key={index}
          scene={scene}
          item={item}
          index={index}
          emphasis={emphasis}
          unmatched={
            matches !== null &&
            !matches.symbol.has(item.symbol ?? -1) &&
            !(item.kind === "missing" && matches.use.has(item.use ?? -1))
          }
        />
      ))}
      <LookupOverlay key={`${current?.index} ${replays.value}`} scene={scene} emphasis={emphasis} />
    </>
  );
}

interface PartProps {
  scene: Scene;
  index: number;
  emphasis: Emphasis;
}

/** The keyboard reaches a use through the inspector's list of them. */
function ArrowView({ scene, arrow, index, emphasis }: PartProps & { arrow: Arrow }) {
  const curve = scene.layout.curves[index];
  if (!curve) return null;
  const selected = arrow.uses.some((use) => emphasis.uses.has(use));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: see above.
    <g
      class={classes(`arrow ${arrow.status}`, { selected, call: arrow.call })}
      onClick={() => pick(scene, { use: arrow.uses[0] })}
    >
      <ArrowShape arrow={arrow} curve={curve} />
      {scene.graph.items[arrow.from]?.kind === "box" && (
        <circle class="head" cx={curve.points[0]?.x} cy={curve.points[0]?.y} r={3} />
      )}
    </g>
  );
}

function ItemView({
  scene,
  item,
  index,
  emphasis,
  unmatched,
}: PartProps & { item: Item; unmatched: boolean }) {
  const frame = scene.layout.frames[index];
  if (!frame) return null;
  const { kind, visibility, status, dead, table, change } = item;
  const selected = item.symbol === emphasis.symbol || emphasis.uses.has(item.use ?? -1);
  const fold = (): void => {
    noteCamera(index);
    if (table !== undefined) toggleFold(scene.snapshot.analysis, table);
  };
  const label = [item.title, item.detail, visibility, dead && "dead", change]
    .filter(Boolean)
    .join(", ");
  const Shape = kind === "box" ? BoxShape : NodeShape;
  const isPickable = item.symbol !== undefined || item.use !== undefined;
  return (
    <g
      class={classes(`item ${kind} ${visibility ?? status ?? ""}`, {
        dead,
        selected,
        unmatched,
        added: change === "added",
        removed: change === "removed",
      })}
      transform={`translate(${frame.x} ${frame.y})`}
      onFocusIn={() => revealItem(index)}
    >
      <g {...(isPickable && { ...button(() => pick(scene, item)), "aria-pressed": selected })}>
        <title>{label}</title>
        <Shape item={item} frame={frame} />
      </g>
      {table !== undefined && (
        <g
          class="fold-toggle"
          transform={`translate(6 ${kind === "box" ? 5 : 9})`}
          {...{ ...button(fold), "aria-expanded": kind === "box" }}
        >
          <title>{`Table ${item.title}`}</title>
          <rect width={22} height={22} rx={6} />
          <path d={kind === "box" ? "M7 9l4 4 4-4" : "M9 7l4 4-4 4"} />
        </g>
      )}
    </g>
  );
}

/** Its name comes from its <title>. */
function button(onClick: () => void) {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onClick();
  };
  return { role: "button", tabindex: -1, onClick, onKeyDown } as const;
}

/** A scene that is about to be replaced has indices into an older analysis. */
function pick(scene: Scene, { symbol, use }: Pick<Item, "symbol" | "use">): void {
  if (scene.snapshot !== snapshot.value) return;
  if (symbol !== undefined) select({ kind: "symbol", index: symbol });
  else if (use !== undefined) select({ kind: "use", index: use });
}
