// What the memref ops that derive one layout from another share.
#ifndef SYMSCOPE_DIALECTS_MEMREF_MEMREF_H
#define SYMSCOPE_DIALECTS_MEMREF_MEMREF_H

#include "verify/layout.h"
#include "verify/slices.h"

// `strides` is as memref_strides gives it, with the offset last.
static inline const Type *strided_memref(Document *doc, const Type *like, Shape shape,
                                         const int64_t *strides) {
  Attr layout = {.kind = ATTR_STRIDED,
                 .count = shape.rank,
                 .integers = strides,
                 .integer = strides[shape.rank]};
  return type_with_shape(doc, like, shape, attr_intern(doc, &layout));
}

// Whether the op's operand or result has a dialect's layout, from which nothing can be derived.
static inline bool has_foreign_layout(const Op *op) {
  return layout_is_foreign(op_operand_type(op, 0)) || layout_is_foreign(op_result_type(op, 0));
}

#endif
