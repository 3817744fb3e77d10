// What the reshapes of tensors and of memrefs share. A reassociation, `[[0, 1], [2]]`, has a group
// of expanded dimensions for each collapsed one.
#ifndef SYMSCOPE_VERIFY_REASSOCIATION_H
#define SYMSCOPE_VERIFY_REASSOCIATION_H

#include "verify/verifier.h"

static inline int64_t group_member(const Attr *groups, uint32_t group, uint32_t member) {
  return groups->items[group]->items[member]->integer;
}

// An expansion's `static_output_shape`, against its result's rank and its `output_shape` operands.
// `noun` is what the message calls its entries.
bool verify_output_shape(Verifier *v, const char *noun);
// The `shape` operand of a reshape has an element for each dimension of a ranked result.
bool verify_shape_operand(Verifier *v, const char *noun);

#endif
