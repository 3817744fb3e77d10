import { RotateCcw } from "lucide-preact";
import type { LookupCause } from "../../wasm/src/api/index.js";
import { type Explained, replays } from "../state/selection.js";
import { classes } from "../ui/classes.js";
import { IconButton } from "../ui/controls.js";
import { Prose } from "../ui/prose.js";
import { Fixes } from "./diagnostics.js";
import { SymbolLink } from "./links.js";

const CAUSES: Record<LookupCause, string> = {
  missing: "no such name",
  "outer-table": "only in an outer table",
  "inner-table": "only in an inner table",
  "wrong-kind": "wrong kind of op",
  "not-a-table": "a step is not a table",
  "flat-required": "a flat name is required",
  private: "private",
  "unknown-op": "an unknown op is in the way",
};
const TONES = { resolved: "good", broken: "error", unknown: "" };

export function UseDetails({ index, snapshot, explanation }: Explained & { kind: "use" }) {
  const { analysis } = snapshot;
  const { status, cause, steps, candidates, checkedBy } = explanation;
  const use = analysis.uses[index];
  const related = status === "resolved" && use?.referent != null ? [use.referent] : candidates;
  return (
    <>
      <header class="pane-header">
        <h2 class="name">{explanation.reference}</h2>
        <span class={`badge ${TONES[status]}`}>
          {cause ? `${status}: ${CAUSES[cause]}` : status}
        </span>
        <p class="tally">in {use?.op}</p>
        <IconButton
          label="Play the lookup again"
          icon={RotateCcw}
          onClick={() => replays.value++}
        />
      </header>
      <div class="pane-body details">
        <section>
          <h3>Lookup</h3>
          <div>
            <p class="muted">
              <Prose text={explanation.start} />
            </p>
            <ol key={`${index} ${replays.value}`} class="lookup-steps" aria-label="Lookup steps">
              {steps.map((step, order) => (
                <li
                  key={step.table}
                  class={classes("lookup-step", { failed: step.found === null })}
                  style={{ "--order": order }}
                >
                  <span>
                    <Prose text={step.summary} />
                  </span>
                </li>
              ))}
            </ol>
          </div>
        </section>
        <section>
          <h3>Outcome</h3>
          <div>
            <p>
              <Prose text={explanation.summary} />
            </p>
            <Fixes fixes={explanation.fixes} question={snapshot} input="source" />
          </div>
        </section>
        {related.length > 0 && (
          <section>
            <h3>{status === "resolved" ? "Refers to" : "Perhaps"}</h3>
            <ul class="chips">
              {related.map((symbol) => (
                <li key={symbol}>
                  <SymbolLink analysis={analysis} index={symbol} />
                </li>
              ))}
            </ul>
          </section>
        )}
        <section>
          <h3>Checked by</h3>
          <p>
            {checkedBy ?? "No verifier checks this reference"}.
            {use?.tracked === false && " MLIR's use lists miss it."}
          </p>
        </section>
      </div>
    </>
  );
}
