#include "verify/verifier.h"

static bool verify_one_layout(Verifier *v, const Op *op) {
  const OpAttr *first = NULL;
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (attr_implements(attribute->value, str_of("DataLayoutSpecInterface")) != YES) continue;
    if (first) {
      op_error(v, "expects at most one data layout attribute");
      add_note(v, op, "'%N' is a data layout attribute", first->name);
      return add_note(v, op, "'%N' is a data layout attribute", attribute->name);
    }
    first = attribute;
  }
  return true;
}

static bool verify_module(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (attribute->is_inherent || str_find(attribute->name->str, 0, ".") != NOT_FOUND) continue;
    return op_error(v, "can only contain attributes with dialect-prefixed names, found: '%N'",
                    attribute->name);
  }
  return verify_one_layout(v, op);
}

static bool verify_cast(Verifier *v, Op *op) {
  return op->results.count > 0 || op_error(v, "expected at least one result for cast operation");
}

const Hook builtin_hooks[] = {
    {"builtin", .resources = RESOURCES_BLOBS},
    {"builtin.module", .verify = verify_module},
    {"builtin.unrealized_conversion_cast", .verify = verify_cast},
    {0},
};
