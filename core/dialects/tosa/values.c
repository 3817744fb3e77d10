// The verifier of the tosa dialect's shape type.
#include "parse/value_syntax.h"

static bool verify_shape(Parser *p, ValueDraft *draft) {
  int64_t rank = draft->parameters[0]->integer;
  return rank >= 0 || value_error(p, draft, "invalid rank (must be >= 0): %d", rank);
}

const Hook tosa_value_hooks[] = {
    {"!tosa.shape", .verify_value = verify_shape},
    {0},
};
