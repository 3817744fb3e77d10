// What the checks of branches, loops and yields share.
#ifndef SYMSCOPE_VERIFY_CONTROL_FLOW_H
#define SYMSCOPE_VERIFY_CONTROL_FLOW_H

#include "verify/verifier.h"

// NULL if there is no block, or if its last op is missing or says nothing reliable.
Op *last_op_of(const Block *block);
// The first position that both lists have and at which their types differ, or NOT_FOUND.
uint32_t first_type_difference(ValueList a, ValueList b);
// Whether the block has at least `count` arguments, and the first `count` are of that type.
bool arguments_start_with(const Block *block, uint32_t count, const Type *type);
// Whether each `terminator` that ends one of the region's blocks has one operand, of that type.
bool region_yields(const Region *region, const char *terminator, const Type *type);

static inline ValueList values_after(ValueList values, uint32_t skipped) {
  if (skipped >= values.count) return (ValueList){values.items, 0};
  return (ValueList){values.items + skipped, values.count - skipped};
}

#endif
