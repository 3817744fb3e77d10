// What a ranked memref's layout says about its strides and its symbols. A layout that belongs to
// a dialect is not looked into.
#ifndef SYMSCOPE_VERIFY_LAYOUT_H
#define SYMSCOPE_VERIFY_LAYOUT_H

#include "ir/affine.h"
#include "ir/document.h"

// MLIR's getStridesAndOffset: a stride per dimension, then the offset, each of which may be
// DYNAMIC_SIZE, as all are for a dialect's layout. NULL if the layout is not strided.
const int64_t *memref_strides(Document *doc, const Type *memref);
// MLIR's getLayout().isIdentity(), which holds of `strided<[1]>` too.
bool layout_is_identity(const Type *memref);
// Whether it is a dialect's layout, whose map is not known.
static inline bool layout_is_foreign(const Type *memref) {
  return attr_is(memref->layout, ATTR_DIALECT);
}
static inline bool layout_may_be_identity(const Type *memref) {
  return layout_is_foreign(memref) || layout_is_identity(memref);
}
// The number of symbol operands that an allocation needs; NOT_FOUND for a dialect's layout.
uint32_t layout_symbol_count(const Type *memref);

#endif
