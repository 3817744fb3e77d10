// The shape ops that compute sizes and shapes. A `!shape.` type can hold an error, unlike an index
// or a tensor of extents.
#include "print/op_printer.h"
#include "verify/verifier.h"

static bool verify_propagation(Verifier *v, Op *op, const char *wanted) {
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Type *type = op_operand_type(op, i);
    if (type_is_vague(type) || !type_may_be(type, "shape.size shape.shape shape.value_shape"))
      continue;
    return type_may_be(op_result_type(op, 0), wanted) ||
           op_error(v,
                    "if at least one of the operands can hold error values then the result must be "
                    "of type `%s` to propagate them",
                    strchr(wanted, '.') + 1);
  }
  return true;
}

static bool verify_size(Verifier *v, Op *op) { return verify_propagation(v, op, "shape.size"); }
static bool verify_shape(Verifier *v, Op *op) { return verify_propagation(v, op, "shape.shape"); }

static bool verify_assuming_all(Verifier *v, Op *op) {
  return op->operands.count || op_error(v, "no operands specified");
}

static bool verify_broadcastable(Verifier *v, Op *op) {
  return op->operands.count >= 2 || op_error(v, "required at least 2 input shapes");
}

static void name_size(Namer *namer, const Op *op) {
  name_value(namer, op_result(op, 0), "c%d", op_integer(op, "value"));
}

const Hook shape_value_hooks[] = {
    {"shape.add|shape.div|shape.mul|shape.get_extent|shape.num_elements|shape.rank",
     .verify = verify_size},
    {"shape.broadcast|shape.shape_of", .verify = verify_shape},
    {"shape.assuming_all", .verify = verify_assuming_all},
    {"shape.cstr_broadcastable", .verify = verify_broadcastable},
    {"shape.const_size", .name_results = name_size},
    {0},
};
