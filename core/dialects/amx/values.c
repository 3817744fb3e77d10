// `!amx.tile<16x32xbf16>`
#include "ir/print_value.h"
#include "parse/value_syntax.h"

static bool parse_tile(Parser *p, ValueDraft *draft) {
  draft->at = draft->name_at;
  return expect(p, '<') && (draft->parameters[0] = parse_shape_parameter(p, false)) &&
         (draft->parameters[1] = parse_type_parameter(p)) && expect(p, '>');
}

const Hook amx_value_hooks[] = {
    {"!amx.tile", .parse_value = parse_tile, .print_value = print_shape_and_element},
    {0},
};
