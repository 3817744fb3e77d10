// Affine maps and integer sets. Both are attributes, so equal ones are the same pointer. Read
// `dimension_count`, `symbol_count`, `count` and `exprs` from the attribute itself.
#ifndef SYMSCOPE_IR_AFFINE_H
#define SYMSCOPE_IR_AFFINE_H

#include "ir/affine_expr.h"

// The `variant` of a map: what affine_map found out about it.
enum {
  MAP_IDENTITY = 1 << 0,
  MAP_PROJECTION = 1 << 1,       // No symbols; the results are distinct dimensions or zeros.
  MAP_HAS_NO_CONSTANT = 1 << 2,  // No result is a constant.
  MAP_IS_ALL_CONSTANTS = 1 << 3, // Every result is.
};

// Building. Arrays are copied.

const Attr *affine_map(Document *doc, uint32_t dimension_count, uint32_t symbol_count,
                       const AffineExpr *const *results, uint32_t count);
// Each constraint is `e == 0` where `is_equality` has a 1, and `e >= 0` where it has a 0.
const Attr *affine_set(Document *doc, uint32_t dimension_count, uint32_t symbol_count,
                       const AffineExpr *const *constraints, const int64_t *is_equality,
                       uint32_t count);
// `(d0, d1) -> (d0, d1)`
const Attr *affine_identity_map(Document *doc, uint32_t rank);
// `(d0, d1, d2) -> (d1, d2)`: the last `count` dimensions, of which there must be as many.
const Attr *affine_minor_identity_map(Document *doc, uint32_t dimension_count, uint32_t count);
// `(d0, d1, d2) -> (d2, d0)`: the dimensions at `positions`, which must be in range.
const Attr *affine_projection_map(Document *doc, uint32_t dimension_count, const int64_t *positions,
                                  uint32_t count);
// `() -> (value)`
const Attr *affine_constant_map(Document *doc, int64_t value);

// Queries, named after those of MLIR's AffineMap

// Of a map or a set.
static inline uint32_t affine_input_count(const Attr *map) {
  return map->dimension_count + map->symbol_count;
}
// As in MLIR, it may have symbols.
static inline bool map_is_identity(const Attr *map) { return map->variant & MAP_IDENTITY; }
// Of a memref's layout, for which NULL is the identity too.
static inline bool is_identity_layout(const Attr *layout) {
  return !layout || (layout->kind == ATTR_AFFINE_MAP && map_is_identity(layout));
}
static inline bool map_is_projected_permutation(const Attr *map, bool allow_zeros) {
  return (map->variant & MAP_PROJECTION) && (allow_zeros || (map->variant & MAP_HAS_NO_CONSTANT));
}
static inline bool map_is_permutation(const Attr *map) {
  return map->count == map->dimension_count && map_is_projected_permutation(map, false);
}
static inline bool map_is_constant(const Attr *map) { return map->variant & MAP_IS_ALL_CONSTANTS; }
static inline bool map_is_single_constant(const Attr *map) {
  return map->count == 1 && map_is_constant(map);
}
// With `allow_zeros`, MLIR's isMinorIdentityWithBroadcasting.
bool map_is_minor_identity(const Attr *map, bool allow_zeros);
// The first result that is the plain dimension at `position`, or NOT_FOUND.
uint32_t map_result_position(const Attr *map, uint32_t position);

// Maps from maps

// MLIR's inversePermutation: leads from the results back to the dimensions, each taken from the
// first result that is just that dimension. NULL if one has no such result, or there are symbols.
const Attr *map_inverse_permutation(Document *doc, const Attr *map);
// MLIR's concatAffineMaps: all results in one map. Dimensions are shared and symbols are not.
const Attr *map_concatenate(Document *doc, const Attr *const *maps, uint32_t count);
// MLIR's compressUnusedDims.
const Attr *map_without_unused_dimensions(Document *doc, const Attr *map);

#endif
