// The ops that a verdict is not about, each leading to its places in the source.

import { CircleQuestionMark } from "lucide-preact";
import type { Report } from "../../wasm/src/api/index.js";
import { printableLine } from "../../wasm/src/shared/index.js";
import { goToNextOp } from "../editor/find-op.js";
import { caveatOf } from "../state/coverage.js";
import { CappedList } from "../ui/capped-list.js";
import { formatNumber, truncate } from "../ui/words.js";

const MAX_NAME = 60;

export function Unchecked({ report }: { report: Report }) {
  return (
    <section class="verdict unchecked" aria-label="Not checked">
      <CircleQuestionMark />
      <div>
        <p>
          <b>{caveatOf(report)}</b>, so{" "}
          {report.ok ? "this may still be invalid" : "there may be more errors"}.
        </p>
        <CappedList
          label="Ops not checked in full"
          class="chips"
          items={report.unchecked}
          page={12}
        >
          {({ op, count }) => (
            <li key={op}>
              <button
                type="button"
                class="chip"
                title="Go to the next one"
                onClick={() => goToNextOp(op)}
              >
                {truncate(printableLine(op), MAX_NAME)}
                {count > 1 && <span class="muted">×{formatNumber(count)}</span>}
              </button>
            </li>
          )}
        </CappedList>
      </div>
    </section>
  );
}
