// The checks of the spirv dialect.
#include "dialects/spirv/spirv.h"

// Constraints

static bool may_be_pointer(const Type *type) { return type_may_be(type, "spirv.ptr"); }

static bool is_in_module(Document *doc, const Op *op) {
  (void)doc;
  const Op *parent = op_parent(op);
  return parent && (op_has(parent, TRAIT_SYMBOL_TABLE) || op_traits_are_unknown(parent));
}

static bool is_in_function(Document *doc, const Op *op) {
  (void)doc;
  for (op = op_parent(op); op && !op_has(op, TRAIT_SYMBOL_TABLE); op = op_parent(op)) {
    if (op_has(op, TRAIT_FUNCTION) || op_traits_are_unknown(op)) return true;
  }
  return false;
}

// A vector of as many booleans, or else one.
static const Type *comparison_type(Document *doc, const Type *operand) {
  const Type *i1 = type_integer(doc, 1);
  return operand->kind == TYPE_VECTOR ? type_with_element(doc, operand, i1) : i1;
}

// Attributes with the dialect's prefix

static bool verify_op_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Name *name = attribute->name;
  bool is_abi = name_is(name, "spirv.entry_point_abi");
  if (!is_abi && !name_is(name, "spirv.target_env")) {
    return bare_error(v, op, "found unsupported '%N' attribute on operation", name);
  }
  return (attribute->value->kind == ATTR_DIALECT && attribute->value->name == name) ||
         bare_error(v, op, "'%N' %s", name,
                    is_abi ? "attribute must be an entry point ABI attribute"
                           : "must be a spirv::TargetEnvAttr");
}

static bool verify_parameter(Verifier *v, Op *op, const OpAttr *attribute, const Type *type,
                             bool is_result) {
  const Name *name = attribute->name;
  const Attr *value = attribute->value;
  if (is_result && !op_is(op, "spirv.ARM.Graph")) {
    return bare_error(v, op,
                      "cannot attach SPIR-V attributes to region result which is not part "
                      "of a spirv::GraphARMOp type");
  }
  bool is_abi = name_is(name, "spirv.interface_var_abi");
  if (!is_abi && !name_is(name, "spirv.decoration")) {
    return bare_error(v, op, "found unsupported '%N' attribute on region argument", name);
  }
  if (value->kind != ATTR_DIALECT || value->name != name) {
    return bare_error(v, op, "'%N' must be a spirv::%sAttr", name,
                      is_abi ? "InterfaceVarABI" : "Decoration");
  }
  bool is_number =
      type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX || type->kind == TYPE_FLOAT;
  return !is_abi || is_number || !attr_parameter(value, "storageClass") ||
         bare_error(
             v, op,
             "'%N' attribute cannot specify storage class when attaching to a non-scalar value",
             name);
}

// Functions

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
  const Type *type = op->function_type;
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
  TypeList results = op->function_type->results;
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

// Variables and constants

static const char constant_kinds[] = "spirv.SpecConstant spirv.SpecConstantComposite";

static bool verify_global_variable(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  if (!may_be_pointer(type)) return op_error(v, "result must be of a !spv.ptr type");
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

// Modules

// The entry point is `v->op`.
static bool verify_entry_point(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "fn");
  const Op *function = verify_lookup(v, name, SCOPE_NEAREST, "spirv.func");
  if (!function)
    return bare_error(v, op, "function '%N' not found in 'spirv.module'", name->names[0]);
  const Attr *interface = op_attribute(op, "interface");
  for (uint32_t i = 0; i < interface->count; i++) {
    const Attr *variable = interface->items[i];
    if (!attr_is_flat_reference(variable)) {
      return bare_error(
          v, op, "expected symbol reference for interface specification instead of '%A", variable);
    }
    if (verify_lookup(v, variable, SCOPE_NEAREST, "spirv.GlobalVariable")) continue;
    return bare_error(v, op, "expected spirv.GlobalVariable symbol reference instead of'%A'",
                      variable);
  }
  return first_claim(v->doc, function->index, attr_case(op_attribute(op, "execution_model")), op) ==
             op ||
         bare_error(v, op, "duplicate of a previous EntryPointOp");
}

static bool is_foreign(const Op *op, const Op *module) {
  return op->info->dialect != module->info->dialect && !(op->flags & OP_DAMAGED);
}

static bool verify_member_function(Verifier *v, const Op *function, const Op *module) {
  if (op_is_external(function) &&
      !attr_parameter_is(op_attribute(function, "linkage_attributes"), "linkage_type", "Import")) {
    return bare_error(v, function,
                      "'spirv.module' cannot contain external functions without 'Import' "
                      "linkage_attributes (LinkageAttributes)");
  }
  EACH_BLOCK (block, function->regions[0]) {
    EACH_OP (op, block) {
      if (!is_foreign(op, module)) continue;
      return bare_error(v, op, "functions in 'spirv.module' can only contain spirv.* ops");
    }
  }
  return true;
}

static bool verify_member(Verifier *v, Op *op, const Op *module) {
  if (is_foreign(op, module))
    return bare_error(v, op, "'spirv.module' can only contain spirv.* ops");
  if (!op_is_sound(op)) return true;
  if (op_is(op, "spirv.EntryPoint")) return verify_entry_point(v, op);
  return !op_is(op, "spirv.func") || verify_member_function(v, op, module);
}

static bool verify_module(Verifier *v, Op *module) {
  const Block *body = op_entry_block(module, 0);
  bool ok = true;
  for (Op *op = body ? body->first : NULL; ok && op; op = op->next) {
    v->op = op;
    ok = verify_member(v, op, module);
  }
  v->op = module;
  return ok;
}

const Hook spirv_hooks[] = {
    {"spirv", .verify_attribute = verify_op_attribute,
     .verify_argument_attribute = verify_parameter},
    {"op must appear in a module-like op's block", .holds = is_in_module},
    {"op must appear in a function-like op's block", .holds = is_in_function},
    {"getUnaryOpResultType", .derive_type = comparison_type},
    {"spirv.module", .verify_regions = verify_module},
    {"spirv.func", .verify_function_type = verify_func_type,
     .verify_function_body = verify_func_body},
    {"spirv.FunctionCall", .verify = verify_call, .verify_symbol_uses = verify_call_uses},
    {"spirv.GlobalVariable", .verify = verify_global_variable},
    {"spirv.mlir.addressof", .verify = verify_address_of},
    {"spirv.SpecConstant", .verify = verify_spec_constant},
    {"spirv.mlir.referenceof", .verify = verify_reference_of},
    {0},
};
