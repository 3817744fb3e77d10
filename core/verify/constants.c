#include "verify/constants.h"

const Attr *constant_attribute(const Value *value) {
  const Op *op = value->op;
  if (!op || !op_has(op, TRAIT_CONSTANT) || !op_is_sound(op)) return NULL;
  const Attr *attr = op_attribute(op, "value");
  return attr ? attr : op_attribute(op, "values");
}

bool constant_integer(const Value *value, int64_t *integer) {
  const Attr *attr = constant_attribute(value);
  if (!attr_is(attr, ATTR_INTEGER) || attr->text) return false;
  *integer = attr->integer;
  return true;
}
