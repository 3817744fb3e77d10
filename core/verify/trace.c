#include "verify/trace.h"

COLD uint32_t trace_begin(Verifier *v, const Op *owner, const Op *subject, const Step *step) {
  Trace *trace = v->trace;
  if (trace->only && trace->only != owner && trace->only != subject) return NOT_FOUND;
  if (trace->steps.count == TRACE_LIMIT) {
    trace->is_truncated = true;
    return NOT_FOUND;
  }
  StepStatus status = v->stopper ? STATUS_NOT_REACHED : STATUS_PASSED;
  VEC_PUSH(&v->doc->arena, trace->steps,
           (TracedStep){owner, subject, step->phase, step->name, status, NULL});
  return trace->steps.count - 1;
}

COLD void trace_end(Verifier *v, uint32_t entry, const Diagnostic *error) {
  if (entry == NOT_FOUND) return;
  TracedStep *step = &v->trace->steps.items[entry];
  if (v->has_skipped && step->status == STATUS_PASSED && step->phase != PHASE_NESTED)
    step->status = STATUS_NOT_MODELLED;
  if (!error) return;
  step->error = error;
  if (step->status == STATUS_NOT_REACHED) return;
  bool is_crash = error->code == CODE_WOULD_CRASH && step->phase != PHASE_NESTED;
  step->status = is_crash ? STATUS_WOULD_CRASH : STATUS_FAILED;
}

COLD void trace_skip(Verifier *v, const Op *op, const Step *step) {
  uint32_t entry = trace_begin(v, op, op, step);
  if (entry != NOT_FOUND) v->trace->steps.items[entry].status = STATUS_NOT_REACHED;
}
