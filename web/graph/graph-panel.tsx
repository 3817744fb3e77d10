import { ImageDown, Maximize, Minus, Plus } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { FindBox, useFinding } from "../panels/find.js";
import { SymbolTree } from "../panels/symbol-tree.js";
import { notify } from "../state/notices.js";
import { snapshot } from "../state/results.js";
import { picked, type Selection, selection } from "../state/selection.js";
import { showCallsOnly } from "../state/view.js";
import { IconButton } from "../ui/controls.js";
import { Menu } from "../ui/menu.js";
import { messageOf } from "../ui/words.js";
import { neighbourhoodCaption } from "./captions.js";
import { ChunkStepper } from "./chunk-stepper.js";
import { Drawing, ZOOM_STEP } from "./drawing.js";
import { exportPng, exportSvg } from "./export.js";
import { itemsOf } from "./landmarks.js";
import { Legend } from "./legend.js";
import { followAnalysis, layoutFailure, retryLayout, type Scene, scene, uncover } from "./scene.js";
import { attach, fit, revealFocus, seekFocus, show, zoomBy } from "./viewport.js";

export function GraphPanel() {
  const svg = useRef<SVGSVGElement>(null);
  const finding = useFinding();
  const current = scene.value;
  const isPartial = Boolean(current?.near);
  useEffect(followAnalysis, []);
  useLayoutEffect(() => (svg.current ? attach(svg.current) : undefined), []);
  useLayoutEffect(() => {
    if (current) show(current);
  }, [current]);
  useLayoutEffect(() => {
    if (selection.value) revealFocus();
  }, [selection.value, picked.value]);

  const save = (write: typeof exportPng | typeof exportSvg) => async () => {
    try {
      if (svg.current && current) await write(svg.current, current);
    } catch (error) {
      notify({ tone: "problem", text: `The picture could not be made: ${messageOf(error)}` });
    }
  };
  return (
    <div class="graph-panel">
      <div class="panel-tools">
        <FindBox finding={finding} onFound={goToMatch} />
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
        <ChunkStepper />
        <span class="view-tools">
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
        </span>
      </div>
      {current?.near && <p class="caption">{neighbourhoodCaption(current)}</p>}
      <div class="graph-body">
        {isPartial && <SymbolTree matches={finding.matches} />}
        <div class="canvas">
          <Drawing scene={current} matches={isPartial ? null : finding.matches} svgRef={svg} />
          <Caption scene={current} />
        </div>
      </div>
      <Legend />
    </div>
  );
}

function goToMatch(match: Selection): void {
  const [current, drawn] = [snapshot.value, scene.value];
  if (!current || !drawn) return;
  uncover(current.analysis, match);
  if (!drawn.near && itemsOf(drawn, match).length === 0) showCallsOnly.value = false;
  seekFocus();
}

function Caption({ scene: current }: { scene: Scene | null }) {
  if (layoutFailure.value)
    return (
      <p class="caption error" role="alert">
        {layoutFailure.value}{" "}
        <button type="button" class="button small" onClick={retryLayout}>
          Try again
        </button>
      </p>
    );
  const text = current ? emptiness(current) : "Drawing…";
  return text && <p class="caption">{text}</p>;
}

function emptiness({ snapshot: { analysis }, part, graph, callsOnly }: Scene): string | null {
  if (callsOnly && graph.items.length === 0) return "There is no function here.";
  if (part.symbols.length > 0) return null;
  return analysis.chunks.length > 1 ? "This chunk has no symbols." : "No symbols yet.";
}
