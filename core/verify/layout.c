#include "verify/layout.h"

static bool is_identity(const Attr *layout) {
  return !layout || (layout->kind == ATTR_AFFINE_MAP && layout->variant == MAP_IDENTITY);
}

// Numbers too large to be sure of are taken as dynamic, which fits anything.
static bool is_small(int64_t number) { return number > INT32_MIN && number <= INT32_MAX; }
static int64_t times(int64_t a, int64_t b) {
  return is_small(a) && is_small(b) ? a * b : DYNAMIC_SIZE;
}
static int64_t plus(int64_t a, int64_t b) {
  return is_small(a) && is_small(b) ? a + b : DYNAMIC_SIZE;
}

static int64_t number_in(Str word) {
  int64_t number = 0;
  for (uint32_t i = 0; i < word.length; i++)
    if (is_digit(word.text[i])) number = plus(times(number, 10), word.text[i] - '0');
  return number;
}

typedef enum { LINEAR, NOT_LINEAR, UNSURE } Linearity;

// Adds each term of `sum`, which is printed as in `d0 * s0 - d1 * 2 + 4`, to its dimension's
// stride, or else to the offset.
static Linearity gather_terms(Str sum, int64_t *strides, uint32_t rank) {
  if (str_find(sum, 0, "(") != NOT_FOUND) return UNSURE;
  int64_t factor = 1, dimension = rank;
  for (;;) {
    Str word = str_next_word(&sum);
    if (word.length > 1 && word.text[0] == '-') {
      factor = times(factor, -1);
      word = str_slice(word, 1, word.length);
    }
    int first = word.length ? word.text[0] : '+';
    if (first == '+' || first == '-') {
      strides[dimension] = plus(strides[dimension], factor);
      if (!word.length) return LINEAR;
      factor = first == '+' ? 1 : -1;
      dimension = rank;
    } else if (first == 'd') {
      dimension = number_in(word);
      if (dimension < 0 || dimension >= rank) return UNSURE;
    } else if (first == 's' || is_digit((char)first)) {
      factor = times(factor, first == 's' ? DYNAMIC_SIZE : number_in(word));
    } else if (first != '*') {
      return dimension < rank ? NOT_LINEAR : UNSURE;
    }
  }
}

const int64_t *memref_strides(Document *doc, const Type *memref) {
  const Attr *layout = memref->layout;
  uint32_t rank = memref->rank;
  int64_t *strides = NEW_ARRAY(&doc->arena, int64_t, rank + 1);
  if (is_identity(layout)) {
    int64_t stride = 1;
    for (uint32_t i = rank; i-- > 0;) {
      strides[i] = stride;
      stride = memref->shape[i] > 0 ? times(stride, memref->shape[i]) : DYNAMIC_SIZE;
    }
    return strides;
  }
  if (layout->kind == ATTR_STRIDED && layout->count == rank) {
    for (uint32_t i = 0; i < rank; i++) strides[i] = layout->integers[i];
    strides[rank] = layout->integer;
    return strides;
  }
  if (layout->kind == ATTR_AFFINE_MAP) {
    if (layout->integers[AFFINE_RESULTS] != 1) return NULL;
    Str map = layout->text->str;
    Str sum = str_slice(map, str_find(map, 0, "-> (") + 4, map.length - 1);
    Linearity linearity = gather_terms(sum, strides, rank);
    if (linearity != UNSURE) return linearity == LINEAR ? strides : NULL;
  }
  for (uint32_t i = 0; i <= rank; i++) strides[i] = DYNAMIC_SIZE;
  return strides;
}

uint32_t layout_symbol_count(const Type *memref) {
  const Attr *layout = memref->layout;
  if (!layout) return 0;
  // MLIR drops the symbols of an identity, but may not see that a computed map is one.
  if (layout->kind == ATTR_AFFINE_MAP && is_identity(layout))
    return layout->holds & HOLDS_INEXACT ? NOT_FOUND : 0;
  if (layout->kind == ATTR_AFFINE_MAP) return (uint32_t)layout->integers[AFFINE_SYMBOLS];
  if (layout->kind != ATTR_STRIDED) return NOT_FOUND;
  uint32_t count = layout->integer == DYNAMIC_SIZE;
  for (uint32_t i = 0; i < layout->count; i++) count += layout->integers[i] == DYNAMIC_SIZE;
  return count;
}
