// Global variables and specialization constants.
#include "dialects/spirv/spirv.h"

static const char constant_kinds[] = "spirv.SpecConstant spirv.SpecConstantComposite";

static bool verify_global_variable(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  if (!type_may_be(type, "spirv.ptr")) return op_error(v, "result must be of a !spv.ptr type");
  if (type_parameter_is(type, "storageClass", "Generic Function")) {
    return op_error(v, "storage class cannot be '%S'", type_parameter_string(type, "storageClass"));
  }
  const Attr *initializer = op_attribute(op, "initializer");
  return !attr_is_flat_reference(initializer) ||
         verify_lookup(v, initializer, SCOPE_FROM_PARENT, constant_kinds) ||
         op_error(v, "initializer must be result of a spirv.SpecConstant or "
                     "spirv.SpecConstantCompositeOp op");
}

// `type` is that of the symbol, or NULL if it is not known.
static bool verify_referenced_type(Verifier *v, Op *op, const Type *type, const char *noun) {
  return !type || types_match(op_result_type(op, 0), type) ||
         op_error(v, "result type mismatch with the referenced %s's type", noun);
}

static bool verify_address_of(Verifier *v, Op *op) {
  const Op *variable =
      verify_lookup(v, op_attribute(op, "variable"), SCOPE_FROM_PARENT, "spirv.GlobalVariable");
  if (!variable) return op_error(v, "expected spirv.GlobalVariable symbol");
  return verify_referenced_type(v, op, op_type_attribute(variable, "type"), "global variable");
}

static bool verify_spec_constant(Verifier *v, Op *op) {
  if (op_integer(op, "spec_id") < 0) return op_error(v, "SpecId cannot be negative");
  const Attr *value = op_attribute(op, "default_value");
  if (value->kind != ATTR_INTEGER && value->kind != ATTR_FLOAT) {
    return op_error(v, "default value can only be a bool, integer, or float scalar");
  }
  return spirv_is_scalar(value->type) || op_error(v, "default value bitwidth disallowed");
}

static bool verify_reference_of(Verifier *v, Op *op) {
  const Op *constant =
      verify_lookup(v, op_attribute(op, "spec_const"), SCOPE_FROM_PARENT, constant_kinds);
  if (!constant)
    return op_error(v, "expected spirv.SpecConstant or spirv.SpecConstantComposite symbol");
  const Attr *value = op_is_sound(constant) ? op_attribute(constant, "default_value") : NULL;
  const Type *type = value ? attr_value_type(v->doc, value) : op_type_attribute(constant, "type");
  return verify_referenced_type(v, op, type, "specialization constant");
}

const Hook spirv_globals_hooks[] = {
    {"spirv.GlobalVariable", .verify = verify_global_variable},
    {"spirv.mlir.addressof", .verify = verify_address_of},
    {"spirv.SpecConstant", .verify = verify_spec_constant},
    {"spirv.mlir.referenceof", .verify = verify_reference_of},
    {0},
};
