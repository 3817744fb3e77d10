// The transform dialect's types.
#include "parse/value_syntax.h"

static bool refuse_type(Parser *p) { return refuse_mnemonic(p, "unknown type mnemonic: %S"); }

static bool verify_parameter(Parser *p, ValueDraft *draft) {
  const Type *type = draft->parameters[0]->type;
  return (type->kind == TYPE_INTEGER && type->width <= 64) ||
         value_error(p, draft, "only supports integer types with width <=64");
}

const Hook transform_value_hooks[] = {
    {"transform", .refuse_type = refuse_type},
    {"!transform.param", .verify_value = verify_parameter},
    {0},
};
