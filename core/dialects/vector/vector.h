// What the parts of the vector dialect share.
#ifndef SYMSCOPE_DIALECTS_VECTOR_VECTOR_H
#define SYMSCOPE_DIALECTS_VECTOR_VECTOR_H

#include "ir/affine.h"
#include "verify/verifier.h"

static inline bool is_vector(const Type *type) { return type->kind == TYPE_VECTOR; }
static inline bool is_scalable(const Type *vector, uint32_t dimension) {
  return vector->scalable && vector->scalable[dimension];
}
// Its last size; 1 for rank 0.
static inline int64_t minor_size(const Type *vector) {
  return vector->rank ? vector->shape[vector->rank - 1] : 1;
}

// A vector type in the making, with room for `rank` dimensions.
typedef struct {
  int64_t *sizes;
  bool *scalable;
  uint32_t rank;
} Dimensions;

// types.c

Dimensions new_dimensions(Document *doc, uint32_t room);
void add_dimension(Dimensions *dimensions, int64_t size, bool scalable);
// Adds that dimension of `vector`.
void copy_dimension(Dimensions *dimensions, const Type *vector, uint32_t index);
const Type *vector_of(Document *doc, const Dimensions *dimensions, const Type *element);
// The same shape, of i1.
const Type *mask_like(Document *doc, const Type *vector);
// Whether the op's `kind` of combining applies to `element`.
bool can_combine(Document *doc, const Op *op, const Type *element);
// Whether `a` of `first` take as many bits as `b` of `second`, or a multiple of that if
// `or_multiple`.
Verdict compare_bits(const Op *op, const Type *first, int64_t a, const Type *second, int64_t b,
                     bool or_multiple);
// Whether no operand or result has a type that is only text, and so passes for a vector.
bool has_known_types(const Op *op);

// The mask that an op takes inside vector.mask; NULL if it is too malformed to say.
const Type *contraction_mask(Document *doc, const Op *op);
const Type *transfer_mask(Document *doc, const Type *vector, const Attr *map);

#endif
