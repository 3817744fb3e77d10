// Steps through the verification of the whole text, while the editor highlights the op being looked at.

import { ChevronLeft, ChevronRight, ChevronsRight, Pause, Play, SkipBack } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Range, Trace, TraceStep } from "../../wasm/src/api/index.js";
import type { StepKey } from "../../wasm/src/shared/index.js";
import { markVerifying, scrollSourceTo } from "../editor/actions.js";
import { useAnswer } from "../engine/use-answer.js";
import { snapshot } from "../state/results.js";
import { tracedStep } from "../state/view.js";
import { classes } from "../ui/classes.js";
import { IconButton } from "../ui/controls.js";
import { rovingIndex } from "../ui/roving.js";
import { useVirtualRows } from "../ui/virtual-rows.js";
import { formatNumber, truncate } from "../ui/words.js";
import { STATUS_WORDS, StatusIcon, stepName } from "./step.js";

const PLAY_STEP_MS = 350;
const MAX_MESSAGE = 400;

interface Props {
  trace: Trace;
  position: number;
  onMove(position: number): void;
}

export function Stepper() {
  const current = snapshot.value;
  const answer = useAnswer(
    async (ask) => {
      const trace = current && (await ask("trace", current.source, current.options));
      return trace ? { trace, opening: current.opening } : undefined;
    },
    [current],
  );
  const trace = answer?.trace;
  const revealedIn = useRef(0);
  const position = trace ? positionOf(trace, tracedStep.value) : 0;
  const step = trace?.steps[position];
  useEffect(() => {
    if (!answer) return;
    const range = subjectAt(answer.trace, position);
    markVerifying(range);
    // The editor scrolls to the step that a link names, but not after each edit.
    if (range && revealedIn.current !== answer.opening && position > 0) scrollSourceTo(range.from);
    revealedIn.current = answer.opening;
  }, [answer, position]);
  useEffect(() => () => markVerifying(undefined), []);
  if (!trace) return null;
  if (!step) return <p class="empty">Nothing was verified.</p>;
  const moveTo = (wanted: number): void => {
    const index = Math.max(wanted, 0);
    const range = subjectAt(trace, index);
    tracedStep.value = { index, at: range?.from, name: trace.steps[index]?.name };
    if (range) scrollSourceTo(range.from);
  };
  return (
    <div class="stepper">
      <Controls trace={trace} position={position} onMove={moveTo} />
      <div class="current-step" role="status">
        <p class="title-row">
          <code class="name">{trace.ops[step.op]?.label}</code>
          <span>{stepName(trace, step)}</span>
          <span class={`outcome ${step.status}`}>{STATUS_WORDS[step.status]}</span>
        </p>
        <p class="muted">
          Step {formatNumber(position + 1)} of {trace.truncated && "the first "}
          {formatNumber(trace.steps.length)}
          {step.message && `: ${truncate(step.message, MAX_MESSAGE)}`}
        </p>
      </div>
      <StepList trace={trace} position={position} onMove={moveTo} />
    </div>
  );
}

function subjectAt({ ops, steps }: Trace, position: number): Range | undefined {
  return ops[steps[position]?.subject ?? -1]?.range;
}

/** The step that the key names, or else the one at its index. */
function positionOf(trace: Trace, key: StepKey | null): number {
  const { index = 0, at, name } = key ?? {};
  const isIt = (position: number): boolean =>
    trace.steps[position]?.name === name && subjectAt(trace, position)?.from === at;
  const found = isIt(index) ? index : trace.steps.findIndex((_, position) => isIt(position));
  return found >= 0 ? found : Math.max(Math.min(index, trace.steps.length - 1), 0);
}

/** The step that enters an op's regions only repeats the error of a step inside them. */
function hasOwnError({ phase, message }: TraceStep): boolean {
  return message !== null && phase !== "nested";
}

function Controls({ trace: { steps }, position, onMove }: Props) {
  const [playing, setPlaying] = useState(false);
  const last = steps.length - 1;
  const nextOp = steps.findIndex(
    (step, index) => index > position && step.subject !== steps[position]?.subject,
  );
  const laterProblem = steps.findIndex((step, index) => index > position && hasOwnError(step));
  const problem = laterProblem >= 0 ? laterProblem : steps.findIndex(hasOwnError);
  useEffect(() => {
    const next = steps[position + 1];
    if (!playing || !next) return setPlaying(false);
    const timer = setTimeout(() => {
      onMove(position + 1);
      if (hasOwnError(next)) setPlaying(false);
    }, PLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, position]);
  return (
    <div class="panel-tools">
      <IconButton label="First step" icon={SkipBack} onClick={() => onMove(0)} />
      <IconButton label="Previous step" icon={ChevronLeft} onClick={() => onMove(position - 1)} />
      <IconButton
        label={playing ? "Pause" : "Play"}
        icon={playing ? Pause : Play}
        onClick={() => setPlaying(!playing)}
      />
      <IconButton
        label="Next step"
        icon={ChevronRight}
        onClick={() => onMove(Math.min(position + 1, last))}
      />
      <IconButton
        label="Next op"
        icon={ChevronsRight}
        onClick={() => onMove(nextOp < 0 ? last : nextOp)}
      />
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={steps.length}
        value={position + 1}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber - 1)}
      />
      <button
        type="button"
        class="button small"
        disabled={problem < 0}
        onClick={() => onMove(problem)}
      >
        Next error
      </button>
    </div>
  );
}

function StepList({ trace, position, onMove }: Props) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { from, to, style } = useVirtualRows(scroller, trace.steps.length, position);
  const handleKey = (event: KeyboardEvent): void =>
    onMove(rovingIndex(event, position, trace.steps.length) ?? position);
  return (
    <div
      ref={scroller}
      class="step-list"
      role="listbox"
      aria-label="Steps of the whole verification"
      tabIndex={0}
      aria-activedescendant={from <= position && position < to ? `${id}-${position}` : undefined}
      onKeyDown={handleKey}
    >
      <div role="none" style={style}>
        {trace.steps.slice(from, to).map((step, offset) => {
          const index = from + offset;
          const op = trace.ops[step.op];
          const first = trace.steps[index - 1]?.op !== step.op;
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the focus and the keys.
            <div
              key={index}
              id={`${id}-${index}`}
              class={classes(`step ${step.status}`, { first })}
              role="option"
              aria-selected={index === position}
              onClick={() => onMove(index)}
            >
              <span class="place">{(first && op?.line) || ""}</span>
              <code class="step-op">{op?.label}</code>
              <StatusIcon status={step.status} />
              <span class="step-name">{stepName(trace, step)}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
