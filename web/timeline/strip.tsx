// The passes of a log, in a row. It is one stop for the Tab key; the arrow keys move along it.

import { ChevronsLeft, ChevronsRight, FileOutput } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TimelineStep } from "../../wasm/src/api/index.js";
import { askOrThrow } from "../engine/client.js";
import { saveNow } from "../state/autosave.js";
import { keepAsDraft } from "../state/drafts.js";
import { type Snapshot, snapshot } from "../state/results.js";
import { attempt } from "../ui/attempt.js";
import { classes } from "../ui/classes.js";
import { IconButton } from "../ui/controls.js";
import { rovingIndex } from "../ui/roving.js";
import { count, formatNumber } from "../ui/words.js";
import { chooseStep, chosenStep, titleOf } from "./steps.js";

/** On each side of the chosen one. The rest are drawn as the choice moves towards them. */
const MAX_DRAWN = 150;

/** One step, or a pass's steps on op after op that changed no symbol. */
type Run = [TimelineStep, ...TimelineStep[]];

const isNotable = ({ changes, failed }: TimelineStep): boolean => changes.length > 0 || failed;

function runsOf(steps: TimelineStep[]): Run[] {
  const runs: Run[] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    const isQuiet = run && [run[0], step].every((each) => each.on && !isNotable(each));
    if (isQuiet && titleOf(run[0]) === titleOf(step)) run.push(step);
    else runs.push([step]);
  }
  return runs;
}

export function PassStrip() {
  const current = snapshot.value;
  const steps = current?.analysis.steps ?? [];
  const chosen = chosenStep.value;
  const runs = useMemo(() => runsOf(steps), [steps]);
  const firstBreak = steps.find(({ changes }) => changes.some(({ change }) => change === "broken"));
  const at = runs.findIndex((run) => chosen && run.includes(chosen));
  const start = Math.max(at - MAX_DRAWN, 0);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const option = list.current?.querySelector<HTMLElement>("[aria-selected=true]");
    if (list.current?.contains(document.activeElement)) option?.focus({ preventScroll: true });
    option?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at]);

  const handleKey = (event: KeyboardEvent): void => {
    const run = runs[rovingIndex(event, at, runs.length) ?? -1];
    if (run) chooseStep(run[0]);
  };
  const line = chosen?.line ?? 0;
  const previous = steps.findLast((step) => step.line < line && isNotable(step));
  const next = steps.find((step) => step.line > line && isNotable(step));
  return (
    <section class="pass-strip" aria-label="Pass log">
      <div
        ref={list}
        class="passes"
        role="listbox"
        aria-label="Passes"
        aria-orientation="horizontal"
        onKeyDown={handleKey}
      >
        {runs.slice(start, Math.max(at, 0) + MAX_DRAWN).map((run, index) => (
          <Pass
            key={start + index}
            run={run}
            isChosen={start + index === at}
            isStop={start + index === Math.max(at, 0)}
            breaksFirst={run[0] === firstBreak}
          />
        ))}
      </div>
      <IconButton
        label="Previous change"
        icon={ChevronsLeft}
        disabled={!previous}
        onClick={() => previous && chooseStep(previous)}
      />
      <IconButton
        label="Next change"
        icon={ChevronsRight}
        disabled={!next}
        onClick={() => next && chooseStep(next)}
      />
      <button
        type="button"
        class="button quiet"
        title="Open this step's IR as a draft of its own, to reduce and share"
        disabled={!chosen}
        onClick={() => current && chosen && attempt(() => openAsModule(current, chosen))}
      >
        <FileOutput />
        <span class="label">Open as module</span>
      </button>
    </section>
  );
}

interface PassProps {
  run: Run;
  isChosen: boolean;
  isStop: boolean;
  breaksFirst: boolean;
}

function Pass({ run, isChosen, isStop, breaksFirst }: PassProps) {
  const [step] = run;
  const { changes, failed, on } = step;
  const tally = (kind: string): number => changes.filter(({ change }) => change === kind).length;
  const [added, removed] = [tally("added"), tally("removed")];
  const others = changes.length - added - removed;
  const label = [
    titleOf(step),
    run.length > 1 ? `on ${count(run.length, "op")}` : on && `on ${on}`,
    changes.length > 0 && count(changes.length, "change"),
    breaksFirst && "first to break a reference",
    failed && "failed",
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      role="option"
      class={classes("pass", { changed: changes.length > 0, breaks: breaksFirst || failed })}
      aria-selected={isChosen}
      title={label}
      tabIndex={isStop ? 0 : -1}
      onClick={() => chooseStep(step)}
    >
      {titleOf(step)}
      {run.length > 1 && <span class="muted">×{formatNumber(run.length)}</span>}
      {added > 0 && <span class="badge good">+{formatNumber(added)}</span>}
      {removed > 0 && <span class="badge warning">−{formatNumber(removed)}</span>}
      {others > 0 && <span class="badge accent">~{formatNumber(others)}</span>}
      {breaksFirst && <span class="badge error">✕ first break</span>}
      {failed && <span class="badge error">failed</span>}
    </button>
  );
}

/** The log stays where it is, and Back returns to it. */
async function openAsModule(
  { source, options, analysis }: Snapshot,
  step: TimelineStep,
): Promise<void> {
  const index = analysis.steps?.indexOf(step) ?? 0;
  const text = await askOrThrow("module", "moduleAt", source, index, options);
  const { anchor: _anchor, splitInputFile: _split, ...kept } = options;
  const name = `${step.when}-${step.pass.replace(/[^\w-]+/g, "-")}.mlir`;
  saveNow();
  const address = keepAsDraft(name, { source: text ?? "", options: kept, files: { source: name } });
  if (address) location.hash = address;
}
