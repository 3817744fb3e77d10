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
} Walk;

Verifier *verifier_start(Document *doc);
// `trace` may be NULL.
void verify_chunk(Verifier *v, const Chunk *chunk, struct Trace *trace);

// steps.c

// Runs a step of `owner` on `op`, records it, and tells whether it passed.
bool run_step(Verifier *v, Op *owner, Op *op, const Step *step);
// The check alone, for a step that is not recorded.
bool step_passes(Verifier *v, Op *op, const Step *step);

// structure.c, symbol_traits.c, dominance.c

VerifyHook verify_terminator, verify_isolation, verify_symbol, verify_symbol_table;
// Runs each user's verifySymbolUses(), as a step of `table`.
void verify_symbol_uses(Verifier *v, Op *table);
VerifyHook verify_dominance;

// Whether the walk treats it as a unit of its own.
static inline bool is_unit(const Op *op) {
  return op_has(op, TRAIT_ISOLATED) && (op->region_count > 0 || (op->flags & OP_LOOSE));
}

#endif
