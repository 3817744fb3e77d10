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
