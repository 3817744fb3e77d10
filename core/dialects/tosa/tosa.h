// What the verifiers of the tosa dialect share.
#ifndef SYMSCOPE_DIALECTS_TOSA_H
#define SYMSCOPE_DIALECTS_TOSA_H

#include "dialects/quant/quant.h"
#include "verify/shapes.h"
#include "verify/verifier.h"

// Shapes. A type that is kept as text counts as a tensor without a rank.

static inline bool has_rank(const Type *type) {
  return type->kind == TYPE_TENSOR && !type->unranked;
}
static inline bool is_static(int64_t size) { return size != DYNAMIC_SIZE; }
static inline int64_t size_at(const Type *type, uint32_t dimension) {
  return has_rank(type) ? type->shape[dimension] : DYNAMIC_SIZE;
}
static inline bool ranks_differ(const Type *a, const Type *b) {
  return has_rank(a) && has_rank(b) && a->rank != b->rank;
}
static inline bool shapes_differ(const Type *a, const Type *b) {
  return has_rank(a) && has_rank(b) && !shapes_are_compatible(a, b);
}
// MLIR's arithmetic on sizes wraps around.
static inline int64_t plus(int64_t a, int64_t b) { return (int64_t)((uint64_t)a + (uint64_t)b); }
static inline int64_t minus(int64_t a, int64_t b) { return (int64_t)((uint64_t)a - (uint64_t)b); }
static inline int64_t times(int64_t a, int64_t b) { return (int64_t)((uint64_t)a * (uint64_t)b); }
// Of a static shape.
int64_t tosa_element_count(const Type *type);
// Without a rank if `shape` is NULL.
const Type *tosa_tensor(Document *doc, const Type *element, const Shape *shape);

// Elements. These two give the unknown type in place of one that is kept as text.

const Type *tosa_element(Document *doc, const Type *tensor);
// The integer type that a quantized element is stored as; any other element itself.
const Type *tosa_storage(Document *doc, const Type *tensor);
// Of any signedness.
static inline bool is_integer_of(const Type *type, uint32_t width) {
  return type->kind == TYPE_INTEGER && type->width == width;
}
static inline bool is_float_named(const Type *type, const char *name) {
  return type->kind == TYPE_FLOAT && name_is(type->name, name);
}

// Constants

// A splat can stand for any number of sizes, so a longer shape counts as not constant.
enum { SHAPE_RANK_LIMIT = 4096 };

// The `rank` of a !tosa.shape; -1 if it is kept as text.
int64_t tosa_shape_rank(const Type *shape);
// The numbers of a dense attribute of indices. False for anything else.
bool tosa_index_list(Document *doc, const Attr *values, Shape *numbers);
// The numbers of the tosa.const_shape that defines `value`. False if none does.
bool tosa_constant_shape(Document *doc, const Value *value, Shape *numbers);
// The first number of a constant tensor; for a float, 0 or else -1. False if it is not known.
bool tosa_constant_scalar(Document *doc, const Value *value, bool is_signed, int64_t *number);

// The tensor that a tosa.variable holds. NULL if that op is malformed.
const Type *tosa_variable_type(Document *doc, const Op *variable);

// Rules. Operands are given by their index.

bool verify_same_elements_named(Verifier *v, const Type *a, const Type *b, const char *names);
// Of an operand and the first result.
bool verify_same_elements(Verifier *v, const Op *op, uint32_t operand);
// A zero point has the storage type of `tensor`.
bool verify_zero_point_type(Verifier *v, const Op *op, const Type *tensor, uint32_t zero_point,
                            const char *name);
// Only one of 8 bits may be other than zero.
bool verify_zero_point(Verifier *v, const Op *op, uint32_t zero_point, const char *name);

#endif
