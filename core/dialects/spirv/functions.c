// spirv.func and its calls.
#include "dialects/spirv/spirv.h"

static bool is_physical_pointer(const Type *type) {
  return type_wraps(type, "spirv.ptr") &&
         type_parameter_is(type, "storageClass", "PhysicalStorageBuffer");
}

static bool verify_aliasing(Verifier *v, const Type *pointer, const Attr *decoration) {
  const Type *pointee = pointer->element;
  if (is_physical_pointer(pointee)) {
    return attr_is_case(decoration, "AliasedPointer RestrictPointer") ||
           op_error(v, "with a pointer points to a physical buffer pointer must be decorated "
                       "either 'AliasedPointer' or 'RestrictPointer'");
  }
  if (type_wraps(pointee, "spirv.ptr")) return true;
  return !is_physical_pointer(type_wraps(pointee, "spirv.array") ? pointee->element : pointer) ||
         attr_is_case(decoration, "Aliased Restrict") ||
         op_error(v,
                  "with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'");
}

static bool verify_func_type(Verifier *v, Op *op) {
  const Type *type = op->rare->function_type;
  if (type->results.count > 1) return op_error(v, "cannot have more than one result");
  const Attr *attributes = op_attribute(op, "arg_attrs");
  for (uint32_t i = 0; i < type->members.count; i++) {
    if (!type_wraps(type->members.items[i], "spirv.ptr")) continue;
    const Attr *own = attributes && i < attributes->count ? attributes->items[i] : NULL;
    if (!verify_aliasing(v, type->members.items[i], attr_entry(own, "spirv.decoration")))
      return false;
  }
  return true;
}

// It runs before the returns themselves are verified.
static bool verify_func_body(Verifier *v, Op *op) {
  TypeList results = op->rare->function_type->results;
  for (uint32_t i = op->index + 1; i <= op->last_inside; i++) {
    const Op *inner = v->doc->ops.items[i];
    if (!op_has(inner, TRAIT_TERMINATOR) || !op_is_sound(inner)) continue;
    if (op_is(inner, "spirv.Return") && results.count) {
      return op_error_on(v, inner, "cannot be used in functions returning value");
    }
    if (!op_is(inner, "spirv.ReturnValue")) continue;
    if (!results.count) {
      return op_error_on(v, inner, "returns 1 value but enclosing function requires 0 results");
    }
    if (inner->operands.count && !types_match(op_operand_type(inner, 0), results.items[0])) {
      return op_error_on(v, inner,
                         " return value's type (%T) mismatch with function's result type (%T)",
                         op_operand_type(inner, 0), results.items[0]);
    }
  }
  return true;
}

// In MLIR's order, the constraint on its result has said this already.
static bool verify_call(Verifier *v, Op *op) {
  return op->results.count <= 1 ||
         op_error(v, "expected callee function to have 0 or 1 result, but provided %u",
                  op->results.count);
}

static bool verify_call_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "callee");
  const Op *callee = verify_lookup(v, name, SCOPE_NEAREST, "spirv.func");
  if (!callee)
    return op_error(v, "callee function '%N' not found in nearest symbol table", name->names[0]);
  const Type *type = function_signature(callee);
  if (!type) return true;
  if (type->members.count != op->operands.count) {
    return op_error(v, "has incorrect number of operands for callee: expected %u, but provided %u",
                    type->members.count, op->operands.count);
  }
  for (uint32_t i = 0; i < op->operands.count; i++) {
    if (types_match(op_operand_type(op, i), type->members.items[i])) continue;
    return op_error(
        v, "operand type mismatch: expected operand type %T, but provided %T for operand number %u",
        type->members.items[i], op_operand_type(op, i), i);
  }
  if (type->results.count != op->results.count) {
    return op_error(v,
                    "has incorrect number of results has for callee: expected %u, but provided %u",
                    type->results.count, op->results.count);
  }
  return !op->results.count || types_match(op_result_type(op, 0), type->results.items[0]) ||
         op_error(v, "result type mismatch: expected %T, but provided %T", type->results.items[0],
                  op_result_type(op, 0));
}

const Hook spirv_functions_hooks[] = {
    {"spirv.func", .verify_function_type = verify_func_type,
     .verify_function_body = verify_func_body},
    {"spirv.FunctionCall", .verify = verify_call, .verify_symbol_uses = verify_call_uses},
    {0},
};
