#include "symbols/diagnosis.h"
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

static Str declare_function(Document *doc, const Use *use) {
  const Type *type = op_is(use->op, "func.constant") ? op_result_type(use->op, 0) : NULL;
  return function_declaration(doc, doc->is_legacy ? "func private" : "func.func private", use,
                              type);
}

const Hook func_hooks[] = {
    {"func.return", .verify = verify_return},
    {"func.call", .verify_symbol_uses = verify_call_uses, .declare = declare_function},
    {"func.constant", .verify_symbol_uses = verify_constant_uses, .declare = declare_function},
    {0},
};
