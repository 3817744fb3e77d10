// What makes a sparse encoding valid, by itself and on a tensor.
#include "dialects/sparse_tensor/encoding.h"

static bool verify_slice(Parser *p, ValueDraft *draft) {
  if (!draft->parameters[1]->integer) {
    return value_error(p, draft, "expect positive value or ? for slice size");
  }
  return draft->parameters[2]->integer ||
         value_error(p, draft, "expect positive value or ? for slice stride");
}

// Blocks

// How a dimension is split into `d floordiv size` and `d mod size`.
typedef struct {
  bool is_used;
  int64_t size;                    // 0 if it is a level by itself.
  const AffineExpr *outer, *inner; // Those two levels, as dimensions of the inverse.
} Split;

// One for each dimension; NULL unless the map has a block, and else only plain dimensions.
static const Split *find_splits(Document *doc, const Attr *map) {
  Split *splits = NEW_ARRAY(&doc->arena, Split, map->dimension_count);
  bool has_block = false;
  for (uint32_t i = 0; i < map->count; i++) {
    const AffineExpr *expr = map->exprs[i];
    bool is_part = expr->kind == AFFINE_FLOOR_DIV || expr->kind == AFFINE_MOD;
    uint32_t position = affine_dimension_position(is_part ? expr->left : expr);
    int64_t size = is_part && expr->right->kind == AFFINE_CONSTANT ? expr->right->value : 0;
    if (position == NOT_FOUND || (is_part && size <= 0)) return NULL;
    Split *split = &splits[position];
    if (expr->kind == AFFINE_MOD) {
      if (split->size != size) return NULL;
      split->inner = affine_dimension(doc, i);
      has_block = true;
    } else {
      if (split->is_used) return NULL;
      *split = (Split){true, size, affine_dimension(doc, i)};
    }
  }
  return has_block ? splits : NULL;
}

// As MLIR infers it, with the plain dimensions ahead of those in blocks. NULL if it cannot.
static const Attr *inverse_of(Document *doc, const Attr *map) {
  if (map->symbol_count) return NULL;
  if (map_is_permutation(map)) return map_inverse_permutation(doc, map);
  const Split *splits = find_splits(doc, map);
  if (!splits) return NULL;
  VEC(const AffineExpr *) results = {0};
  for (uint32_t i = 0; i < map->count; i++) {
    if (map->exprs[i]->kind == AFFINE_DIMENSION)
      VEC_PUSH(&doc->arena, results, affine_dimension(doc, i));
  }
  for (uint32_t i = 0; i < map->dimension_count; i++) {
    if (!splits[i].inner) continue;
    const AffineExpr *start = affine_scale(doc, splits[i].outer, splits[i].size);
    VEC_PUSH(&doc->arena, results, affine_add(doc, start, splits[i].inner));
  }
  return affine_map(doc, map->count, 0, results.items, results.count);
}

// Levels

static const char *find_singleton_problem(const Attr *levels) {
  for (uint32_t i = 0; i < levels->count; i++) {
    int64_t level = levels->integers[i];
    if (level_format(level) != SINGLETON) continue;
    LevelFormat before = i ? level_format(levels->integers[i - 1]) : DENSE;
    if (before != SINGLETON && before != COMPRESSED && before != LOOSE_COMPRESSED)
      return "expected compressed or loose_compressed level before singleton level";
    if (before == SINGLETON && (level ^ levels->integers[i - 1]) & PROPERTY_SOA)
      return "expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS).";
  }
  return NULL;
}

static const char *find_block_problem(Document *doc, const Attr *map, int64_t level) {
  const Split *splits = find_splits(doc, map);
  if (!splits) return "expected 1xm block structure for n_out_of_m level";
  int64_t size = 0;
  for (uint32_t i = 0; i < map->dimension_count; i++) {
    if (!splits[i].inner) continue;
    if (size && size != splits[i].size)
      return "expected only one blocked level with the same coefficients";
    size = splits[i].size;
  }
  if (size == level_m(level)) return NULL;
  return "expected coeffiencts of Affine expressions to be equal to m of n_out_of_m level";
}

static const char *find_structure_problem(Document *doc, const Attr *levels, const Attr *map) {
  bool is_dense = true;
  for (uint32_t i = 0; i < levels->count; i++) {
    int64_t level = levels->integers[i];
    if (level_format(level) == STRUCTURED) {
      if (i + 1 < levels->count) return "expected n_out_of_m to be the last level type";
      if (!is_dense) return "expected all dense lvlTypes before a n_out_of_m level";
      return map->dimension_count == map->count ? NULL : find_block_problem(doc, map, level);
    }
    is_dense &= level_format(level) == DENSE;
  }
  return NULL;
}

