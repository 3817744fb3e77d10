// Offsets, sizes and strides, and other lists that mix numbers with operands.
#ifndef SYMSCOPE_VERIFY_SLICES_H
#define SYMSCOPE_VERIFY_SLICES_H

#include "verify/shapes.h"
#include "verify/verifier.h"

// The numbers of a dense array attribute.
static inline Shape shape_of_array(const Attr *array) {
  return (Shape){array->integers, array->count};
}
uint32_t count_dynamic(Shape shape);
// The product of static sizes. It wraps around, as in MLIR.
int64_t multiply_all(Shape shape);
// MLIR's SaturatedInteger: dynamic if either is, except that a product with 0 is 0.
int64_t add_sizes(int64_t a, int64_t b);
int64_t multiply_sizes(int64_t a, int64_t b);
// `few`, which has room for FEW_SIZES, if that is enough.
enum { FEW_SIZES = 12 };
static inline int64_t *room_for_sizes(Document *doc, int64_t *few, uint32_t count) {
  return count <= FEW_SIZES ? few : NEW_ARRAY(&doc->arena, int64_t, count);
}
// A tensor or a memref like `type`, with another shape and another encoding or layout.
const Type *type_with_shape(Document *doc, const Type *type, Shape shape, const Attr *layout);

// MLIR's verifyDynamicDimensionCount: an operand for each `?` of `type`.
bool verify_dynamic_sizes(Verifier *v, const Type *type, ValueList sizes);
// MLIR's verifyListOfOperandsOrIntegers. `noun` is such as "offset".
bool verify_index_list(Verifier *v, const char *noun, uint32_t length, Shape numbers,
                       ValueList operands);

// For an op that has passed OffsetSizeAndStrideOpInterface's check.
typedef struct {
  Shape offsets, sizes, strides;
} Window;
Window op_window(const Op *op);
// MLIR's verifyInBoundsSlice. `whole` has the window's rank.
bool verify_in_bounds(Verifier *v, const Type *whole, const Window *window);
// Whether `reduced` is `full` without some of its sizes of 1.
bool is_rank_reduction(Shape full, Shape reduced);

#endif
