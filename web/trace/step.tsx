import { Check, CircleDashed, Minus, X, Zap } from "lucide-preact";
import type { Trace, TraceStep } from "../../wasm/src/api/index.js";

const ICONS = {
  passed: Check,
  failed: X,
  "would-crash": Zap,
  "not-reached": Minus,
  "not-modelled": CircleDashed,
};

export const STATUS_WORDS: Record<TraceStep["status"], string> = {
  passed: "passed",
  failed: "failed",
  "would-crash": "would crash",
  "not-reached": "not reached",
  "not-modelled": "not modelled",
};

export const PHASE_WORDS: Record<TraceStep["phase"], string> = {
  "dialect-attribute": "dialect attribute",
  count: "count",
  "structural-trait": "structural trait",
  constraint: "constraint",
  trait: "trait",
  verify: "the op's own",
  nested: "regions",
  "region-trait": "region trait",
  "verify-regions": "the op's own",
  dominance: "dominance",
};

export function isFailure({ status }: TraceStep): boolean {
  return status === "failed" || status === "would-crash";
}

export function StatusIcon({ status }: Pick<TraceStep, "status">) {
  const Icon = ICONS[status];
  return (
    <span
      class={`status ${status}`}
      role="img"
      aria-label={STATUS_WORDS[status]}
      title={STATUS_WORDS[status]}
    >
      <Icon />
    </span>
  );
}

/** Says which op is looked at, where that is not the one being verified. */
export function stepName({ ops }: Trace, { name, op, subject }: TraceStep): string {
  return subject === op ? name : `${name} · line ${ops[subject]?.line}`;
}
