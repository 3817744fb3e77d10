#include "verify/verifier.h"

static bool verify_switch(Verifier *v, Op *op) {
  const Attr *values = op_attribute(op, "case_values");
  op_successor(op, 0);
  uint32_t destinations = op->rare->successor_count - 1;
  uint64_t count = 0;
  if (values) {
    if (!types_match(op_operand_type(op, 0), values->type->element))
      return op_error(v, "'flag' type (%T) should match case value type (%T)",
                      op_operand_type(op, 0), values->type->element);
    count = 1;
    for (uint32_t i = 0; i < values->type->rank; i++) count *= (uint64_t)values->type->shape[i];
  }
  return count == destinations ||
         op_error(v, "number of case values (%d) should match number of case destinations (%u)",
                  (int64_t)count, destinations);
}

const Hook cf_hooks[] = {
    {"cf.switch", .verify = verify_switch},
    {0},
};
