// The irdl dialect's directives.
#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

// A body that is left out has one empty block.
static bool parse_body(Parser *p, Directive *directive) {
  (void)directive;
  Region *body = at_token(p, '{') ? parse_region(p, (Slice){0}, false) : add_empty_region(p);
  if (body) ensure_terminator(p, body, NULL);
  return body;
}

static void print_body(Printer *p, const PrintedDirective *directive) {
  const Region *body = held_regions(directive, 0).items[0];
  if (body->first->first) put_region(p, body, REGION_ARGUMENTS | REGION_TERMINATOR);
}

// `name: optional %value`. Pushes the name, and then the variadicity.
static bool parse_named_value(Parser *p, Directive *directive) {
  Name *name = parse_any_keyword(p);
  if (!name || !expect(p, ':')) return false;
  Str keyword = token_text(p);
  if (directive->count < 3 || accept_one_of(p, "single optional variadic") == NOT_FOUND)
    keyword = str_of("single");
  Operand value;
  if (!parse_operand(p, &value)) return false;
  give_operand(p, directive, 0, value);
  const Attr *variadicity = make_enum_attribute(p->doc, "irdl.variadicity", keyword);
  VEC_PUSH(p->arena, p->attributes, attr_string(p->doc, name));
  VEC_PUSH(p->arena, p->attributes, variadicity);
  return true;
}

static const Attr *every_other(Parser *p, uint32_t first, uint32_t count) {
  uint32_t top = p->attributes.count;
  for (uint32_t i = 0; i < count; i++)
    VEC_PUSH(p->arena, p->attributes, p->attributes.items[first + 2 * i]);
  return pop_array(p, top);
}

static bool parse_named_values(Parser *p, Directive *directive) {
  uint32_t first = p->attributes.count, count = 0;
  if (!expect(p, '(')) return false;
  if (!accept(p, ')')) {
    do {
      if (!parse_named_value(p, directive)) return false;
      count++;
    } while (accept(p, ','));
    if (!expect(p, ')')) return false;
  }
  const Attr *variadicities = count ? every_other(p, first + 1, count) : NULL;
  give_attribute(p, directive, 1, every_other(p, first, count), 0);
  give_attribute(p, directive, 2,
                 make_attribute(p->doc, "irdl.variadicity_array", &variadicities, 1), 0);
  p->attributes.count = first;
  return true;
}

static void print_named_values(Printer *p, const PrintedDirective *directive) {
  ValueList values = held_values(directive, 0);
  const Attr *names = held_attribute(p, directive, 1);
  const Attr *variadicities = attr_parameter(held_attribute(p, directive, 2), "value");
  put(p, "(");
  for (uint32_t i = 0; i < values.count && put_comma(p, i); i++) {
    put_format(p, "%N: ", names->items[i]->text);
    if (variadicities && !attr_is_case(variadicities->items[i], "single"))
      put_format(p, "%S ", attr_case(variadicities->items[i]));
    put_operand(p, values.items[i]);
  }
  put(p, ")");
}

const Hook irdl_syntax_hooks[] = {
    {"irdl.SingleBlockRegion", .parse_directive = parse_body, .print_directive = print_body},
    {"irdl.NamedValueList|irdl.NamedValueListWithVariadicity",
     .parse_directive = parse_named_values, .print_directive = print_named_values},
    {0},
};
