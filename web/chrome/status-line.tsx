import type { Report } from "../../wasm/src/api/index.js";
import { checked, snapshot } from "../state/results.js";
import { showPanel } from "../state/view.js";
import { count, formatNumber } from "../ui/words.js";

const MAX_NAMED_OPS = 3;

export function StatusLine() {
  const result = checked.value;
  const cost = snapshot.value?.analysis.lookups;
  if (!result)
    return (
      <footer class="status-line">
        <p>Not checked yet</p>
      </footer>
    );
  const { report } = result;
  const unchecked = report.unchecked.map(({ op }) => op);
  return (
    <footer class="status-line">
      <p class="coverage">{coverageOf(report)}</p>
      {unchecked.length > 0 && (
        <p class="unchecked" title={unchecked.join(", ")}>
          Not verified: {unchecked.slice(0, MAX_NAMED_OPS).join(", ")}
          {unchecked.length > MAX_NAMED_OPS && ` and ${unchecked.length - MAX_NAMED_OPS} more`}
        </p>
      )}
      {report.syntax === "legacy" && <p>Legacy syntax</p>}
      {report.chunks.length > 1 && <p>{count(report.chunks.length, "chunk")}</p>}
      <span class="spacer" />
      {cost && cost.count > 0 && (
        <button type="button" class="minor" onClick={() => showPanel("lookups")}>
          {count(cost.count, "lookup")}: {formatNumber(cost.cached)} comparisons cached,{" "}
          {formatNumber(cost.linear)} scanning
        </button>
      )}
      <a class="minor" href="third-party-notices.txt">
        Licences
      </a>
    </footer>
  );
}

function coverageOf({ coverage: { ops, loose }, unchecked }: Report): string {
  const partial = Math.max(
    unchecked.reduce((sum, entry) => sum + entry.count, 0),
    loose,
  );
  return `${formatNumber(Math.max(ops - partial, 0))} of ${count(ops, "op")} checked in full · ${formatNumber(loose)} read loosely`;
}
