#include "verify/indexing.h"

#include "ir/affine_print.h"
#include "verify/shapes.h"

enum { FEW_LOOPS = 16 };

// Where a loop has its size from.
typedef struct {
  int64_t size;
  uint32_t operand, dimension;
  bool is_found;
} Loop;

typedef struct {
  Verifier *v;
  const Op *op;
  const Attr *maps;
  bool vectors_are_indexed;
  Loop *loops;
  uint32_t loop_count;
} Nest;

static Shape shape_of_operand(const Nest *nest, uint32_t operand) {
  const Type *type = op_operand_type(nest->op, operand);
  return type->kind == TYPE_VECTOR && !nest->vectors_are_indexed ? (Shape){0} : shape_of_type(type);
}

static COLD Str map_text(Verifier *v, const Attr *map) {
  Text text = {.arena = &v->doc->arena};
  print_affine(&text, map, 1 << 16);
  return text_str(&text);
}

static bool verify_ranks(Nest *nest) {
  Verifier *v = nest->v;
  for (uint32_t i = 0; i < nest->maps->count; i++) {
    const Attr *map = nest->maps->items[i];
    if (map->symbol_count) return op_error(v, "unexpected symbols in indexing_map #%u", i);
    if (map->dimension_count > nest->loop_count) nest->loop_count = map->dimension_count;
    uint32_t rank = shape_of_operand(nest, i).rank;
    if (rank == map->count) continue;
    op_error(v, "expected operand #%u rank (%u) to match the result rank of indexing_map (%u)", i,
             rank, map->count);
    diagnostic_explain(v->doc, v->last_error,
                       "Operand #%u is %T, and its indexing map is `%S`. The map needs one result "
                       "for each dimension of the operand.",
                       i, op_operand_type(nest->op, i), map_text(v, map));
    return false;
  }
  return true;
}

static bool find_loop_sizes(const Nest *nest) {
  for (uint32_t i = 0; i < nest->maps->count; i++) {
    const Attr *map = nest->maps->items[i];
    Shape shape = shape_of_operand(nest, i);
    for (uint32_t k = 0; k < shape.rank; k++) {
      uint32_t loop = affine_dimension_position(map->exprs[k]);
      if (loop != NOT_FOUND && !nest->loops[loop].is_found)
        nest->loops[loop] = (Loop){shape.sizes[k], i, k, true};
    }
  }
  for (uint32_t loop = 0; loop < nest->loop_count; loop++) {
    if (nest->loops[loop].is_found) continue;
    Verifier *v = nest->v;
    op_error(v, "invalid indexing maps are non-invertible: (%S)",
             map_text(v, map_concatenate(v->doc, nest->maps->items, nest->maps->count)));
    diagnostic_explain(
        v->doc, v->last_error,
        "Nothing gives loop d%u its size: no indexing map has plain d%u as a result.", loop, loop);
    return false;
  }
  return true;
}

// The index in the first or the last turn of all loops. False if it divides by no positive number.
static bool index_at(const Nest *nest, const AffineExpr *expr, bool is_last, int64_t *index) {
  int64_t left, right;
  if (!expr->left) {
    *index = expr->kind == AFFINE_CONSTANT ? expr->value
             : is_last                     ? nest->loops[expr->value].size - 1
                                           : 0;
    return true;
  }
  if (!index_at(nest, expr->left, is_last, &left) || !index_at(nest, expr->right, is_last, &right))
    return false;
  if (expr->kind == AFFINE_ADD) return !__builtin_add_overflow(left, right, index);
  if (expr->kind == AFFINE_MUL) return !__builtin_mul_overflow(left, right, index);
  if (right == 0 || (right < 0 && (expr->kind == AFFINE_MOD || left == INT64_MIN))) return false;
  int64_t rest = left % right;
  bool is_negative = (left < 0) != (right < 0);
  if (expr->kind == AFFINE_MOD)
    *index = rest < 0 ? rest + right : rest;
  else if (expr->kind == AFFINE_FLOOR_DIV)
    *index = left / right - (rest && is_negative);
  else
    *index = left / right + (rest && !is_negative);
  return true;
}

