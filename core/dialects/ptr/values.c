// The verifiers of the ptr dialect's types and attributes.
#include "parse/value_syntax.h"

static bool verify_metadata(Parser *p, ValueDraft *draft) {
  return !type_is_dialect(draft->parameters[0]->type, "ptr.ptr") ||
         value_error(p, draft, "the ptr-like type has no metadata");
}

static bool verify_spec(Parser *p, ValueDraft *draft) {
  for (uint32_t i = 0; i < draft->def->parameter_count; i++) {
    const Attr *bits = draft->parameters[i];
    Str name = draft->def->parameters[i].name;
    // An index with all bits set stands for none.
    if (!bits || bits->integer % 8 == 0 || (str_is(name, "index") && bits->integer == UINT32_MAX))
      continue;
    return value_error(p, draft, "%S entry must be divisible by 8", name);
  }
  return draft_parameter(draft, "abi")->integer <= draft_parameter(draft, "preferred")->integer ||
         value_error(p, draft,
                     "preferred alignment is expected to be at least as large as ABI alignment");
}

const Hook ptr_value_hooks[] = {
    {"!ptr.ptr_metadata", .verify_value = verify_metadata},
    {"#ptr.spec", .verify_value = verify_spec},
    {0},
};
