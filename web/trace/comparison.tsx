// The op under the cursor, verified in both orders.

import { Fragment } from "preact";
import type { Trace, TraceStep } from "../../wasm/src/api/index.js";
import type { Ask } from "../engine/client.js";
import { useAnswer } from "../engine/use-answer.js";
import { OpDefinition } from "../panels/op-definition.js";
import { checked, type Question } from "../state/results.js";
import { type Cursor, cursor } from "../state/selection.js";
import { CappedList } from "../ui/capped-list.js";
import { classes } from "../ui/classes.js";
import { truncate } from "../ui/words.js";
import { isFailure, PHASE_WORDS, STATUS_WORDS, StatusIcon, stepName } from "./step.js";

const MAX_MESSAGE = 400;

/** The op at the cursor if it starts on this line, and else the one that the line starts with. */
async function offsetOfOp(ask: Ask, { source, options }: Question, { at, line }: Cursor) {
  const op = await ask("describeOp", source, at, options);
  if (op && line.from <= op.range.from && op.range.from <= line.to) return at;
  return line.from + Math.max(source.slice(line.from, line.to).search(/\S/), 0);
}

async function compare(ask: Ask, { source, options }: Question, at: number) {
  const inOrder = (order: typeof options.order) => ask("trace", source, { ...options, order, at });
  const traitsFirst = await inOrder("traits-first");
  const opFirst = traitsFirst && (await inOrder("op-first"));
  const chosen = opFirst && (await inOrder(options.order));
  return (
    chosen && {
      traitsFirst,
      opFirst,
      chosen,
      op: await ask("describeOp", source, at, options),
    }
  );
}

/** The first step at which two traces differ, or -1. */
function parting(a: Trace, b: Trace): number {
  return a.steps.findIndex(
    (step, index) => step.name !== b.steps[index]?.name || step.phase !== b.steps[index]?.phase,
  );
}

export function Comparison() {
  const question = checked.value;
  const place = cursor.value;
  const answer = useAnswer(
    async (ask) =>
      question ? compare(ask, question, await offsetOfOp(ask, question, place)) : undefined,
    [question, place],
  );
  if (!answer) return null;
  const { traitsFirst, opFirst, chosen, op } = answer;
  const subject = chosen.ops[chosen.steps[0]?.op ?? -1];
  if (!subject)
    return (
      <p class="empty">
        {op
          ? `No verifier step is known for ${op.name}.`
          : "Put the cursor on an op to see its steps in both orders."}
      </p>
    );
  const parts = parting(traitsFirst, opFirst);
  return (
    <div class="comparison">
      <p class="title-row">
        <code class="name">{subject.label}</code>
        <span class="muted">
          {subject.line > 0 && `line ${subject.line} · `}
          {parts < 0 ? "the same in both orders" : `the orders part at step ${parts + 1}`}
        </span>
      </p>
      {question?.report.unchecked.some((entry) => entry.op === subject.name) && (
        <p class="muted">This op is not checked in full: MLIR may have more steps for it.</p>
      )}
      <div class="orders">
        <Column
          title="Traits first"
          trace={traitsFirst}
          parts={parts}
          inEffect={parting(chosen, traitsFirst) < 0}
        />
        <Column
          title="Op first"
          trace={opFirst}
          parts={parts}
          inEffect={parting(chosen, opFirst) < 0}
        />
      </div>
      {op?.definition && (
        <details class="definition">
          <summary>
            Definition of <code>{op.name}</code>
          </summary>
          <OpDefinition op={op} />
        </details>
      )}
    </div>
  );
}

function Column({
  title,
  trace,
  parts,
  inEffect,
}: {
  title: string;
  trace: Trace;
  parts: number;
  inEffect: boolean;
}) {
  const outcome =
    trace.steps.find(isFailure)?.status ??
    trace.steps.find((step) => step.status !== "passed")?.status ??
    "passed";
  const row = (step: TraceStep, index: number) => (
    <Fragment key={index}>
      {index === parts && <li class="parting">The orders part here</li>}
      <li
        class={classes(`step ${step.status}`, {
          own: step.phase === "verify" || step.phase === "verify-regions",
        })}
      >
        <StatusIcon status={step.status} />
        <span class="step-name">{stepName(trace, step)}</span>
        <span class="phase">{PHASE_WORDS[step.phase]}</span>
        {step.message && <p class="step-message">{truncate(step.message, MAX_MESSAGE)}</p>}
      </li>
    </Fragment>
  );
  return (
    <section class={classes("order", { "in-effect": inEffect && parts >= 0 })} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {inEffect && parts >= 0 && <span class="badge accent">in effect</span>}
        <span class={`outcome ${outcome}`}>{STATUS_WORDS[outcome]}</span>
      </header>
      <CappedList
        label={`Steps, ${title.toLowerCase()}`}
        class="steps"
        items={trace.steps}
        page={50}
      >
        {row}
      </CappedList>
    </section>
  );
}
