// MLIR's tests of whether shapes are compatible: a dynamic size or an unknown rank fits any.
#ifndef SYMSCOPE_VERIFY_SHAPES_H
#define SYMSCOPE_VERIFY_SHAPES_H

#include "ir/type.h"

static inline bool sizes_are_compatible(int64_t a, int64_t b) {
  return a == b || a == DYNAMIC_SIZE || b == DYNAMIC_SIZE;
}
// A scalar fits only a scalar. Scalability is not compared.
bool shapes_are_compatible(const Type *a, const Type *b);
// Whether they have the very same sizes. A type without a rank has none.
bool dimensions_are_equal(const Type *a, const Type *b);

#endif
