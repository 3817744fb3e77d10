// !tosa.shape, and the ops that compute with it.
#include "dialects/tosa/tosa.h"
#include "parse/value_syntax.h"

static bool verify_shape_type(Parser *p, ValueDraft *draft) {
  int64_t rank = draft->parameters[0]->integer;
  return rank >= 0 || value_error(p, draft, "invalid rank (must be >= 0): %d", rank);
}

static bool is_shape(const Type *type) { return type_may_be(type, "tosa.shape"); }

// Traits

static bool verify_resolvable_shapes(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Value *operand = op->operands.items[i];
    if (!type_is_dialect(operand->type, "tosa.shape") || !operand->block) continue;
    const Op *maker = operand->op;
    if (maker && (op_has_trait_named(maker, "TosaShapeOperator") || op_traits_are_unknown(maker)))
      continue;
    return op_error(v, "shape operand is not compile time resolvable");
  }
  return true;
}

static bool lengths_differ(int64_t a, int64_t b) { return a >= 0 && b >= 0 && a != b; }

static bool verify_same_ranks(Verifier *v, Op *op) {
  int64_t rank = tosa_shape_rank(op_operand_type(op, 0));
  for (uint32_t i = 1; i < op->operands.count; i++) {
    if (lengths_differ(rank, tosa_shape_rank(op_operand_type(op, i))))
      return op_error(v, "operands don't have matching ranks");
  }
  return !lengths_differ(rank, tosa_shape_rank(op_result_type(op, 0))) ||
         op_error(v, "result shape has different rank than operands");
}

// Ops

static bool verify_const_shape(Verifier *v, Op *op) {
  const Attr *values = op_attribute(op, "values");
  if (values->kind != ATTR_DENSE) return true;
  if (values->type->rank != 1)
    return op_error(v, "expect elements in attribute values with rank 1");
  int64_t count = values->type->shape[0], rank = tosa_shape_rank(op_result_type(op, 0));
  return !lengths_differ(count, rank) || (count == 1 && rank == 0) ||
         op_error(v,
                  "expect number of elements in attribute values (%d) to be equal to the rank (%d) "
                  "for the result shape type",
                  count, rank);
}

static bool verify_dim(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (lengths_differ(tosa_shape_rank(output), 1))
    return op_error(v, "expect output shape type to contain one element, got %T", output);
  int64_t axis = op_integer(op, "axis");
  return !has_rank(input) || (axis >= 0 && axis < input->rank) ||
         op_error(v, "expect axis to be in the range [0, %u), got %d", input->rank, axis);
}

static bool verify_concat_shape(Verifier *v, Op *op) {
  int64_t sum = 0, written = tosa_shape_rank(op_result_type(op, 0));
  for (uint32_t i = 0; i < op->operands.count; i++) {
    int64_t rank = tosa_shape_rank(op_operand_type(op, i));
    if (rank < 0) return true;
    sum += rank;
  }
  return !lengths_differ(sum, written) ||
         op_error(v,
                  "requires output shape rank to be equal to the sum of the input shape ranks "
                  "(%d), got %d",
                  sum, written);
}

static bool verify_slice_shape(Verifier *v, Op *op) {
  int64_t start, size;
  bool has_start = tosa_constant_scalar(v->doc, op_operand(op, 1), true, &start);
  if (has_start && start < 0)
    return op_error(v, "expected non-negative start index, got %d", start);
  if (!tosa_constant_scalar(v->doc, op_operand(op, 2), true, &size)) return true;
  if (size <= 0) return op_error(v, "expected positive size, got %d", size);
  int64_t written = tosa_shape_rank(op_result_type(op, 0));
  if (lengths_differ(written, size)) {
    return op_error(v, "expected output type size to be equal to size attribute, got %d vs %d",
                    written, size);
  }
  int64_t rank = tosa_shape_rank(op_operand_type(op, 0));
  return !has_start || rank < 0 || plus(start, size) <= rank ||
         op_error(v,
                  "expected start + size to be less than or equal to input shape rank (%d), got %d",
                  rank, plus(start, size));
}

const Hook tosa_shape_hooks[] = {
    {"!tosa.shape", .verify_value = verify_shape_type},
    {"tosa.isa_tosa_shape_type", .accepts_type = is_shape},
    {"TosaResolvableShapeOperands", .verify = verify_resolvable_shapes, .guards_nothing = true},
    {"TosaShapeOperatorWithSameRanks", .verify = verify_same_ranks, .reads_only_types = true,
     .guards_nothing = true},
    {"tosa.const_shape", .verify = verify_const_shape},
    {"tosa.dim", .verify = verify_dim},
    {"tosa.concat_shape", .verify = verify_concat_shape},
    {"tosa.slice_shape", .verify = verify_slice_shape},
    {0},
};
