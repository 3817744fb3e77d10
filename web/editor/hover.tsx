import type { Tooltip } from "@codemirror/view";
import { type ComponentChild, render } from "preact";
import type { Range } from "../../wasm/src/api/index.js";
import { ask } from "../engine/client.js";
import { isVeiled } from "../lessons/progress.js";
import { OpDefinition } from "../panels/op-definition.js";
import { isCurrent, type Snapshot, snapshot } from "../state/results.js";
import { nameIn, rangeOf, type Selection } from "../state/selection.js";
import { Prose } from "../ui/prose.js";
import { LivenessBadge, VisibilityBadge } from "../ui/symbol-marks.js";
import { count } from "../ui/words.js";

/** The tooltip for the symbol, reference or op name at `at`. */
export async function describeAt(at: number): Promise<Tooltip | null> {
  const current = snapshot.value;
  if (!current || !isCurrent(current) || isVeiled.value) return null;
  const name = nameIn(current.analysis, { from: at, to: at });
  if (name) return tooltip(rangeOf(current.analysis, name), await describeName(current, name));
  const op = await ask("hover", "describeOp", current.source, at, current.options);
  return op && op.range.from <= at && at <= op.range.to
    ? tooltip(op.range, <OpDefinition op={op} />)
    : null;
}

async function describeName(
  { source, options, analysis }: Snapshot,
  { kind, index }: Selection,
): Promise<ComponentChild> {
  if (kind === "use") {
    const use = await ask("hover", "explainUse", source, index, options);
    return (
      use && (
        <p>
          <Prose text={use.summary} />
        </p>
      )
    );
  }
  const symbol = analysis.symbols[index];
  const explanation = await ask("hover", "explainSymbol", source, index, options);
  if (!symbol || !explanation) return null;
  return (
    <>
      <p class="title-row">
        <code class="name">{symbol.spelling}</code>
        <VisibilityBadge visibility={symbol.visibility} />
        <LivenessBadge live={symbol.live} />
        <span class="muted">{count(explanation.uses.length, "use")}</span>
      </p>
      <p>
        <Prose text={explanation.liveness.summary} />
      </p>
    </>
  );
}

function tooltip(range: Range | undefined, content: ComponentChild): Tooltip | null {
  if (!range || !content) return null;
  const create = () => {
    const dom = Object.assign(document.createElement("div"), { className: "hover" });
    render(content, dom);
    return { dom, destroy: () => render(null, dom) };
  };
  return { pos: range.from, end: range.to, create };
}
