#include "verify/functions.h"

static bool verify_return(Verifier *v, Op *op) {
  return verify_return_signature(v, op, "returns", "return");
}

static bool verify_output(Verifier *v, Op *op) {
  return verify_return_signature(v, op, "outputs", "output");
}

static bool verify_global(Verifier *v, Op *op) {
  return op_attribute(op, "is_mutable") || op_attribute(op, "value") ||
         op_error(v, "immutable global must have an initial value");
}

static bool verify_access(Verifier *v, Op *op) {
  Str name = op->info->name->str;
  bool stores = str_starts_with(name, "ml_program.global_store");
  bool is_const = str_ends_with(name, "_const");
  LookupScope scope = is_const || str_ends_with(name, "_graph") ? SCOPE_NEAREST : SCOPE_OUTWARD;
  const Attr *reference = op_attribute(op, "global");
  const Op *global = verify_lookup(v, reference, scope, "ml_program.global");
  if (!global) return op_error(v, "undefined global: %A", reference);
  const Type *held = attr_held_type(op_attribute(global, "type"));
  if (!held || !op_is_sound(global)) return true;

  bool is_mutable = op_attribute(global, "is_mutable") != NULL;
  if (is_const && is_mutable)
    return op_error(v, "cannot load as const from mutable global %A", reference);
  if (stores && !is_mutable)
    return op_error(v, "cannot store to an immutable global %A", reference);
  const Type *used = stores ? op_operand_type(op, 0) : op_result_type(op, 0);
  return types_match(held, used) || op_error(v,
                                             stores ? "cannot store to a global typed %T from %T"
                                                    : "cannot load from global typed %T as %T",
                                             held, used);
}

const Hook ml_program_hooks[] = {
    {"ml_program", .resources = RESOURCES_ANY},
    {"ml_program.return", .verify = verify_return},
    {"ml_program.output", .verify = verify_output},
    {"ml_program.global", .verify = verify_global},
    {"ml_program.global_load|ml_program.global_load_const|ml_program.global_store|"
     "ml_program.global_load_graph|ml_program.global_store_graph",
     .verify_symbol_uses = verify_access},
    {0},
};
