// The verifiers of llvm.call, llvm.invoke and llvm.call_intrinsic.
#include "dialects/llvm/llvm.h"
#include "ir/location.h"
#include "symbols/diagnosis.h"
#include "verify/control_flow.h"

bool llvm_verify_bundles(Verifier *v, Op *op) {
  const Attr *tags = op_attribute(op, "op_bundle_tags");
  uint32_t tag_count = attr_is(tags, ATTR_ARRAY) ? tags->count : 0;
  for (uint32_t i = 0; i < tag_count; i++) {
    if (attr_is(tags->items[i], ATTR_STRING)) continue;
    return bare_error(v, op, "operand bundle tag must be a StringAttr");
  }
  uint32_t count = op_attribute(op, "op_bundle_sizes")->count;
  return count == tag_count ||
         bare_error(v, op, "expected %u operand bundle tags, but actually got %u", count,
                    tag_count);
}

// Without the pointer of an indirect call.
static ValueList arguments_of(const Op *op) {
  return values_after(op_values(op, "callee_operands"), !op_attribute(op, "callee"));
}

static bool verify_variadic_type(Verifier *v, Op *op) {
  const Type *type = attr_held_type(op_attribute(op, "var_callee_type"));
  if (!type_wraps(type, "llvm.func")) return true;
  ValueList arguments = arguments_of(op);
  if (!llvm_is_variadic(type))
    return op_error(v, "expected var_callee_type to be a variadic function type");
  if (type->members.count > arguments.count) {
    return op_error(v, "expected var_callee_type to have at most %u parameters", arguments.count);
  }
  for (uint32_t i = 0; i < type->members.count; i++) {
    if (types_match(type->members.items[i], arguments.items[i]->type)) continue;
    return op_error(v, "var_callee_type parameter type mismatch: %T != %T", type->members.items[i],
                    arguments.items[i]->type);
  }
  if (!op->results.count) {
    return type_may_be(type->element, "llvm.void") ||
           op_error(v, "expected var_callee_type to return void");
  }
  return types_match(type->element, op_result_type(op, 0)) ||
         op_error(v, "var_callee_type return type mismatch: %T != %T", type->element,
                  op_result_type(op, 0));
}

static bool verify_call_against(Verifier *v, Op *op, const Type *type, ValueList arguments) {
  TypeList inputs = type->members;
  bool is_variadic = llvm_is_variadic(type);
  if (is_variadic && !op_attribute(op, "var_callee_type")) {
    return op_error(v, "missing var_callee_type attribute for vararg call");
  }
  if (is_variadic ? arguments.count < inputs.count : arguments.count != inputs.count) {
    return op_error(v, "incorrect number of operands (%u) for %s: %u)", arguments.count,
                    is_variadic ? "varargs callee (expecting at least" : "callee (expecting",
                    inputs.count);
  }
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (types_match(arguments.items[i]->type, inputs.items[i])) continue;
    return op_error(v, "operand type mismatch for operand %u: %T != %T", i,
                    arguments.items[i]->type, inputs.items[i]);
  }
  if (!op->results.count) {
    return type_may_be(type->element, "llvm.void") ||
           op_error(v, "expected function call to produce a value");
  }
  if (llvm_is_void(type->element)) {
    return op_error(v, "calling function with void result must not produce values");
  }
  return types_match(op_result_type(op, 0), type->element) ||
         op_error(v, "result type mismatch: %T != %T", op_result_type(op, 0), type->element);
}

static bool verify_indirect_call(Verifier *v, Op *op) {
  if (!op->operands.count) {
    return op_error(v, "must have either a `callee` attribute or at least an operand");
  }
  return type_may_be(op_operand_type(op, 0), "llvm.ptr") ||
         op_error(v, "indirect call expects a pointer as callee: %T", op_operand_type(op, 0));
}

static bool has_subprogram(const Attr *location, uint32_t *parts_seen) {
  if (!attr_is(location, ATTR_LOCATION) || ++*parts_seen > TYPE_PART_LIMIT) return false;
  uint32_t first = location_first_child(location);
  if (first && attr_is_dialect(location->items[0], "llvm.di_subprogram")) return true;
  for (uint32_t i = first; location->variant != LOCATION_FILE && i < location->count; i++)
    if (has_subprogram(location->items[i], parts_seen)) return true;
  return false;
}

// Inlining needs to know where the call was, if both functions have debug information.
static bool verify_call_location(Verifier *v, const Op *op, const Op *callee) {
  if (!op->location || !location_is_unknown(op->location) || !op_has(callee, TRAIT_FUNCTION) ||
      !op_entry_block(callee, 0))
    return true;
  const Op *caller = op_ancestor_with(op, TRAIT_FUNCTION);
  uint32_t parts_seen = 0;
  return !caller || !has_subprogram(caller->location, &parts_seen) ||
         !has_subprogram(callee->location, &parts_seen) ||
         bare_error(v, op,
                    "inlinable function call in a function with a DISubprogram location must have "
                    "a debug location");
}

static bool verify_call_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "callee");
  if (!verify_variadic_type(v, op)) return false;
  if (!name) return verify_indirect_call(v, op);

  const Op *callee = verify_lookup(v, name, SCOPE_NEAREST, "llvm.func llvm.mlir.ifunc");
  if (!callee) {
    bool is_other_kind = v->failed_use && v->failed_use->found;
    return op_error(v, "'%N' does not reference a %s", name->names[0],
                    is_other_kind ? "valid LLVM function or IFunc" : "symbol in the current scope");
  }
  if (!verify_call_location(v, op, callee)) return false;
  const Type *type =
      op_type_attribute(callee, op_has(callee, TRAIT_FUNCTION) ? "function_type" : "i_func_type");
  if (type_wraps(type, "llvm.func")) return verify_call_against(v, op, type, arguments_of(op));
  return !type || op_has(callee, TRAIT_FUNCTION) || type_may_be(type, "llvm.func") ||
         op_error(v, "callee does not have a functional type: %T", type);
}

static bool verify_invoke(Verifier *v, Op *op) {
  if (!verify_variadic_type(v, op)) return false;
  const Block *unwind = op_successor(op, 1);
  if (block_is_certain(unwind)) {
    if (!unwind->first)
      return bare_error(v, op, "must have at least one operation in unwind destination");
    if (!op_is(unwind->first, "llvm.landingpad") && op_is_certain(unwind->first))
      return bare_error(
          v, op, "first operation in unwind destination should be a llvm.landingpad operation");
  }
  return llvm_verify_bundles(v, op);
}

static bool verify_call_intrinsic(Verifier *v, Op *op) {
  if (!str_starts_with(op_attribute(op, "intrin")->text->str, "llvm."))
    return op_error(v, "intrinsic name must start with 'llvm.'");
  return llvm_verify_bundles(v, op);
}

static Str declare_callee(Document *doc, const Use *use) {
  if (op_attribute(use->op, "var_callee_type")) return str_of("");
  return function_declaration(doc, "llvm.func", use, NULL);
}

const Hook llvm_call_hooks[] = {
    {"llvm.call", .verify = llvm_verify_bundles, .verify_symbol_uses = verify_call_uses,
     .declare = declare_callee},
    {"llvm.invoke", .verify = verify_invoke},
    {"llvm.call_intrinsic", .verify = verify_call_intrinsic},
    {"llvm.intr.assume", .verify = llvm_verify_bundles},
    {0},
};
