import { EyeOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { editors } from "../editor/editors.js";
import { activeInput, narrow } from "../state/view.js";
import { isVeiled, skipPrediction } from "./progress.js";

/** Stands in for a pane until the learner has predicted or skipped. */
export function Veil({ what, children }: { what: string; children: ComponentChildren }) {
  if (!isVeiled.value) return <>{children}</>;
  const lift = (): void => {
    skipPrediction();
    // This button goes, and would take the focus with it. A phone would show its keyboard.
    if (!narrow.value) editors[activeInput.value].focus();
  };
  return (
    <div class="veil">
      <EyeOff />
      <p>{what} will show once you have made your prediction.</p>
      <button type="button" class="button small" onClick={lift}>
        Skip and show
      </button>
    </div>
  );
}
