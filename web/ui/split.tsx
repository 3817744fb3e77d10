import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { readRecord, writeRecord } from "../state/storage.js";

const [MIN, MAX, KEY_STEP] = [12, 88, 3];
const KEYS: Record<string, number> = {
  ArrowLeft: -KEY_STEP,
  ArrowUp: -KEY_STEP,
  ArrowRight: KEY_STEP,
  ArrowDown: KEY_STEP,
  Home: -100,
  End: 100,
};

interface Props {
  /** The first pane's name: it labels the handle and keys the saved size. */
  name: string;
  direction: "row" | "column";
  /** The first pane's share, in percent. */
  initial: number;
  first: ComponentChild;
  second: ComponentChild;
}

/** Two panes with a handle between them. A pane that is missing leaves the room to the other. */
export function Split({ name, direction, initial, first, second }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const key = `pane.${name}`;
  const [share, setShare] = useState(() =>
    clamp(Number(readRecord<{ share: number }>(key)?.share) || initial),
  );
  const keep = (value: number): void => {
    setShare(clamp(value));
    writeRecord(key, { share: clamp(value) });
  };
  const drag = (event: PointerEvent): void => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    setShare(
      clamp(
        100 *
          (direction === "row"
            ? (event.clientX - box.x) / box.width
            : (event.clientY - box.y) / box.height),
      ),
    );
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = KEYS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    keep(share + step);
  };
  return (
    <div ref={frame} class={`split ${direction}`}>
      {first && (
        <div key="first" class="split-pane" style={{ flexGrow: second ? share : 1 }}>
          {first}
        </div>
      )}
      {first && second && (
        // biome-ignore lint/a11y/useSemanticElements: an <hr> cannot be dragged or take the focus.
        <div
          key="handle"
          class="split-handle"
          role="separator"
          tabIndex={0}
          aria-label={`Resize the ${name}`}
          aria-orientation={direction === "row" ? "vertical" : "horizontal"}
          aria-valuenow={Math.round(share)}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={drag}
          onPointerUp={() => keep(share)}
          onDblClick={() => keep(initial)}
          onKeyDown={nudge}
        />
      )}
      {second && (
        <div key="second" class="split-pane" style={{ flexGrow: first ? 100 - share : 1 }}>
          {second}
        </div>
      )}
    </div>
  );
}

function clamp(share: number): number {
  return Math.min(Math.max(share, MIN), MAX);
}
