// Most ops are like one that has passed before: the same name, counts, types and attribute names.
// The steps that look at nothing else need not run again.
#ifndef SYMSCOPE_VERIFY_PRECEDENT_H
#define SYMSCOPE_VERIFY_PRECEDENT_H

#include "verify/walk.h"

// Where the op's precedent is kept. It is set to an op that has passed all its steps.
static INLINE const Op **precedent_slot(Verifier *v, const Op *op) {
  Walk *walk = v->walk;
  if (op->likeness) {
    while (UNLIKELY(walk->by_likeness.count <= op->likeness))
      VEC_PUSH(&v->doc->arena, walk->by_likeness, NULL);
    return &walk->by_likeness.items[op->likeness];
  }
  uint32_t key = op->info->name->hash + op->attribute_count;
  if (op->operands.count) key += op_operand_type(op, 0)->id;
  if (op->results.count) key += op_result_type(op, 0)->id * 7;
  return &walk->precedents[key % COUNT_OF(walk->precedents)];
}

// Whether `op` passes the steps in its definition's `settled_steps`, given that `earlier` did.
bool follows_precedent(Document *doc, const Op *op, const Op *earlier);
// Of two ops of one likeness. If so, `op` also passes its definition's `local_steps`.
bool has_same_constants(const Op *op, const Op *earlier);

#endif
