// `{"name" = %value, ...}`, as the irdl, pdl and pdl_interp dialects give an op its attributes.
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

static bool parse_pairs(Parser *p, Directive *directive, unsigned name_kind) {
  uint32_t first = p->attributes.count;
  if (accept(p, '{')) {
    do {
      Operand value;
      const Attr *name = parse_attribute_of_kind(p, NULL, name_kind, NULL);
      if (!name || !expect(p, '=') || !parse_operand(p, &value)) return false;
      VEC_PUSH(p->arena, p->attributes, name);
      give_operand(p, directive, 0, value);
    } while (accept(p, ','));
    if (!expect(p, '}')) return false;
  }
  give_attribute(p, directive, 1, pop_array(p, first), 0);
  return true;
}

static bool parse_with_any_names(Parser *p, Directive *directive) {
  return parse_pairs(p, directive, ATTR_ANY);
}

static bool parse_with_strings(Parser *p, Directive *directive) {
  return parse_pairs(p, directive, ATTR_STRING);
}

static void print_pairs(Printer *p, const PrintedDirective *directive) {
  const Attr *names = held_attribute(p, directive, 1);
  ValueList values = held_values(directive, 0);
  if (!names->count) return;
  if (names->count > values.count) {
    refuse_printing(p, directive->op, "it has more names than values");
    return;
  }
  put(p, "{");
  for (uint32_t i = 0; i < names->count && put_comma(p, i); i++)
    put_format(p, "%A = %v", names->items[i], values.items[i]);
  put(p, "}");
}

static void print_after_blank(Printer *p, const PrintedDirective *directive) {
  if (held_attribute(p, directive, 1)->count) put(p, " ");
  print_pairs(p, directive);
}

const Hook named_operand_hooks[] = {
    {"irdl.AttributesOp", .parse_directive = parse_with_any_names, .print_directive = print_pairs},
    {"pdl.OperationOpAttributes|pdl_interp.CreateOperationOpAttributes",
     .parse_directive = parse_with_strings, .print_directive = print_after_blank},
    {0},
};