static COLD bool explain_size(const Nest *nest, uint32_t operand, uint32_t dimension,
                              int64_t index) {
  Verifier *v = nest->v;
  if (v->last_error->is_dropped) return false;
  const AffineExpr *expr = nest->maps->items[operand]->exprs[dimension];
  Text text = {.arena = &v->doc->arena};
  for (uint32_t i = 0, shown = 0; i < nest->loop_count && shown < FEW_LOOPS; i++) {
    if (!affine_uses_dimension(expr, i)) continue;
    const Loop *loop = &nest->loops[i];
    message_add(&text, "Loop d%u has size %d, from dimension #%u of operand #%u (%T). ", i,
                loop->size, loop->dimension, loop->operand,
                op_operand_type(nest->op, loop->operand));
    shown++;
  }
  message_add(&text, "Dimension #%u of operand #%u (%T) is indexed by `", dimension, operand,
              op_operand_type(nest->op, operand));
  print_affine_expr(&text, expr, NULL);
  if (expr->kind == AFFINE_DIMENSION && index >= 0)
    text_add(&text, "` too");
  else
    message_add(&text, "`, which reaches %d", index);
  diagnostic_explain(v->doc, v->last_error, "%S, but has size %d.", text_str(&text),
                     // NOLINTNEXTLINE(*.NullDereference): only an operand with a shape is indexed
                     shape_of_operand(nest, operand).sizes[dimension]);
  return false;
}

// MLIR looks only at the two corners of the nest.
static bool verify_size(const Nest *nest, uint32_t operand, uint32_t dimension, int64_t size) {
  Verifier *v = nest->v;
  const Attr *map = nest->maps->items[operand];
  const AffineExpr *expr = map->exprs[dimension];
  bool is_plain = expr->kind == AFFINE_DIMENSION;
  if (size == DYNAMIC_SIZE || !size || (is_plain && nest->loops[expr->value].size == size))
    return true;
  int64_t first, last;
  if (!index_at(nest, expr, false, &first) || !index_at(nest, expr, true, &last))
    return skip_unmodelled(v);
  int64_t lowest = first < last ? first : last, highest = first < last ? last : first;
  if (lowest < 0) {
    op_error(v, "unexpected result less than 0 at expression #%u in %S", dimension,
             map_text(v, map));
    return explain_size(nest, operand, dimension, lowest);
  }
  if (!is_plain && highest < size) return true;
  op_error(v,
           "inferred input/output operand #%u has shape's dimension #%u to be %s%d, but found %d",
           operand, dimension, is_plain ? "" : "greater than or equal to ",
           wrapping_add(highest, 1), size);
  return explain_size(nest, operand, dimension, highest);
}

bool verify_indexing_maps(Verifier *v, Op *op, const Attr *maps, bool vectors_are_indexed) {
  if (maps->count != op->operands.count) {
    return op_error(v,
                    "expected the number of indexing_map (%u) to be equal to the number of "
                    "input/output operands (%u)",
                    maps->count, op->operands.count);
  }
  Nest nest = {v, op, maps, vectors_are_indexed};
  if (!verify_ranks(&nest)) return false;
  Loop few[FEW_LOOPS];
  nest.loops = nest.loop_count > FEW_LOOPS ? NEW_ARRAY(&v->doc->arena, Loop, nest.loop_count)
                                           : memset(few, 0, nest.loop_count * sizeof(Loop));
  if (!find_loop_sizes(&nest)) return false;
  for (uint32_t i = 0; i < nest.loop_count; i++)
    if (nest.loops[i].size == DYNAMIC_SIZE) return true;
  for (uint32_t i = 0; i < maps->count; i++) {
    Shape shape = shape_of_operand(&nest, i);
    for (uint32_t k = 0; k < shape.rank; k++)
      if (!verify_size(&nest, i, k, shape.sizes[k])) return false;
  }
  return true;
}

bool assume_affine_maps(Verifier *v, const Attr *maps) {
  for (uint32_t i = 0; i < maps->count; i++) {
    if (maps->items[i]->kind != ATTR_AFFINE_MAP)
      return would_crash(v, str_of("each indexing map is an affine map"), str_of(""));
  }
  return true;
}
