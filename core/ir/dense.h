// The elements of a `dense<...>` attribute.
//
// A few numbers, and any number of strings, are the attribute's `items`, with one for a splat. More
// numbers stay the text that they were written as, since most are never looked at. dense_numbers
// reads both kinds alike.
#ifndef SYMSCOPE_IR_DENSE_H
#define SYMSCOPE_IR_DENSE_H

#include "ir/attribute.h"
#include "ir/real.h"

enum { FEW_ELEMENTS = 16 };

typedef struct {
  const Type *scalar; // An integer, index or float type. NULL if the elements are not numbers.
  uint64_t count;     // Of scalars.
  uint32_t parts;     // Scalars in an element.
  bool is_splat;      // The one element that is stored stands for all.
  bool is_too_wide;   // An integer of over BIG_BITS bits was read as 0.
  bool is_large;
  uint32_t size;  // Of a scalar, in bytes.
  uint8_t *bytes; // Lowest byte first.
} DenseNumbers;

// Takes time in proportion to the elements, so keep the answer. Takes NULL, and any attribute.
DenseNumbers dense_numbers(Arena *arena, const Attr *dense);
// Gives the memory back before the arena is freed, which is worthwhile for a large one.
void release_numbers(Arena *arena, DenseNumbers *numbers);

// `index` is below `count`.
static inline const uint8_t *dense_bytes(const DenseNumbers *numbers, uint64_t index) {
  return numbers->bytes +
         (size_t)(numbers->is_splat ? index % numbers->parts : index) * numbers->size;
}
// Of a wider integer, the lowest 64 bits. Signless ones are signed, but `true` is 1.
int64_t dense_integer(const DenseNumbers *numbers, uint64_t index);
double dense_real(const DenseNumbers *numbers, uint64_t index);
FloatBits dense_bits(const DenseNumbers *numbers, uint64_t index);

// MLIR's isSplat.
bool dense_is_splat(Arena *arena, const Attr *dense);
// The product of a static shape.
uint64_t element_count(const Type *shaped);

// `items` are the numbers or strings of a shaped `type`: one for each element, or one for all.
const Attr *attr_dense(Document *doc, const Type *type, const Attr *const *items, uint32_t count);
// `dense<[1, 2]> : vector<2xi32>`. `kind` is TYPE_VECTOR or TYPE_TENSOR. Values are cut to the
// element type's width.
const Attr *attr_dense_integers(Document *doc, TypeKind kind, const Type *element,
                                const int64_t *values, uint32_t count);

#endif
