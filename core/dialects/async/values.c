// The async dialect's value type.
#include "ir/print_value.h"
#include "parse/value_syntax.h"

static bool parse_value_type(Parser *p, ValueDraft *draft) {
  return (expect(p, '<') && (draft->parameters[0] = parse_type_parameter(p)) && expect(p, '>')) ||
         value_follow_up(p, draft->name_at, "failed to parse async value type");
}

const Hook async_value_hooks[] = {
    {"!async.value", .parse_value = parse_value_type, .print_value = print_bracketed_parameter},
    {0},
};
