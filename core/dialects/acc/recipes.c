// acc's recipes and routines, and the ops that name a recipe.
#include "ir/parameters.h"
#include "verify/control_flow.h"

// Recipes

// `purpose` is "privatization" or "reduction".
static bool verify_one_value_region(Verifier *v, const Op *op, uint32_t region,
                                    const char *purpose) {
  const char *name = region ? "destroy" : "init";
  const Block *entry = op_entry_block(op, region);
  if (!entry) return region || op_error(v, "expects non-empty %s region", name);
  return arguments_start_with(entry, 1, op_attribute(op, "type")->type) ||
         op_error(v, "expects %s region first argument of the %s type", name, purpose);
}

static bool verify_private_recipe(Verifier *v, Op *op) {
  return verify_one_value_region(v, op, 0, "privatization") &&
         verify_one_value_region(v, op, 1, "privatization");
}

static bool verify_firstprivate_recipe(Verifier *v, Op *op) {
  if (!verify_one_value_region(v, op, 0, "privatization")) return false;
  const Block *copy = op_entry_block(op, 1);
  if (!copy) return op_error(v, "expects non-empty copy region");
  if (copy->arguments.count < 2 || !arguments_start_with(copy, 1, op_attribute(op, "type")->type))
    return op_error(v, "expects copy region with two arguments of the privatization type");
  return verify_one_value_region(v, op, 2, "privatization");
}

static bool verify_reduction_recipe(Verifier *v, Op *op) {
  if (!verify_one_value_region(v, op, 0, "reduction")) return false;
  const Type *type = op_attribute(op, "type")->type;
  const Block *combiner = op_entry_block(op, 1);
  if (!combiner) return op_error(v, "expects non-empty combiner region");
  if (!arguments_start_with(combiner, 2, type))
    return op_error(v,
                    "expects combiner region with the first two arguments of the reduction type");
  return region_yields(op_region(op, 1), "acc.yield", type) ||
         op_error(v, "expects combiner region to yield a value of the reduction type");
}

// Their users

static bool verify_variable(Verifier *v, const Op *op, const char *clause, const char *noun) {
  if (!attr_is_case(op_attribute_or_default(v->doc, op, "dataClause"), clause))
    return bare_error(v, op, "data clause associated with %s operation must match its intent",
                      noun);
  const Type *type = op_type(op, "var");
  bool is_pointer = type->kind == TYPE_MEMREF || type_is_dialect(type, "llvm.ptr");
  if (is_pointer && op_attribute(op, "varType")->type == type)
    return bare_error(v, op, "varType must capture the element type of var");
  const Attr *modifiers = op_attribute(op, "modifiers");
  return !modifiers || !modifiers->integer ||
         bare_error(v, op, "no data clause modifiers are allowed");
}

static bool verify_recipe_use(Verifier *v, const Op *op, const char *kind, const char *noun) {
  const Attr *recipe = op_attribute(op, "recipe");
  // Another project's type may be mappable, and then only a reduction needs a recipe.
  const Type *type = op_type(op, "var");
  if (type->kind != TYPE_MEMREF && !type_is_dialect(type, "llvm.ptr") &&
      !op_is(op, "acc.reduction"))
    return skip_unmodelled(v);
  if (!recipe) return op_error(v, "recipe expected for %s", noun);
  return verify_lookup(v, recipe, SCOPE_NEAREST, kind) ||
         op_error(v, "expected symbol reference %A to point to a %s declaration", recipe, noun);
}

static bool verify_private(Verifier *v, Op *op) {
  return verify_variable(v, op, "acc_private", "private") &&
         verify_recipe_use(v, op, "acc.private.recipe", "private");
}

static bool verify_firstprivate_map(Verifier *v, Op *op) {
  return verify_variable(v, op, "acc_firstprivate", "firstprivate");
}

static bool verify_firstprivate(Verifier *v, Op *op) {
  return verify_firstprivate_map(v, op) &&
         verify_recipe_use(v, op, "acc.firstprivate.recipe", "firstprivate");
}

static bool verify_reduction(Verifier *v, Op *op) {
  return verify_variable(v, op, "acc_reduction", "reduction") &&
         verify_recipe_use(v, op, "acc.reduction.recipe", "reduction");
}

// Routines. MLIR does not look up the function that one names.

// A bit for each device type in the list.
static uint32_t devices_in(const Op *op, const char *name) {
  const Attr *list = op_attribute(op, name);
  uint32_t devices = 0;
  for (uint32_t i = 0; list && i < list->count; i++)
    devices |= 1u << (list->items[i]->integer & 31);
  return devices;
}

static bool verify_routine(Verifier *v, Op *op) {
  // MLIR stops short of the last device type.
  static const char *const devices[] = {"none", "star", "default", "host", "multicore", "nvidia"};
  uint32_t levels[] = {devices_in(op, "gang") | devices_in(op, "gangDimDeviceType"),
                       devices_in(op, "worker"), devices_in(op, "vector"), devices_in(op, "seq")};
  uint32_t for_all = 0;
  for (uint32_t device = 0; device < COUNT_OF(devices); device++) {
    uint32_t count = for_all;
    for (uint32_t i = 0; i < COUNT_OF(levels); i++) count += levels[i] >> device & 1;
    if (count > 1)
      return bare_error(
          v, op, device ? "%s for device_type `%s`" : "%s",
          "only one of `gang`, `worker`, `vector`, `seq` can be present at the same time",
          devices[device]);
    if (!device) for_all = count;
  }
  return true;
}

const Hook acc_recipe_hooks[] = {
    {"acc.private.recipe", .verify_regions = verify_private_recipe},
    {"acc.firstprivate.recipe", .verify_regions = verify_firstprivate_recipe},
    {"acc.reduction.recipe", .verify_regions = verify_reduction_recipe},
    {"acc.private", .verify = verify_private},
    {"acc.firstprivate", .verify = verify_firstprivate},
    {"acc.firstprivate_map", .verify = verify_firstprivate_map},
    {"acc.reduction", .verify = verify_reduction},
    {"acc.routine", .verify = verify_routine},
    {0},
};
