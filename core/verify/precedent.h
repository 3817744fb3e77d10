// Most ops are like one that has passed before: the same name, counts, types and attribute names.
// The steps that look at nothing else need not run again.
#ifndef SYMSCOPE_VERIFY_PRECEDENT_H
#define SYMSCOPE_VERIFY_PRECEDENT_H

#include "verify/walk.h"

// Where the op's precedent is kept. It is set to an op that has passed all its steps.
static INLINE const Op **precedent_slot(Walk *walk, const Op *op) {
  uint32_t key = op->info->name->hash + op->attribute_count;
  if (op->operands.count) key += op_operand_type(op, 0)->id;
  if (op->results.count) key += op_result_type(op, 0)->id * 7;
  return &walk->precedents[key % COUNT_OF(walk->precedents)];
}

// Whether `op` passes the steps in its definition's `settled_steps`, given that `earlier` did.
bool follows_precedent(Document *doc, const Op *op, const Op *earlier);

#endif
