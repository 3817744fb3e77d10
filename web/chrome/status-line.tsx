import type { Report } from "../../wasm/src/api/index.js";
import { goToNextOp } from "../editor/find-op.js";
import { isVeiled } from "../lessons/progress.js";
import { uncheckedCount, uncheckedNames } from "../state/coverage.js";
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
  const [firstUnchecked] = report.unchecked;
  return (
    <footer class="status-line">
      <p class="coverage">{coverageOf(report)}</p>
      {firstUnchecked && (
        <button type="button" class="unchecked" onClick={() => goToNextOp(firstUnchecked.op)}>
          Not verified: {uncheckedNames(report, MAX_NAMED_OPS)}
        </button>
      )}
      {report.syntax === "legacy" && <p>Legacy syntax</p>}
      {report.syntax === "tolerant" && <p>Tolerant syntax</p>}
      {report.chunks.length > 1 && <p>{count(report.chunks.length, "chunk")}</p>}
      <span class="spacer" />
      {cost && cost.count > 0 && !isVeiled.value && (
        <button type="button" class="minor" onClick={() => showPanel("lookups")}>
          {count(cost.count, "lookup")}: {formatNumber(cost.cached)} comparisons cached,{" "}
          {formatNumber(cost.linear)} scanning
        </button>
      )}
      <a class="minor" href="third-party-notices.txt" target="_blank" rel="noreferrer">
        Licences
      </a>
    </footer>
  );
}

function coverageOf(report: Report): string {
  const { ops, loose } = report.coverage;
  const full = Math.max(ops - uncheckedCount(report), 0);
  return `${formatNumber(full)} of ${count(ops, "op")} checked in full · ${formatNumber(loose)} read loosely`;
}
