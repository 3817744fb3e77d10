// The specialization constants that are made of others.
#include "dialects/spirv/spirv.h"

static bool is_composite(const Type *type) {
  if (type->kind != TYPE_VECTOR)
    return type_may_be(type, "spirv.array spirv.coopmatrix spirv.matrix spirv.rtarray spirv.struct "
                             "spirv.arm.tensor");
  int64_t size = type->rank == 1 ? type->shape[0] : 0;
  return ((size >= 2 && size <= 4) || size == 8 || size == 16) && spirv_is_scalar(type->element);
}

static bool verify_is_composite(Verifier *v, const Op *op, const Type *type) {
  return is_composite(type) ||
         bare_error(v, op, "result type must be a composite type, but provided %T", type);
}

// DYNAMIC_SIZE if it has no fixed number.
static int64_t part_count(const Type *type) {
  if (type->kind == TYPE_VECTOR) return type->shape[0];
  if (type_wraps(type, "spirv.struct")) return type->members.count;
  if (type_wraps(type, "spirv.array")) return type_parameter_integer(type, "numElements");
  if (type_wraps(type, "spirv.matrix")) return type_parameter_integer(type, "numColumns");
  return DYNAMIC_SIZE;
}

// `problem` is the error's start.
static bool verify_part(Verifier *v, const Op *constant, const Type *whole, uint32_t index,
                        const char *problem) {
  const Type *wanted = index < whole->members.count ? whole->members.items[index] : whole->element;
  const Attr *value = op_is_sound(constant) ? op_attribute(constant, "default_value") : NULL;
  const Type *given = value ? attr_value_type(v->doc, value) : NULL;
  return !wanted || !given || types_match(wanted, given) ||
         bare_error(v, v->op, "%s: expected %T, but provided %T", problem, wanted, given);
}

static bool verify_composite(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  const Attr *parts = op_attribute(op, "constituents");
  if (!verify_is_composite(v, op, type)) return false;
  if (type_wraps(type, "spirv.coopmatrix"))
    return bare_error(v, op, "unsupported composite type  %T", type);
  int64_t count = part_count(type);
  if (count == DYNAMIC_SIZE)
    skip_unmodelled(v);
  else if (count != parts->count)
    return bare_error(v, op, "has incorrect number of operands: expected %d, but provided %u",
                      count, parts->count);
  for (uint32_t i = 0; i < parts->count; i++) {
    const Op *constant = verify_lookup(v, parts->items[i], SCOPE_FROM_PARENT, "spirv.SpecConstant");
    // MLIR crashes on one that is missing.
    if (!constant)
      return op_error(v, "constituent %A does not reference a spirv.SpecConstant", parts->items[i]);
    if (!verify_part(v, constant, type, i, "has incorrect types of operands")) return false;
  }
  return true;
}

static bool verify_replicate(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  const Attr *part = op_attribute(op, "constituent");
  if (!verify_is_composite(v, op, type)) return false;
  bool exists = verify_lookup(v, part, SCOPE_FROM_PARENT, NULL);
  const Op *constant = verify_lookup(v, part, SCOPE_FROM_PARENT, "spirv.SpecConstant");
  if (constant) return verify_part(v, constant, type, 0, "constituent has incorrect type");
  return bare_error(v, op,
                    exists ? "constituent is not a spec constant"
                           : "splat spec constant reference defining constituent not found");
}

const Hook spirv_composite_hooks[] = {
    {"spirv.SpecConstantComposite", .verify = verify_composite},
    {"spirv.EXT.SpecConstantCompositeReplicate", .verify = verify_replicate},
    {0},
};