static const char *find_level_problem(Document *doc, const Attr *levels, const Attr *map) {
  if (!levels || !levels->count) return "expected a non-empty array for lvlTypes";
  const char *problem = find_singleton_problem(levels);
  if (problem) return problem;
  for (uint32_t i = 1; i < levels->count; i++) {
    if (level_format(levels->integers[i]) == BATCH &&
        level_format(levels->integers[i - 1]) != BATCH)
      return "Batch lvlType can only be leading levels.";
  }
  for (uint32_t i = 0; i < levels->count; i++) {
    if (levels->integers[i] & PROPERTY_SOA && level_format(levels->integers[i]) != SINGLETON)
      return "SoA is only applicable to singleton lvlTypes.";
  }
  return find_structure_problem(doc, levels, map);
}

// Encodings

static bool verify_width(Parser *p, const ValueDraft *draft, uint32_t index, const char *what) {
  int64_t width = draft->parameters[index] ? draft->parameters[index]->integer : 8;
  return width == 8 || width == 16 || width == 32 || width == 64 ||
         value_error(p, draft, "unexpected %s bitwidth: %d", what, width);
}

static bool verify_encoding(Parser *p, ValueDraft *draft) {
  if (!verify_width(p, draft, POSITION_WIDTH, "position") ||
      !verify_width(p, draft, COORDINATE_WIDTH, "coordinate")) {
    return false;
  }
  const Attr *map = draft->parameters[DIMENSION_TO_LEVEL];
  const char *problem = find_level_problem(p->doc, draft->parameters[LEVEL_TYPES], map);
  if (problem) return value_error(p, draft, problem);
  const Attr *inverse = inverse_of(p->doc, map);
  const Attr *written = draft->parameters[LEVEL_TO_DIMENSION];
  draft->parameters[LEVEL_TO_DIMENSION] = NULL;
  if (!inverse && !map->symbol_count) {
    return value_error(p, draft, "failed to infer lvlToDim from dimToLvl");
  }
  if (written && written != inverse) {
    return value_error(p, draft, "expected lvlToDim to be an inverse of dimToLvl");
  }
  if (map->dimension_count > map->count) {
    return value_error(p, draft, "unexpected dimToLvl mapping from %u to %u", map->dimension_count,
                       map->count);
  }
  return !draft->parameters[SLICES] || map->dimension_count == map->count ||
         value_error(p, draft, "dimSlices expected dimension-rank to match level-rank: %u != %u",
                     map->dimension_count, map->count);
}

static bool is_zero(const Attr *value) {
  if (value->kind == ATTR_DIALECT) return is_zero(value->items[0]) && is_zero(value->items[1]);
  return !value->text && (value->kind == ATTR_FLOAT ? value->real == 0 : value->integer == 0);
}

static bool verify_on_tensor(Parser *p, const Type *tensor, uint32_t at) {
  const Attr *const *parameters = tensor->layout->items;
  uint32_t rank = parameters[DIMENSION_TO_LEVEL]->dimension_count;
  if (!tensor->rank)
    return parse_error(p, CODE_INVALID_TYPE, at, "expected non-scalar sparse tensor");
  if (rank != tensor->rank) {
    return parse_error(p, CODE_INVALID_TYPE, at,
                       "dimension-rank mismatch between encoding and tensor shape: %u != %u", rank,
                       tensor->rank);
  }
  for (uint32_t i = EXPLICIT_VALUE; i <= IMPLICIT_VALUE; i++) {
    if (!parameters[i] || types_match(parameters[i]->type, tensor->element)) continue;
    return parse_error(p, CODE_INVALID_TYPE, at,
                       "%s value type mismatch between encoding and tensor element type: %T != %T",
                       i == EXPLICIT_VALUE ? "explicit" : "implicit", parameters[i]->type,
                       tensor->element);
  }
  return !parameters[IMPLICIT_VALUE] || is_zero(parameters[IMPLICIT_VALUE]) ||
         parse_error(p, CODE_INVALID_TYPE, at, "implicit value must be zero");
}

const Hook sparse_tensor_rule_hooks[] = {
    {"#sparse_tensor.slice", .verify_value = verify_slice},
    {"#sparse_tensor.encoding", .verify_value = verify_encoding,
     .verify_encoding = verify_on_tensor},
    {0},
};
