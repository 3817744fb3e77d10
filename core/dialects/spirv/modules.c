// spirv.module and its entry points.
#include "dialects/spirv/spirv.h"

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
  return op->info->dialect != module->info->dialect && op_is_certain(op);
}

static bool verify_member_function(Verifier *v, const Op *function, const Op *module) {
  if (op_is_external(function) &&
      !attr_parameter_is(op_attribute(function, "linkage_attributes"), "linkage_type", "Import")) {
    return bare_error(v, function,
                      "'spirv.module' cannot contain external functions without 'Import' "
                      "linkage_attributes (LinkageAttributes)");
  }
  EACH_BLOCK (block, function->rare->regions[0]) {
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

const Hook spirv_modules_hooks[] = {
    {"spirv.module", .verify_regions = verify_module},
    {0},
};
