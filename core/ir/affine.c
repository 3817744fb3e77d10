#include "ir/affine.h"

#include "ir/document.h"

typedef const AffineExpr *Expr;

static Expr *new_exprs(Document *doc, uint32_t count) {
  return NEW_ARRAY(&doc->arena, Expr, count);
}

static bool is_projection(Document *doc, const Attr *map) {
  if (map->symbol_count || map->count > map->dimension_count) return false;
  bool few[32] = {0};
  bool *seen =
      map->dimension_count <= sizeof few ? few : NEW_ARRAY(&doc->arena, bool, map->dimension_count);
  for (uint32_t i = 0; i < map->count; i++) {
    if (affine_is_constant(map->exprs[i], 0)) continue;
    uint32_t position = affine_dimension_position(map->exprs[i]);
    if (position >= map->dimension_count || seen[position]) return false;
    seen[position] = true;
  }
  return true;
}

const Attr *affine_map(Document *doc, uint32_t dimension_count, uint32_t symbol_count,
                       const Expr *results, uint32_t count) {
  Attr map = {.kind = ATTR_AFFINE_MAP, .exprs = results, .count = count};
  map.dimension_count = dimension_count;
  map.symbol_count = symbol_count;
  uint32_t in_place = 0, constants = 0;
  for (uint32_t i = 0; i < count; i++) {
    in_place += affine_dimension_position(results[i]) == i;
    constants += results[i]->kind == AFFINE_CONSTANT;
  }
  if (count == dimension_count && in_place == count) map.variant |= MAP_IDENTITY;
  if (is_projection(doc, &map)) map.variant |= MAP_PROJECTION;
  if (constants == 0) map.variant |= MAP_HAS_NO_CONSTANT;
  if (constants == count) map.variant |= MAP_IS_ALL_CONSTANTS;
  return attr_intern(doc, &map);
}

const Attr *affine_set(Document *doc, uint32_t dimension_count, uint32_t symbol_count,
                       const Expr *constraints, const int64_t *is_equality, uint32_t count) {
  Attr set = {
      .kind = ATTR_INTEGER_SET, .exprs = constraints, .integers = is_equality, .count = count};
  set.dimension_count = dimension_count;
  set.symbol_count = symbol_count;
  return attr_intern(doc, &set);
}

const Attr *affine_identity_map(Document *doc, uint32_t rank) {
  return affine_minor_identity_map(doc, rank, rank);
}

const Attr *affine_minor_identity_map(Document *doc, uint32_t dimension_count, uint32_t count) {
  Expr *results = new_exprs(doc, count);
  for (uint32_t i = 0; i < count; i++) {
    results[i] = affine_dimension(doc, dimension_count - count + i);
  }
  return affine_map(doc, dimension_count, 0, results, count);
}

const Attr *affine_projection_map(Document *doc, uint32_t dimension_count, const int64_t *positions,
                                  uint32_t count) {
  Expr *results = new_exprs(doc, count);
  for (uint32_t i = 0; i < count; i++) results[i] = affine_dimension(doc, (uint32_t)positions[i]);
  return affine_map(doc, dimension_count, 0, results, count);
}

const Attr *affine_constant_map(Document *doc, int64_t value) {
  Expr result = affine_constant(doc, value);
  return affine_map(doc, 0, 0, &result, 1);
}

bool map_is_minor_identity(const Attr *map, bool allow_zeros) {
  if (map->count > map->dimension_count || (map->symbol_count && !allow_zeros)) return false;
  uint32_t first = map->dimension_count - map->count;
  for (uint32_t i = 0; i < map->count; i++) {
    if (allow_zeros && affine_is_constant(map->exprs[i], 0)) continue;
    if (affine_dimension_position(map->exprs[i]) != first + i) return false;
  }
  return true;
}

static void mark_dimensions(Expr expr, bool *used) {
  for (; expr->left; expr = expr->left) mark_dimensions(expr->right, used);
  if (expr->kind == AFFINE_DIMENSION) used[expr->value] = true;
}

// Sets `used[i]` for each dimension that a result mentions, and leaves the others as they are.
static void map_mark_used_dimensions(const Attr *map, bool *used) {
  for (uint32_t i = 0; i < map->count; i++) mark_dimensions(map->exprs[i], used);
}

uint32_t map_result_position(const Attr *map, uint32_t position) {
  for (uint32_t i = 0; i < map->count; i++) {
    if (affine_dimension_position(map->exprs[i]) == position) return i;
  }
  return NOT_FOUND;
}

const Attr *map_inverse_permutation(Document *doc, const Attr *map) {
  Expr *results = new_exprs(doc, map->dimension_count);
  uint32_t found = 0;
  for (uint32_t i = 0; i < map->count; i++) {
    uint32_t position = affine_dimension_position(map->exprs[i]);
    if (position == NOT_FOUND || results[position]) continue;
    results[position] = affine_dimension(doc, i);
    found++;
  }
  return found == affine_input_count(map) ? affine_map(doc, map->count, 0, results, found) : NULL;
}

static void substitute_results(Document *doc, const Attr *map,
                               const AffineSubstitution *substitution, Expr *results) {
  for (uint32_t i = 0; i < map->count; i++) {
    results[i] = affine_substitute(doc, map->exprs[i], substitution);
  }
}

// Writes the results of `map`, with its symbols numbered from `first`.
static void shift_symbols(Document *doc, const Attr *map, uint32_t first, Expr *results) {
  Expr *symbols = new_exprs(doc, map->symbol_count);
  for (uint32_t i = 0; i < map->symbol_count; i++) symbols[i] = affine_symbol(doc, first + i);
  AffineSubstitution shift = {.symbols = symbols, .symbol_count = map->symbol_count};
  substitute_results(doc, map, &shift, results);
}

const Attr *map_concatenate(Document *doc, const Attr *const *maps, uint32_t count) {
  VEC(Expr) results = {0};
  uint32_t dimension_count = 0, symbol_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    const Attr *map = maps[i];
    VEC_RESERVE(&doc->arena, results, results.count + map->count);
    if (map->count) shift_symbols(doc, map, symbol_count, results.items + results.count);
    results.count += map->count;
    symbol_count += map->symbol_count;
    if (map->dimension_count > dimension_count) dimension_count = map->dimension_count;
  }
  return affine_map(doc, dimension_count, symbol_count, results.items, results.count);
}

// MLIR's replaceDimsAndSymbols. The counts are those of the new map.
static const Attr *map_substitute(Document *doc, const Attr *map,
                                  const AffineSubstitution *substitution, uint32_t dimension_count,
                                  uint32_t symbol_count) {
  Expr *results = new_exprs(doc, map->count);
  substitute_results(doc, map, substitution, results);
  return affine_map(doc, dimension_count, symbol_count, results, map->count);
}

const Attr *map_without_unused_dimensions(Document *doc, const Attr *map) {
  bool *used = NEW_ARRAY(&doc->arena, bool, map->dimension_count);
  map_mark_used_dimensions(map, used);
  Expr *dimensions = new_exprs(doc, map->dimension_count);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < map->dimension_count; i++) {
    if (used[i]) dimensions[i] = affine_dimension(doc, kept++);
  }
  AffineSubstitution renumber = {.dimensions = dimensions, .dimension_count = map->dimension_count};
  return map_substitute(doc, map, &renumber, kept, map->symbol_count);
}
