// A record of the verifier's steps. Nothing is recorded unless one is asked for.
#ifndef SYMSCOPE_VERIFY_TRACE_H
#define SYMSCOPE_VERIFY_TRACE_H

#include "verify/verifier.h"

enum { TRACE_LIMIT = 100000 };

typedef enum {
  STATUS_PASSED,
  STATUS_FAILED,
  STATUS_WOULD_CRASH,
  STATUS_NOT_REACHED,
  STATUS_NOT_MODELLED
} StepStatus;

typedef struct {
  const Op *owner, *subject;
  Phase phase;
  Str name;
  StepStatus status;
  const Diagnostic *error;
} TracedStep;

typedef struct Trace {
  const Op *only; // If set, only the steps of this op, or on it, are kept.
  VEC(TracedStep) steps;
  bool is_truncated;
} Trace;

// Adds a step that is starting, as not reached if mlir-opt has stopped. The answer is for
// trace_end.
uint32_t trace_begin(Verifier *v, const Op *owner, const Op *subject, const Step *step);
// `error` is NULL if it passed.
void trace_end(Verifier *v, uint32_t entry, const Diagnostic *error);
// Adds a step that an earlier failure of the same op rules out.
void trace_skip(Verifier *v, const Op *op, const Step *step);

#endif
