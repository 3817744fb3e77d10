// What holds for all of the dialect: its constraints, and the attributes with its prefix.
#include "dialects/spirv/spirv.h"

// Constraints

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

const Hook spirv_dialect_hooks[] = {
    {"spirv", .verify_attribute = verify_op_attribute,
     .verify_argument_attribute = verify_parameter},
    {"op must appear in a module-like op's block", .holds = is_in_module},
    {"op must appear in a function-like op's block", .holds = is_in_function},
    {"getUnaryOpResultType", .derive_type = comparison_type},
    {0},
};
