import { ChevronLeft, ChevronRight } from "lucide-preact";
import { moveCursorToTop } from "../editor/actions.js";
import { isLog, snapshot } from "../state/results.js";
import { chunkAtCursor } from "../state/selection.js";
import { IconButton } from "../ui/controls.js";
import { formatNumber } from "../ui/words.js";

/** The graph is of the chunk that the cursor is in, so this moves the cursor. It wraps around. */
export function ChunkStepper() {
  const chunks = snapshot.value?.analysis.chunks ?? [];
  if (chunks.length < 2 || isLog.value) return null;
  const step = (by: number) => () =>
    moveCursorToTop(chunks.at((chunkAtCursor.value + by) % chunks.length)?.range.from ?? 0);
  return (
    <span class="chunk-stepper">
      <IconButton label="Previous chunk" icon={ChevronLeft} onClick={step(-1)} />
      <output aria-label="Chunk shown">
        Chunk {formatNumber(chunkAtCursor.value + 1)} of {formatNumber(chunks.length)}
      </output>
      <IconButton label="Next chunk" icon={ChevronRight} onClick={step(1)} />
    </span>
  );
}
