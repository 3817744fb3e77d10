// What the affine dialect's files share.
#ifndef SYMSCOPE_DIALECTS_AFFINE_AFFINE_H
#define SYMSCOPE_DIALECTS_AFFINE_AFFINE_H

#include "parse/affine.h"
#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "verify/control_flow.h"

static inline ValueList first_values(ValueList values, uint32_t count) {
  return (ValueList){values.items, count < values.count ? count : values.count};
}

// The first `dimension_count` of `operands` must be valid dimensions, and the rest valid symbols.
bool verify_affine_inputs(Verifier *v, ValueList operands, uint32_t dimension_count);
// Each must be a valid dimension. The error starts with `role`, such as "src " or "".
bool verify_affine_indices(Verifier *v, ValueList operands, const char *role);
// affine.apply's weaker rule: none may be a valid dimension without being a valid symbol.
bool verify_no_affine_dimensions(Verifier *v, ValueList operands);

#endif
