import { tracedStep } from "../state/view.js";
import { Comparison } from "./comparison.js";
import { Proposal } from "./proposal.js";
import { Stepper } from "./stepper.js";

export function TracePanel() {
  const wholeModule = tracedStep.value !== null;
  const choice = (label: string, value: boolean) => (
    <button
      type="button"
      aria-pressed={wholeModule === value}
      onClick={() => {
        tracedStep.value = value ? (tracedStep.value ?? { index: 0 }) : null;
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="panel-tools">
        <fieldset class="segmented" aria-label="What to trace">
          {choice("Op at the cursor", false)}
          {choice("Whole module", true)}
        </fieldset>
      </div>
      {wholeModule ? (
        <Stepper />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
        <div class="pane-body" tabIndex={0}>
          <Comparison />
        </div>
      )}
      <Proposal />
    </>
  );
}
