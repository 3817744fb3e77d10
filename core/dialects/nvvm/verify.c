// The nvvm dialect's special registers, and its attributes on kernels.
#include "ir/parameters.h"
#include "verify/verifier.h"

// Equal bounds stand for the empty range or the full one, and are then all zeros or all ones.
static bool verify_range(Verifier *v, Op *op) {
  const Attr *range = op_attribute(op, "range");
  const Attr *bound = attr_parameter(range, "lower");
  if (!bound || bound != attr_parameter(range, "upper")) return true;
  uint32_t width = bound->type->width;
  if (width > 63) return skip_unmodelled(v);
  return bound->integer == 0 || bound->integer == -1 ||
         op_error(v,
                  "invalid range attribute: Lower == Upper, but they aren't min (0) or max (%d) "
                  "value! This is an invalid constant range.",
                  INT64_MAX >> (63 - width));
}

static bool is_named(const OpAttr *attribute, const char *names) {
  return str_word_index(names, type_keyword(attribute->name)) != NOT_FOUND;
}

static bool refuse(Verifier *v, const Op *op, const OpAttr *attribute, const char *problem) {
  return bare_error(v, op, "'\"%N\"' %s", attribute->name, problem);
}

static bool verify_kernel(Verifier *v, const Op *op) {
  if (!op_is(op, "llvm.func"))
    return bare_error(v, op, "'nvvm.kernel' attribute attached to unexpected op");
  const Attr *arguments = op_attribute(op, "arg_attrs");
  for (uint32_t i = 0; attr_is(arguments, ATTR_ARRAY) && i < arguments->count; i++) {
    if (!attr_is(attr_entry(arguments->items[i], "nvvm.grid_constant"), ATTR_UNIT) ||
        attr_entry(arguments->items[i], "llvm.byval"))
      continue;
    return bare_error(v, op,
                      "'\"nvvm.grid_constant\"' attribute requires the argument to also have "
                      "attribute 'llvm.byval'");
  }
  return true;
}

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Attr *value = attribute->value;
  if (is_named(attribute, "kernel")) return verify_kernel(v, op);
  if (is_named(attribute, "maxntid reqntid cluster_dim") &&
      (value->kind != ATTR_DENSE_ARRAY || !type_is_signless(value->type, 32) || !value->count ||
       value->count > 3)) {
    return refuse(v, op, attribute, "attribute must be integer array with maximum 3 index");
  }
  if (is_named(attribute, "minctasm maxnreg cluster_max_blocks") && value->kind != ATTR_INTEGER)
    return refuse(v, op, attribute, "attribute must be integer constant");
  return !is_named(attribute, "blocksareclusters") ||
         (op_attribute(op, "nvvm.reqntid") && op_attribute(op, "nvvm.cluster_dim")) ||
         refuse(v, op, attribute,
                "attribute must be used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'");
}

static bool verify_parameter(Verifier *v, Op *op, const OpAttr *attribute, const Type *type,
                             bool is_result) {
  (void)type;
  if (is_result || !is_named(attribute, "grid_constant")) return true;
  if (!op_attribute(op, "nvvm.kernel"))
    return refuse(v, op, attribute, "attribute must be present only on kernel arguments");
  return attribute->value->kind == ATTR_UNIT ||
         refuse(v, op, attribute, "must be a unit attribute");
}

const Hook nvvm_hooks[] = {
    {"nvvm", .verify_attribute = verify_attribute, .verify_argument_attribute = verify_parameter},
    {"NVVM_PureSpecialRangeableRegisterOp", .verify = verify_range},
    {0},
};
