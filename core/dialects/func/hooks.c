#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "verify/functions.h"

static bool verify_return(Verifier *v, Op *op) {
  return verify_return_signature(v, op, "returns", "return");
}

static bool verify_call_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "callee");
  const Op *callee = verify_lookup(v, name, SCOPE_NEAREST, "func.func");
  if (!callee) return op_error(v, "'%N' does not reference a valid function", name->names[0]);
  return verify_call_signature(v, op, callee);
}

static bool verify_constant_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "value");
  const Op *function = verify_lookup(v, name, SCOPE_NEAREST, "func.func");
  if (!function) return op_error(v, "reference to undefined function '%N'", name->names[0]);
  const Type *type = function_signature(function);
  return !type || types_match(type, op_result_type(op, 0)) ||
         op_error(v, "reference to function with mismatched type");
}

// The callee's type gives the types of all operands and results.
static bool parse_call_indirect(Parser *p) {
  Operand callee;
  Slice operands;
  if (!parse_operand(p, &callee) || !expect(p, '(')) return false;
  uint32_t operands_at = here(p);
  if (!parse_operands(p, 0, &operands) || !expect(p, ')')) return false;
  uint32_t dictionary_at = here(p);
  if (!parse_attribute_dictionary(p) || !check_inherent_attributes(p, dictionary_at) ||
      !expect(p, ':')) {
    return false;
  }
  uint32_t type_at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_FUNCTION) {
    return custom_error(p, type_at,
                        "invalid kind of type specified: expected builtin.function, but found %T",
                        type);
  }
  add_results(p, type->results);
  return resolve_operand(p, callee, type) &&
         resolve_operands(p, operands, type->members, operands_at);
}

static bool values_have_types(ValueList values, TypeList types) {
  if (values.count != types.count) return false;
  for (uint32_t i = 0; i < values.count; i++) {
    if (!types_match(values.items[i]->type, types.items[i])) return false;
  }
  return true;
}

static bool verify_indirect_callee_types(Verifier *v, Op *op) {
  const Type *type = op_operand_type(op, 0);
  if (!values_have_types(op_values(op, "callee_operands"), type->members)) {
    return op_error(v, "failed to verify that callee input types match argument types");
  }
  return values_have_types(op->results, type->results) ||
         op_error(v, "failed to verify that callee result types match result types");
}

const Hook func_hooks[] = {
    {"func.func", .parse = parse_function, .print = print_function},
    {"func.return", .verify = verify_return},
    {"func.call", .verify_symbol_uses = verify_call_uses},
    {"func.call_indirect", .parse = parse_call_indirect},
    {"func_indirect_callee_types", .verify = verify_indirect_callee_types},
    {"func.constant", .verify_symbol_uses = verify_constant_uses},
    {0},
};
