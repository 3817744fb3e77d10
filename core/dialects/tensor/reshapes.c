// The tensor ops that keep the elements and change the type.
#include "verify/reassociation.h"
#include "verify/slices.h"

static bool can_cast(Document *doc, const Type *from, const Type *to) {
  (void)doc;
  return types_match(from->element, to->element) && shapes_are_compatible(from, to);
}

static bool can_bitcast(Document *doc, const Type *from, const Type *to) {
  (void)doc;
  return (type_is_text(from->element) || type_is_text(to->element) ||
          scalar_width(from->element) == scalar_width(to->element)) &&
         shapes_are_compatible(from, to);
}

static bool verify_reshape(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  if (!types_match(source->element, result->element))
    return op_error(v, "element types of source and destination tensor types should be the same");
  if (type_has_static_shape(source) && type_has_static_shape(result) &&
      multiply_all(shape_of_type(source)) != multiply_all(shape_of_type(result)))
    return op_error(v, "source and destination tensor should have the same number of elements");
  return verify_shape_operand(v, "tensor");
}

// The groups must count from 0 up to the expanded rank.
static bool verify_groups(Verifier *v, const Attr *groups, uint32_t expanded_rank) {
  uint32_t highest = 0, next = 0, invalid = NOT_FOUND;
  for (uint32_t i = 0; i < groups->count; i++) {
    for (uint32_t k = 0; k < groups->items[i]->count; k++) {
      uint32_t dimension = (uint32_t)group_member(groups, i, k);
      if (dimension > highest) highest = dimension;
      if (dimension != next++ && invalid == NOT_FOUND) invalid = i;
    }
  }
  if (!groups->count) return true;
  if (highest + 1 != expanded_rank)
    return op_error(v,
                    "expected reassociation map #0 to have size equal to the expanded rank (%u), "
                    "but it is  %u.",
                    expanded_rank, highest + 1);
  if (invalid == NOT_FOUND && next != expanded_rank) invalid = groups->count - 1;
  return invalid == NOT_FOUND ||
         op_error(v, "expected reassociation map #%u to be valid and contiguous.", invalid);
}

static bool verify_reassociation(Verifier *v, const Type *expanded, const Type *collapsed) {
  const Attr *groups = op_attribute(v->op, "reassociation");
  if (expanded->rank < collapsed->rank)
    return op_error(v,
                    "expected the expanded type, %T to have a higher (or same) rank than the "
                    "collapsed type, %T.",
                    expanded, collapsed);
  if (collapsed->rank != groups->count)
    return op_error(v,
                    "expected collapsed rank (%u) to equal the number of reassociation maps (%u).",
                    collapsed->rank, groups->count);
  if (!verify_groups(v, groups, expanded->rank)) return false;
  for (uint32_t i = 0, first = 0; i < groups->count; first += groups->items[i++]->count) {
    Shape group = {expanded->shape + first, groups->items[i]->count};
    if (count_dynamic(group)) {
      if (collapsed->shape[i] == DYNAMIC_SIZE) continue;
      return op_error(v,
                      "expected dimension %u of collapsed type to be dynamic since one or more of "
                      "the corresponding dimensions in the expanded type is dynamic",
                      i);
    }
    if (collapsed->shape[i] != multiply_all(group))
      return op_error(v, "expected dimension %u of collapsed type to be static value of %d", i,
                      multiply_all(group));
  }
  return types_match(expanded->element, collapsed->element) ||
         op_error(v, "expected collapsed type to be %T, but got %T",
                  type_with_shape(v->doc, expanded, shape_of_type(collapsed), NULL), collapsed);
}

// mlir-opt takes this for granted, and reads a shape that is not there.
static bool verify_ranked(Verifier *v, const Op *op) {
  return !(op_operand_type(op, 0)->unranked || op_result_type(op, 0)->unranked) ||
         op_error(v, "expects ranked tensor types");
}

static bool verify_expand_shape(Verifier *v, Op *op) {
  return verify_ranked(v, op) && verify_output_shape(v, "dims") &&
         verify_reassociation(v, op_result_type(op, 0), op_operand_type(op, 0));
}

static bool verify_collapse_shape(Verifier *v, Op *op) {
  const Attr *groups = op_attribute(op, "reassociation");
  for (uint32_t i = 0; i < groups->count; i++) {
    if (!groups->items[i]->count) return op_error(v, "reassociation indices must not be empty");
  }
  return verify_ranked(v, op) &&
         verify_reassociation(v, op_operand_type(op, 0), op_result_type(op, 0));
}

const Hook tensor_reshape_hooks[] = {
    {"tensor.cast", .can_cast = can_cast, .result_name = "cast"},
    {"tensor.bitcast", .can_cast = can_bitcast},
    {"tensor.reshape", .verify = verify_reshape, .result_name = "reshape"},
    {"tensor.expand_shape", .verify = verify_expand_shape, .result_name = "expanded",
     .is_local = true},
    {"tensor.collapse_shape", .verify = verify_collapse_shape, .result_name = "collapsed",
     .is_local = true},
    {0},
};
