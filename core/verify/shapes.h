// MLIR's tests of whether shapes are compatible: a dynamic size or an unknown rank fits any.
#ifndef SYMSCOPE_VERIFY_SHAPES_H
#define SYMSCOPE_VERIFY_SHAPES_H

#include "ir/attribute.h"
#include "ir/type.h"

typedef struct {
  const int64_t *sizes;
  uint32_t rank;
} Shape;

static inline Shape shape_of_type(const Type *type) { return (Shape){type->shape, type->rank}; }

static inline bool sizes_are_compatible(int64_t a, int64_t b) {
  return a == b || a == DYNAMIC_SIZE || b == DYNAMIC_SIZE;
}
// A scalar fits only a scalar. Scalability is not compared.
bool shapes_are_compatible(const Type *a, const Type *b);
// Whether they have the very same sizes. A type without a rank has none.
bool dimensions_are_equal(const Type *a, const Type *b);
// Whether the numbers of a dense array all differ, and are positions below `rank`.
bool are_distinct_positions(Arena *arena, const Attr *array, uint32_t rank);
// Of an integer or a float. The only float type that a dialect adds is !llvm.ppc_fp128.
static inline uint32_t scalar_width(const Type *type) {
  return type->kind == TYPE_DIALECT ? 128 : type->width;
}

#endif
