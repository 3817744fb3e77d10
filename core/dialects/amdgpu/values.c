// The verifier of `!amdgpu.tdm_gather_base`.
#include "parse/value_syntax.h"

static bool verify_gather_base(Parser *p, ValueDraft *draft) {
  const Type *element = draft->parameters[0]->type;
  const Type *index = draft->parameters[1]->type;
  if (element->width == 1 || !is_machine_width(element->width)) {
    return value_error(
        p, draft, "element type must be 1, 2, 4, or 8 bytes wide but type %T is %u bytes wide.",
        element, element->width / 8);
  }
  return type_is_signless(index, 16) || type_is_signless(index, 32) ||
         value_error(p, draft, "index type must be i16 or i32 but index type is %T.", index);
}

const Hook amdgpu_value_hooks[] = {
    {"!amdgpu.tdm_gather_base", .verify_value = verify_gather_base},
    {0},
};
