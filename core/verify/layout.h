// What a ranked memref's layout says about its strides and its symbols.
#ifndef SYMSCOPE_VERIFY_LAYOUT_H
#define SYMSCOPE_VERIFY_LAYOUT_H

#include "ir/document.h"

// A stride per dimension, then the offset; DYNAMIC_SIZE for each that is dynamic or not known.
// NULL if the layout is surely not strided.
const int64_t *memref_strides(Document *doc, const Type *memref);
// The number of symbol operands that an allocation needs, or NOT_FOUND if that is not known.
uint32_t layout_symbol_count(const Type *memref);

#endif
