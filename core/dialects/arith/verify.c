// arith's verifiers.
#include "dialects/elements.h"
#include "ir/dense.h"
#include "verify/shapes.h"
#include "verify/verifier.h"

static bool may_be_splat(Document *doc, const Attr *attr) {
  return dense_is_splat(&doc->arena, attr) || attr->kind == ATTR_DIALECT;
}

static bool verify_constant(Verifier *v, Op *op) {
  const Type *type = op_result_type(op, 0);
  if (type->kind == TYPE_INTEGER && type->signedness != SIGNLESS)
    return op_error(v, "integer return type must be signless");
  const Attr *value = op_attribute(op, "value");
  if (value->kind != ATTR_INTEGER && value->kind != ATTR_FLOAT && !may_be_elements(value))
    return op_error(v, "value must be an integer, float, or elements attribute");
  if (type->scalable && !may_be_splat(v->doc, value))
    return op_error(v, "intializing scalable vectors with elements attribute is not supported "
                       "unless it's a vector splat");
  return true;
}

static bool condition_has_shape(Document *doc, const Op *op) {
  (void)doc;
  const Type *condition = op_operand_type(op, 0), *result = op_result_type(op, 0);
  return !type_is_shaped(condition) ||
         (type_is_shaped(result) && dimensions_are_equal(condition, result));
}

static bool verify_select(Verifier *v, Op *op) {
  const Type *condition = op_operand_type(op, 0);
  if (type_is_signless(condition, 1)) return true;
  const Type *result = op_result_type(op, 0);
  if (result->kind != TYPE_TENSOR && result->kind != TYPE_VECTOR)
    return op_error(v, "expected condition to be a signless i1, but got %T", condition);
  const Type *wanted = type_with_element(v->doc, result, type_integer(v->doc, 1));
  return types_match(wanted, condition) ||
         op_error(v,
                  "expected condition type to have the same shape as the result type, expected %T, "
                  "but got %T",
                  wanted, condition);
}

static bool keeps_tensor_dimensions(Document *doc, const Op *op) {
  static const Type scalar;
  (void)doc;
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  return dimensions_are_equal(from->kind == TYPE_TENSOR ? from : &scalar,
                              to->kind == TYPE_TENSOR ? to : &scalar);
}

static bool verify_width(Verifier *v, Op *op, bool widens) {
  const Type *from = type_element_or_self(op_operand_type(op, 0));
  const Type *to = type_element_or_self(op_result_type(op, 0));
  return (widens ? scalar_width(to) > scalar_width(from) : scalar_width(to) < scalar_width(from)) ||
         op_error(v, "result type %T must be %s than operand type %T", to,
                  widens ? "wider" : "shorter", from);
}

static bool verify_extension(Verifier *v, Op *op) { return verify_width(v, op, true); }
static bool verify_truncation(Verifier *v, Op *op) { return verify_width(v, op, false); }

const Hook arith_hooks[] = {
    {"arith.constant", .verify = verify_constant, .is_local = true},
    {"arith.select", .verify = verify_select},
    {"condition is signless i1 or has matching shape", .holds = condition_has_shape,
     .reads_only_types = true, .guards_nothing = true},
    {"input and output have the same tensor dimensions", .holds = keeps_tensor_dimensions,
     .reads_only_types = true, .guards_nothing = true},
    {"arith.extsi|arith.extui|arith.extf|arith.scaling_extf", .verify = verify_extension},
    {"arith.trunci|arith.truncf|arith.scaling_truncf", .verify = verify_truncation},
    {0},
};
