// memref.reshape, expand_shape, collapse_shape and transpose.
#include "dialects/memref/memref.h"
#include "ir/affine_simplify.h"
#include "verify/reassociation.h"

static bool verify_reshape(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  if (!types_match(source->element, result->element))
    return op_error(v, "element types of source and destination memref types should be the same");
  if (!layout_may_be_identity(source))
    return op_error(v, "source memref type should have identity affine map");
  if (!layout_may_be_identity(result))
    return op_error(v, "result memref type should have identity affine map");
  return verify_shape_operand(v, "memref");
}

// Expanding and collapsing

static bool verify_group_size(Verifier *v, uint32_t index, int64_t size, Shape group) {
  if ((size == DYNAMIC_SIZE) != (count_dynamic(group) > 0))
    return op_error(
        v, "collapsed dim (%u) must be dynamic if and only if reassociation group is dynamic",
        index);
  return size == DYNAMIC_SIZE || size == multiply_all(group) ||
         op_error(v, "collapsed dim size (%d) must equal reassociation group size (%d)", size,
                  multiply_all(group));
}

static bool verify_groups(Verifier *v, const Attr *groups, const Type *collapsed,
                          const Type *expanded) {
  if (groups->count != collapsed->rank)
    return op_error(v, "invalid number of reassociation groups: found %u, expected %u",
                    groups->count, collapsed->rank);
  uint32_t next = 0;
  for (uint32_t i = 0; i < groups->count; i++) {
    Shape group = {next ? expanded->shape + next : expanded->shape, groups->items[i]->count};
    for (uint32_t k = 0; k < group.rank; k++, next++) {
      if (group_member(groups, i, k) != next)
        return op_error(v, "reassociation indices must be contiguous");
      if (next >= expanded->rank)
        return op_error(v, "reassociation index %u is out of bounds", next);
    }
    if (!verify_group_size(v, i, collapsed->shape[i], group)) return false;
  }
  if (groups->count)
    return next == expanded->rank ||
           op_error(v, "expanded rank (%u) inconsistent with number of reassociation indices (%u)",
                    expanded->rank, next);
  for (uint32_t i = 0; i < expanded->rank; i++) {
    if (expanded->shape[i] != 1)
      return op_error(v, "rank 0 memrefs can only be extended/collapsed with/from ones");
  }
  return true;
}

// Within a group, each dimension steps over all that follow it.
static const Type *expanded_type(Document *doc, const Attr *groups, const Type *source,
                                 Shape shape) {
  if (layout_is_identity(source)) return type_with_shape(doc, source, shape, NULL);
  const int64_t *outer = memref_strides(doc, source);
  int64_t few[FEW_SIZES], *strides = room_for_sizes(doc, few, shape.rank + 1);
  for (uint32_t i = 0; i < shape.rank; i++) strides[i] = 1;
  for (uint32_t i = groups->count, dimension = shape.rank; i-- > 0;) {
    int64_t stride = outer[i];
    for (uint32_t k = 0; k < groups->items[i]->count; k++) {
      strides[--dimension] = stride;
      stride = multiply_sizes(stride, shape.sizes[dimension]);
    }
  }
  strides[shape.rank] = outer[source->rank];
  return strided_memref(doc, source, shape, strides);
}

// The stride of the dimensions from `first` to `last` as one. False if they surely have gaps.
// The stride of a dimension of size 1 means nothing, and a dynamic size may turn out to be 1.
static bool collapse_strides(const int64_t *sizes, const int64_t *strides, uint32_t first,
                             uint32_t last, int64_t *joint) {
  uint32_t inner = last;
  while (inner > first && sizes[inner] == 1) inner--;
  *joint = inner > first && sizes[inner] == DYNAMIC_SIZE ? DYNAMIC_SIZE : strides[inner];
  int64_t stride = *joint;
  for (uint32_t i = last; i > first; i--) {
    stride = multiply_sizes(stride, sizes[i]);
    if (sizes[i - 1] != 1 && !sizes_are_compatible(stride, strides[i - 1])) return false;
  }
  return true;
}

// NULL if the source's layout does not allow it.
static const Type *collapsed_type(Document *doc, const Attr *groups, const Type *source,
                                  Shape shape) {
  if (layout_is_identity(source)) return type_with_shape(doc, source, shape, NULL);
  const int64_t *inner = memref_strides(doc, source);
  int64_t few[FEW_SIZES], *strides = room_for_sizes(doc, few, shape.rank + 1);
  for (uint32_t i = 0, first = 0; i < groups->count; first += groups->items[i++]->count) {
    uint32_t count = groups->items[i]->count;
    if (!count || !collapse_strides(source->shape, inner, first, first + count - 1, &strides[i]))
      return NULL;
  }
  strides[shape.rank] = inner[source->rank];
  return strided_memref(doc, source, shape, strides);
}

