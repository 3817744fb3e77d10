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
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  // An unknown dialect's layout is read as a memory space, but no view would change that.
  bool may_be_misread = from->memory_space != to->memory_space && from->memory_space &&
                        attr_is_text(from->memory_space);
  return layout_is_foreign(from) || layout_is_foreign(to) || may_be_misread;
}

#endif
