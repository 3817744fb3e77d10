// The verifiers of complex's ops.
#include "verify/shapes.h"
#include "verify/verifier.h"

static bool verify_constant(Verifier *v, Op *op) {
  const Attr *parts = op_attribute(op, "value");
  if (parts->count != 2)
    return op_error(
        v, "requires 'value' to be a complex constant, represented as array of two values");
  const Attr *real = parts->items[0], *imaginary = parts->items[1];
  for (uint32_t i = 0; i < 2; i++)
    if (parts->items[i]->kind != ATTR_FLOAT && parts->items[i]->kind != ATTR_INTEGER)
      return op_error(v, "requires attribute's elements to be float or integer attributes");
  const Type *type = op_result_type(op, 0);
  if (type->kind != TYPE_COMPLEX) return true;
  return (types_match(real->type, type->element) && types_match(imaginary->type, type->element)) ||
         op_error(v,
                  "requires attribute's element types (%T, %T) to match the element type of the "
                  "op's return type (%T)",
                  real->type, imaginary->type, type->element);
}

static bool is_number(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT || type->kind == TYPE_COMPLEX ||
         (type->kind == TYPE_DIALECT && type_implements(type, str_of("FloatType")) != NO);
}

static uint32_t width_of(const Type *type) {
  return type->kind == TYPE_COMPLEX ? 2 * scalar_width(type->element) : scalar_width(type);
}

static bool verify_bitcast(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (types_match(from, to)) return true;
  if (!is_number(from) || !is_number(to))
    return op_error(v, "%s must be int/float/complex", is_number(from) ? "result" : "operand");
  if ((from->kind == TYPE_COMPLEX) == (to->kind == TYPE_COMPLEX))
    return op_error(v, "requires that either input or output has a complex type");
  if ((from->holds | to->holds) & HOLDS_INEXACT) return skip_unmodelled(v);
  return width_of(from) == width_of(to) || op_error(v, "casting bitwidths do not match");
}

const Hook complex_op_hooks[] = {
    {"complex.constant", .verify = verify_constant, .result_name = "cst"},
    {"complex.bitcast", .verify = verify_bitcast},
    {0},
};