static bool verify_expand_shape(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  if (source->rank > result->rank)
    return op_error(v, "has source rank %u and result rank %u. This is not an expansion (%u > %u).",
                    source->rank, result->rank, source->rank, result->rank);
  const Attr *groups = op_attribute(op, "reassociation");
  if (!verify_groups(v, groups, source, result)) return false;
  if (has_foreign_layout(op)) return skip_unmodelled(v);
  const Type *wanted = expanded_type(v->doc, groups, source, shape_of_type(result));
  if (!types_match(wanted, result))
    return op_error(v, "expected expanded type to be %T but found %T", wanted, result);
  if (!verify_output_shape(v, "bounds")) return false;
  const int64_t *sizes = op_attribute(op, "static_output_shape")->integers;
  for (uint32_t i = 0; i < result->rank; i++) {
    if (result->shape[i] != DYNAMIC_SIZE && result->shape[i] != sizes[i])
      return op_error(v, "invalid output shape provided at pos %u", i);
  }
  return true;
}

static bool verify_collapse_shape(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  if (source->rank < result->rank)
    return op_error(v, "has source rank %u and result rank %u. This is not a collapse (%u < %u).",
                    source->rank, result->rank, source->rank, result->rank);
  const Attr *groups = op_attribute(op, "reassociation");
  if (!verify_groups(v, groups, result, source)) return false;
  if (has_foreign_layout(op)) return skip_unmodelled(v);
  const Type *wanted = collapsed_type(v->doc, groups, source, shape_of_type(result));
  if (!wanted) return op_error(v, "invalid source layout map or collapsing non-contiguous dims");
  return types_match(wanted, result) ||
         op_error(v, "expected collapsed type to be %T but found %T", wanted, result);
}

// Transposing

typedef const AffineExpr *Expr;

static Expr number_or_symbol(Document *doc, int64_t number, uint32_t *symbol_count) {
  return number == DYNAMIC_SIZE ? affine_symbol(doc, (*symbol_count)++)
                                : affine_constant(doc, number);
}

static const Attr *map_of_strides(Document *doc, const Attr *layout) {
  uint32_t symbol_count = 0;
  Expr sum = number_or_symbol(doc, layout->integer, &symbol_count);
  for (uint32_t i = 0; i < layout->count; i++) {
    Expr stride = number_or_symbol(doc, layout->integers[i], &symbol_count);
    sum = affine_add(doc, sum, affine_multiply(doc, affine_dimension(doc, i), stride));
  }
  return affine_map(doc, layout->count, symbol_count, &sum, 1);
}

// What the identity layout comes to, with its symbols numbered from the last dimension.
static Expr contiguous_expr(Document *doc, const Type *memref) {
  const int64_t *strides =
      memref_strides(doc, type_with_shape(doc, memref, shape_of_type(memref), NULL));
  uint32_t symbol_count = 0;
  Expr sum = affine_constant(doc, 0);
  for (uint32_t i = memref->rank; i-- > 0;) {
    Expr stride = number_or_symbol(doc, strides[i], &symbol_count);
    sum = affine_add(doc, sum, affine_multiply(doc, affine_dimension(doc, i), stride));
  }
  return affine_simplify(doc, sum);
}

// MLIR's canonicalizeStridedLayout, of a strided memref.
static const Type *with_canonical_layout(Document *doc, const Type *memref) {
  if (layout_is_identity(memref)) return memref;
  const Attr *map = memref->layout;
  if (map->kind == ATTR_STRIDED) map = map_of_strides(doc, map);
  Expr expr = affine_simplify(doc, map->exprs[0]);
  bool is_contiguous = expr == contiguous_expr(doc, memref);
  if (!memref->rank && (map->symbol_count || !is_contiguous)) return memref;
  map = is_contiguous ? NULL : affine_map(doc, memref->rank, map->symbol_count, &expr, 1);
  return type_with_shape(doc, memref, shape_of_type(memref), map);
}

static bool verify_transpose(Verifier *v, Op *op) {
  Document *doc = v->doc;
  const Attr *permutation = op_attribute(op, "permutation");
  if (!map_is_permutation(permutation)) return op_error(v, "expected a permutation map");
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  uint32_t rank = source->rank;
  if (permutation->count != rank)
    return op_error(v, "expected a permutation map of same rank as the input");
  // A layout is a sum with two operators for each dimension.
  if (has_foreign_layout(op) || rank + result->rank > AFFINE_OPERATOR_LIMIT / 4)
    return skip_unmodelled(v);
  const int64_t *before = memref_strides(doc, source);
  int64_t few[FEW_SIZES], *sizes = room_for_sizes(doc, few, 2 * rank + 1), *strides = sizes + rank;
  for (uint32_t i = 0; i < rank; i++) {
    sizes[i] = source->shape[permutation->exprs[i]->value];
    strides[i] = before[permutation->exprs[i]->value];
  }
  strides[rank] = before[rank];
  const Type *wanted = strided_memref(doc, source, (Shape){sizes, rank}, strides);
  if (wanted == result) return true;
  wanted = with_canonical_layout(doc, wanted);
  return types_match(wanted, with_canonical_layout(doc, result)) ||
         op_error(v, "result type %T is not equivalent to the canonical transposed input type %T",
                  result, wanted);
}

const Hook memref_reshape_hooks[] = {
    {"memref.reshape", .verify = verify_reshape, .result_name = "reshape"},
    {"memref.expand_shape", .verify = verify_expand_shape, .result_name = "expand_shape",
     .is_local = true},
    {"memref.collapse_shape", .verify = verify_collapse_shape, .result_name = "collapse_shape",
     .is_local = true},
    {"memref.transpose", .verify = verify_transpose, .result_name = "transpose"},
    {0},
};
