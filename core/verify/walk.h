// The verifier's walk, and what its parts share. Dialects use verifier.h instead.
#ifndef SYMSCOPE_VERIFY_WALK_H
#define SYMSCOPE_VERIFY_WALK_H

#include "verify/verifier.h"

typedef struct Walk {
  VEC(Region *) pending; // Regions still to be looked at, last first. Each user restores the count.
  VEC(Op *) pending_ops;
  struct Graph *graph; // Scratch for dominator trees.
  Text message;        // The last error, whether or not it was reported.
  const Op *precedents[256];
  VEC(const Op *) by_likeness;
} Walk;

Verifier *verifier_start(Document *doc);
// `trace` may be NULL.
void verify_chunk(Verifier *v, const Chunk *chunk, struct Trace *trace);

// steps.c

// Runs a step of `owner` on `op`, records it, and tells whether it passed.
bool run_step(Verifier *v, Op *owner, Op *op, const Step *step);
// The check alone, for a step that is not recorded.
bool step_passes(Verifier *v, Op *op, const Step *step);

// assumptions.c

// Runs an op's own verifier in C ahead of the steps that guard it.
bool run_unguarded(Verifier *v, Op *op, const Step *step);
// For one in the verifier language, which is about to read `field`. False after a would-crash.
bool field_is_guarded(Verifier *v, const Field *field);

// structure.c, symbol_traits.c, dominance.c

// That the attribute `name`, which may be absent, divides `count` of `noun` into groups.
bool verify_sizes(Verifier *v, Str name, const Attr *sizes, Str noun, uint32_t count);
VerifyHook verify_terminator, verify_isolation, verify_symbol, verify_symbol_table;
// Runs each user's verifySymbolUses(), as a step of `table`.
void verify_symbol_uses(Verifier *v, Op *table);
VerifyHook verify_dominance;

// These two look only at the ops inside, so they neither need nor guard another step.
static inline bool step_is_independent(const Step *step) {
  return step->hook == verify_isolation || step->hook == verify_symbol_table;
}

// The part of Document.doubtful that is inside `op`, or is `op` itself. Most often it is empty, or
// passes, and then no other op need be looked at for isolation or dominance.
static inline Range doubtful_in(const Document *doc, const Op *op) {
  const uint32_t *ends = doc->doubtful_ends.items;
  return (Range){count_below(ends, doc->doubtful.count, op->range.from + 1),
                 count_below(ends, doc->doubtful.count, op->range.to + 1)};
}

// Whether the walk treats it as a unit of its own.
static inline bool is_unit(const Op *op) {
  return op_has(op, TRAIT_ISOLATED) && (op->rare->region_count > 0 || (op->flags & OP_LOOSE));
}

#endif
