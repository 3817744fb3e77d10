import { ImageDown, Maximize, Minus, Plus } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SymbolTree } from "../panels/symbol-tree.js";
import { notify } from "../state/notices.js";
import { selection, symbolOf } from "../state/selection.js";
import { IconButton, SearchBox } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { count, messageOf } from "../ui/words.js";
import { Drawing, pick, ZOOM_STEP } from "./drawing.js";
import { matches } from "./emphasis.js";
import { exportPng, exportSvg } from "./export.js";
import { Legend } from "./legend.js";
import { followAnalysis, layoutFailure, type Scene, scene, showCallsOnly } from "./scene.js";
import { attach, fit, show, zoomBy } from "./viewport.js";

export function GraphPanel() {
  const svg = useRef<SVGSVGElement>(null);
  const [query, setQuery] = useState("");
  const current = scene.value;
  const isPartial = current !== null && current.left !== null;
  useEffect(followAnalysis, []);
  useLayoutEffect(() => (svg.current ? attach(svg.current) : undefined), []);
  useLayoutEffect(() => {
    if (current) show(current);
  }, [current]);

  const save = (write: typeof exportPng | typeof exportSvg) => async () => {
    try {
      if (svg.current && current) await write(svg.current, current.layout.bounds);
    } catch (error) {
      notify({ tone: "problem", text: `The picture could not be made: ${messageOf(error)}` });
    }
  };
  return (
    <div class="graph-panel">
      <div class="panel-tools">
        <SearchBox
          label="Find a symbol"
          value={query}
          onInput={setQuery}
          onEnter={() => current && pickNextMatch(current, query)}
        />
        <label class="check">
          <input
            type="checkbox"
            checked={showCallsOnly.value}
            onChange={(event) => {
              showCallsOnly.value = event.currentTarget.checked;
            }}
          />
          Calls only
        </label>
        <span class="spacer" />
        <IconButton label="Zoom out" icon={Minus} onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton label="Zoom in" icon={Plus} onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton label="Fit to view" icon={Maximize} onClick={fit} />
        <Menu
          label="Export"
          icon={ImageDown}
          iconOnly
          items={[
            { label: "Save as SVG", run: save(exportSvg) },
            { label: "Save as PNG", run: save(exportPng) },
          ]}
        />
      </div>
      <div class="graph-body">
        {isPartial && <SymbolTree query={query} />}
        <div class="canvas">
          <Drawing scene={current} query={isPartial ? "" : query} svgRef={svg} />
          <Caption scene={current} />
        </div>
      </div>
      <Legend />
    </div>
  );
}

function Caption({ scene: current }: { scene: Scene | null }) {
  if (layoutFailure.value)
    return (
      <p class="caption error" role="alert">
        {layoutFailure.value}
      </p>
    );
  if (!current) return <p class="caption">Drawing…</p>;
  const { symbols } = current.snapshot.analysis;
  if (current.left === null)
    return symbols.length === 0 ? <p class="caption">No symbols yet.</p> : null;
  return (
    <p class="caption">
      The neighbourhood of 1 of {count(symbols.length, "symbol")}
      {current.left > 0 && `, with ${count(current.left, "neighbour")} left out`}
    </p>
  );
}

function pickNextMatch(current: Scene, query: string): void {
  const found = current.graph.items.filter(
    (item) => item.symbol !== undefined && matches(item, query),
  );
  const next =
    found[
      (found.findIndex(
        (item) => item.symbol === symbolOf(current.snapshot.analysis, selection.value),
      ) +
        1) %
        found.length
    ];
  if (next) pick(current, next);
}
