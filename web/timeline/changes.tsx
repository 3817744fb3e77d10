// What the inspector says of a log: the chosen step's changes, and the selected symbol's story.

import { useState } from "preact/hooks";
import type { SymbolChange, TimelineStep } from "../../wasm/src/api/index.js";
import { changeDetail, storyOf } from "../../wasm/src/shared/index.js";
import type { Snapshot } from "../state/results.js";
import { CappedList } from "../ui/capped-list.js";
import { count } from "../ui/words.js";
import { chooseStep, keyOf, stepOfChunk, TONES, titleOf } from "./steps.js";

const CAVEATS: Record<TimelineStep["dump"], string> = {
  module: "",
  fragment: "This dump is of one op, which takes its place in the last whole module.",
  unplaced:
    "This dump is of one op whose place is not known, so its outward references are unknown. With --mlir-print-ir-module-scope, each dump is whole.",
  unread: "This dump is cut off or is not IR, so nothing is concluded from it.",
};

export function StepDetails({ steps, step }: { steps: TimelineStep[]; step: TimelineStep }) {
  const { changes, on, failed, dump } = step;
  const silence = step === steps[0] ? "The first dump is the baseline." : "No symbol changed.";
  return (
    <>
      <header class="pane-header">
        <h2 class="name">{titleOf(step)}</h2>
        {failed && <span class="badge error">failed</span>}
        <p class="tally">{[on, count(changes.length, "change")].filter(Boolean).join(" · ")}</p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
      <div class="pane-body details changes" tabIndex={0}>
        {changes.length > 0 && (
          <CappedList key={step.line} label="Changes" class="rows" items={changes}>
            {(change, index) => <ChangeRow key={index} steps={steps} change={change} />}
          </CappedList>
        )}
        <p class="muted">
          {changes.length === 0 && (dump === "module" || dump === "fragment") && silence}{" "}
          {CAVEATS[dump]}
        </p>
      </div>
    </>
  );
}

/** It opens to the symbol's story, since a removed symbol cannot be selected. */
function ChangeRow({ steps, change }: { steps: TimelineStep[]; change: SymbolChange }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <Told change={change} />
        </summary>
        {isOpen && <Story steps={steps} path={change.path} />}
      </details>
    </li>
  );
}

export function StorySection({ snapshot, symbol }: { snapshot: Snapshot; symbol: number }) {
  const { steps, symbols, chunks } = snapshot.analysis;
  const found = symbols[symbol];
  if (!steps || !found) return null;
  const chunk = chunks.findLastIndex(({ range }) => range.from <= found.range.from);
  const within = stepOfChunk(snapshot, chunk)?.within ?? [];
  return (
    <section>
      <h3>Story</h3>
      <div class="changes">
        <Story steps={steps} path={[...within, ...found.path]} />
      </div>
    </section>
  );
}

function Story({ steps, path }: { steps: TimelineStep[]; path: string[] }) {
  const key = keyOf(path);
  const events = storyOf(steps, (symbol) => keyOf(symbol.path) === key).flatMap((step) =>
    step.changes.map((change) => ({ step, change })),
  );
  if (events.length === 0) return <p class="muted">No pass in this log changes it.</p>;
  return (
    <CappedList label="Story" class="rows" items={events} page={8}>
      {({ step, change }, index) => (
        <li key={index}>
          <button type="button" onClick={() => chooseStep(step)}>
            <Told change={change} />
            <span class="place">{step.pass}</span>
          </button>
        </li>
      )}
    </CappedList>
  );
}

function Told({ change }: { change: SymbolChange }) {
  return (
    <span>
      <span class={`badge ${TONES[change.change]}`}>{change.change}</span>{" "}
      <code>{change.spelling}</code> <span class="muted">{changeDetail(change)}</span>
    </span>
  );
}
