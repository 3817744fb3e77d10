// `!pdl.range<value>`, whose element is written without its `!pdl.`.
#include "parse/value_syntax.h"

static bool parse_range(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  if (!keyword) return false;
  const ValueDef *def = find_inner_type(p, "pdl.", keyword);
  if (!def) return value_error_at(p, draft->name_at, "invalid 'pdl' type: `%N'", keyword);
  const Type *element = parse_inner_type(p, def, draft->name_at);
  if (!element || !expect(p, '>')) return false;
  draft->parameters[0] = attr_type(p->doc, element);
  draft->at = at;
  return true;
}

static void print_range(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%S>", type_keyword(parameters[0]->type->name));
}

static bool verify_range(Parser *p, ValueDraft *draft) {
  const Type *element = draft->parameters[0]->type;
  return element->def != draft->def ||
         value_error(p, draft, "element of pdl.range cannot be another range, but got%T", element);
}

static bool is_pdl_type(const Type *type) {
  return type->kind == TYPE_DIALECT && str_starts_with(type->name->str, "pdl.");
}

const Hook pdl_value_hooks[] = {
    {"pdl.PDLType", .accepts_type = is_pdl_type},
    {"!pdl.range", .parse_value = parse_range, .print_value = print_range,
     .verify_value = verify_range},
    {0},
};
