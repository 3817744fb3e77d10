// The directive for an optional integer property, which is written as `4` or `none`.
#include "parse/directive.h"
#include "parse/properties.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

static bool parse_optional_integer(Parser *p, Directive *directive) {
  uint32_t at = here(p);
  int64_t value;
  bool is_there = !accept_keyword(p, "none");
  if (is_there && !at_integer(p)) {
    return custom_error(p, at, "invalid value for property %N, expected optional int64_t",
                        directive->arguments->field->name);
  }
  if (is_there && !parse_integer(p, &value)) return false;
  give_attribute(p, directive, 0, optional_integer(p->doc, is_there ? &value : NULL), at);
  return true;
}

static void print_optional_integer(Printer *p, const PrintedDirective *directive) {
  const Attr *list = held_attribute(p, directive, 0);
  if (list && list->count) {
    put_format(p, "%d", list->items[0]->integer);
  } else {
    put(p, "none");
  }
}

const Hook optional_integer_hooks[] = {
    {"custom<OptionalIntegerProp>", .parse_directive = parse_optional_integer,
     .print_directive = print_optional_integer},
    {0},
};
