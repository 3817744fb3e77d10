import { snapshot } from "../state/results.js";
import { explained } from "../state/selection.js";
import { StepDetails } from "../timeline/changes.js";
import { chosenStep } from "../timeline/steps.js";
import { Overview } from "./overview.js";
import { SymbolDetails } from "./symbol-details.js";
import { UseDetails } from "./use-details.js";

/** The engine's account of whatever is selected. */
export function Inspector() {
  const current = explained.value;
  const [steps, step] = [snapshot.value?.analysis.steps, chosenStep.value];
  return (
    <section class="pane inspector" aria-label="Inspector">
      {current?.kind === "symbol" && <SymbolDetails {...current} />}
      {current?.kind === "use" && <UseDetails {...current} />}
      {!current && steps && step && <StepDetails steps={steps} step={step} />}
      {!current && !step && snapshot.value && <Overview analysis={snapshot.value.analysis} />}
    </section>
  );
}
